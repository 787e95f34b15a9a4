/* Another player's game as a source of commands: their recording as it grows, or their room. */
#ifndef DIMHALL_SESSION_SOURCES_WATCH_SOURCE_H
#define DIMHALL_SESSION_SOURCES_WATCH_SOURCE_H

#include "campaign/presence.h"
#include "session/sources/command_source.h"

/* True if they are playing, and let others look on. */
bool watch_source_is_allowed(const Presence *player);

/* True if a source that was opened for `before` still shows what the player is doing. */
bool watch_source_is_same_game(const Presence *before, const Presence *now);

/* Returns the run that the source begins with, or NULL. The caller hands both to a session. */
Run *watch_source_open(CommandSource *source, const Paths *paths, const Presence *player,
                       Error *error);

#endif
