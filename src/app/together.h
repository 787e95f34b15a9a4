/* Joins a room to the play: the keys go to the room, and its ticks and news to the screen. */
#ifndef DIMHALL_APP_TOGETHER_H
#define DIMHALL_APP_TOGETHER_H

#include "app/play.h"
#include "room/server_process.h"

#define DEFAULT_ROOM "hall"

/* The levels for a new room whose founder has named none. */
void together_default_source(const Paths *paths, GameMode mode, char source[PATH_CAPACITY]);

/* Returns the room's game, or NULL. The member is in no room beforehand. */
Run *together_enter(Client *client, const Paths *paths, const RoomConfig *config, const char *name,
                    Error *error);

/* From a menu. A NULL `room` starts a new one. A failure is shown to the player. */
void together_join(Play *play, const char *room, GameMode mode, const char *source);

/* Runs the ticks that have come, and answers with a command. Does nothing outside a room. */
void together_update(Play *play);

#endif
