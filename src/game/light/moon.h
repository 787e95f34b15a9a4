/*
 * Moonlight, which falls wherever the line to the moon is clear. It shows a player to enemies, but
 * counts as dark for everything else.
 */
#ifndef DIMHALL_GAME_LIGHT_MOON_H
#define DIMHALL_GAME_LIGHT_MOON_H

#include "game/world/world.h"

static inline bool moon_is_up(const Level *level)
{
    return level->has_sky && level->moon != NO_MOON;
}

/* The spot is in the level, and not in a wall. */
bool moon_shines_on(const World *world, Spot spot);

/* True if the floor at a position is moonlit. */
bool moon_shines_on_ground(const World *world, Vec position);

#endif
