/* A host's log of arrivals, departures, faults, its own commands and perhaps chat. */
#ifndef DIMHALL_HOST_HOST_LOG_H
#define DIMHALL_HOST_HOST_LOG_H

#include "base/player_name.h"
#include "campaign/paths.h"

/* A log that grows past this is renamed to log.old, in place of the one before. */
enum { HOST_LOG_MAX_MIB = 8 };

typedef enum {
    HOST_ARRIVED,
    HOST_LEFT,
    HOST_REFUSED,
    HOST_FAULT,
    HOST_COMMAND,
    HOST_CHAT
} HostEvent;

/*
 * Adds a line about the visitor whose paths these are. It does nothing unless they are hosted, and
 * a failure is ignored.
 */
void host_log_add(const Paths *paths, HostEvent event, const PlayerName *name, const char *text);

#endif
