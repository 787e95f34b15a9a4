/* Where, in a flood, a player can stand to work, light or strike what is on a tile. */
#ifndef DIMHALL_LEVEL_CHECK_APPROACH_H
#define DIMHALL_LEVEL_CHECK_APPROACH_H

#include "level/flood_fill.h"

/* Each sets `place`, which may be NULL, to a tile of the flood; or returns false if there is none.
 */

/* Dry floor beside a lamp, from which it can be lit. */
bool approach_lamp(const Flood *flood, TileCoord lamp, TileCoord *place);

/* The nearest tile in its row or column from which a stone or a shot would hit it. */
bool approach_from_afar(const Flood *flood, TileCoord target, TileCoord *place);

/* The tile itself, or else the same. */
bool approach_target(const Flood *flood, TileCoord target, TileCoord *place);

/* As approach_target, but on a level with braziers a boss can be hurt only by their light. */
bool approach_enemy(const Flood *flood, const EnemySpawn *enemy, TileCoord *place);

/* As approach_target, but on a lift that the lever works if it can be. `place` is not NULL. */
bool approach_lever(const Flood *flood, const Mechanism *lever, TileCoord *place);

/* True if oil that the level lays runs up to a barricade, so that no player can lack the means. */
bool approach_fuse(const Flood *flood, TileCoord barricade);

#endif
