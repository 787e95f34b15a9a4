/*
 * Plans the player's route over the tiles that they have seen. Each function returns news for the
 * player, as a static string with braces for hint_text_expand, or NULL if there is none.
 */
#ifndef DIMHALL_SESSION_TRAVEL_H
#define DIMHALL_SESSION_TRAVEL_H

#include "session/sources/key_source.h"

/* A place beside the goal will do, since a finger is not exact and a wall cannot be reached. */
const char *travel_to(KeySource *keys, const Run *run, TileCoord goal);

/* Draws the route on to a place, unless that would take the long way round. */
void travel_extend(KeySource *keys, const Run *run, TileCoord goal);

/* Goes to a key or a needed supply that has been seen, or else to the nearest edge of what has. */
const char *travel_to_unexplored(KeySource *keys, const Run *run);

/* Goes and lights the nearest lamp that has been seen and is worth its oil, or nears a great one.
 */
const char *travel_to_lamp(KeySource *keys, const Run *run);

/* Goes up to the nearest stairs; or, from beside them, takes them. */
const char *travel_to_stairs(KeySource *keys, const Run *run);

#endif
