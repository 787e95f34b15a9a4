/*
 * What is lit. Lamps, flares, glowing enemies and the level's fixed lights light whole tiles, and a
 * lantern lights a circle round its bearer. On a level without darkness, everything is lit.
 */
#ifndef DIMHALL_GAME_LIGHT_LIGHT_H
#define DIMHALL_GAME_LIGHT_LIGHT_H

#include "game/game_state.h"

/* Makes the light of a game whose lamps and enemies are in place, if its level has darkness. */
void light_init(Game *game);

/* Call it after each tick. */
void light_update(Game *game);

/* Call it after any other change to the game. */
void light_rebuild(Game *game);

/* How far a player's lantern shines, in tiles; 0 if it does not. */
Fixed light_lantern_reach(const Game *game, const Player *player);

/* True if a tile is lit by anything but a lantern. */
bool light_is_tile_lit(const Game *game, TileCoord coord);

bool light_is_lit(const Game *game, Vec position);

/* True if the player is lit, stands in moonlight, or has just shown themselves by a shot. */
bool light_exposes(const Game *game, const Player *player);

/* Bit n is set if a lamp that seat n lit shines on the tile. */
unsigned light_lamp_seats(const Game *game, TileCoord coord);

#endif
