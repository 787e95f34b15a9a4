/* What a host has written for its visitors: a message of the day, and an invitation to pass on. */
#ifndef DIMHALL_HOST_HOST_MOTD_H
#define DIMHALL_HOST_HOST_MOTD_H

#include "campaign/paths.h"

enum { MOTD_CAPACITY = 2048 };

/*
 * Printable lines, each with its newline, cut to fit. Empty if the host has none. Fails if the file
 * is there but cannot be read as text.
 */
bool host_motd_read(const Paths *paths, char text[MOTD_CAPACITY], Error *error);

/* The first line of the host's invitation, without its newline. Empty if there is none to read. */
void host_motd_read_invitation(const Paths *paths, char line[MOTD_CAPACITY]);

#endif
