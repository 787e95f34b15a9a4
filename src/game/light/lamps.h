/* The state of the lamps: finding them, putting them out, and their timers. */
#ifndef DIMHALL_GAME_LIGHT_LAMPS_H
#define DIMHALL_GAME_LIGHT_LAMPS_H

#include "game/game_state.h"

enum { NO_LAMP = -1 };

/* Gives a new game its lamps. */
void lamps_init(Game *game);

static inline const LampSpawn *lamps_spawn(const Game *game, int lamp)
{
    return &game->world.level->lamp_spawns[lamp];
}

static inline Vec lamps_position(const Game *game, int lamp)
{
    return coord_centre(lamps_spawn(game, lamp)->coord);
}

/* The great lamps that are still to be lit. While there are any, the exits are shut. */
int lamps_count_great_unlit(const Game *game);

/* True if a player can leave the floor: its mode has exits, and every great lamp is lit. */
bool lamps_are_exits_open(const Game *game);

/* The nearest lit lamp of a kind that is in sight of a point and within `radius`; or NO_LAMP. */
int lamps_find_lit(const Game *game, LampKind kind, Vec point, Fixed radius);

/* The steps from nearby tiles to a lit lamp of a kind. Valid until the next call. */
const Flood *lamps_flood(Game *game, LampKind kind);

/* Puts out a lit lamp, which then cannot be lit for a moment. */
void lamps_put_out(Game *game, int lamp);

/* The same by a player's hand, which an enemy may come to undo. */
void lamps_snuff(Game *game, int lamp);

/* Puts out every lamp but the great and the hanging ones within `radius` of a point. */
void lamps_put_out_near(Game *game, Vec point, Fixed radius);

/* Runs the timers for one tick. */
void lamps_tick(Game *game);

/* True if no light is spreading. */
bool lamps_are_still(const Game *game);

#endif
