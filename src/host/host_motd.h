/* A host's message of the day. */
#ifndef DIMHALL_HOST_HOST_MOTD_H
#define DIMHALL_HOST_HOST_MOTD_H

#include "campaign/paths.h"

enum { MOTD_CAPACITY = 2048 };

/*
 * Printable lines, each with its newline, cut to fit. Empty if the host has none. Fails if the file
 * is there but cannot be read as text.
 */
bool host_motd_read(const Paths *paths, char text[MOTD_CAPACITY], Error *error);

#endif
