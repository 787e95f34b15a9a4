/* Moving a square body through the world. */
#ifndef DIMHALL_GAME_WORLD_COLLISION_H
#define DIMHALL_GAME_WORLD_COLLISION_H

#include "game/world/world.h"

/* In tiles. */
#define BODY_HALF_WIDTH FIXED_RATIO(3, 10)

/* How near, in tiles by vec_chebyshev_distance, a player and a living opponent can come. */
#define MIN_OPPONENT_GAP FIXED_RATIO(3, 4)

/* True if a body at `centre` overlaps no obstacle. */
bool collision_fits(const World *world, Vec centre);

/*
 * Where a body that fits ends up after trying to move by `step`, which is at most half a tile on
 * each axis. It slides along walls, and eases round corners that it only clips. It stops at the
 * brink of a drop, unless `may_drop` and the step is more across the brink than along it.
 */
Vec collision_slide(const World *world, Vec centre, Vec step, bool may_drop);

/* True if the body stands at the very brink of a drop that `step` would go over, and that no lift
 * will fill. */
bool collision_is_at_brink(const World *world, Vec centre, Vec step);

/* Moves `centre` just enough for a body to fit, within its tile. False if the tile is not free. */
bool collision_settle(const World *world, Vec *centre);

#endif
