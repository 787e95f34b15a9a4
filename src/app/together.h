/* Joins a room to the play: the keys go to the room, and its ticks and news to the screen. */
#ifndef DIMHALL_APP_TOGETHER_H
#define DIMHALL_APP_TOGETHER_H

#include "room/server_process.h"
#include "app/play.h"

#define USUAL_ROOM "hall"

/* The levels for a new room whose founder has named none. */
void together_usual_source(const Paths *paths, GameMode mode, char source[PATH_CAPACITY]);

/* Returns the room's game, or NULL. The member is in no room beforehand. */
Quest *together_enter(Member *member, const Paths *paths, const Charter *charter, const char *name,
                      Error *error);

/* From a menu. A NULL `room` starts a new one. A failure is shown to the player. */
void together_join(Play *play, const char *room, GameMode mode, const char *source);

/* Runs the ticks that have come, and answers with a command. Does nothing outside a room. */
void together_update(Play *play);

#endif
