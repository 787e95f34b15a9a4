/* Spilling oil, and setting it alight. fire.h has what it does as it burns. */
#ifndef DIMHALL_GAME_FIRE_OIL_H
#define DIMHALL_GAME_FIRE_OIL_H

#include "game/game_state.h"

/* Spills oil on the floor ahead, for one of the player's measures; or reports why not. */
void oil_pour(Game *game, Player *player);

/* Clears away the cask or barricade that the tile must have, for `seat`. Its oil covers that many
 * tiles. */
void oil_break(Game *game, TileCoord coord, int tiles, int seat);

/* Covers the nearest bare tiles, or twice as many of water. What runs up to lava is set alight. */
void oil_spill(Game *game, TileCoord origin, int tiles, int seat);

/* True for spilt oil, a whole cask and a barricade, while there is room for another flame. */
bool oil_can_catch(const Game *game, TileCoord coord);

/* Sets alight a tile that can catch. `seat` is credited with whatever the fire kills. */
void oil_ignite(Game *game, TileCoord coord, int seat);

/* The tile that a player would pour oil on, or set alight. */
TileCoord oil_tile_ahead(const Player *player);

#endif
