#include "game/light/moon.h"

#include "game/world/raycast.h"

bool moon_shines_on(const World *world, Spot spot)
{
    /* A wall's shadow is a little longer than the wall is high. */
    static const Fixed run_per_rise = FIXED_RATIO(5, 4);
    static const Fixed diagonal_run_per_rise = FIXED_RATIO(7, 8); /* along each axis */
    const Level *level = world->level;
    const Fixed top = int_max(height_to_fixed(level->max_top), spot.height) + 1;

    if (!moon_is_up(level))
        return false;

    const TileCoord towards = coord_ahead((TileCoord){0, 0}, level->moon);
    const Fixed side =
        fixed_mul(top - spot.height, level->moon % 2 == 0 ? run_per_rise : diagonal_run_per_rise);
    const Vec run = {towards.x * side, towards.y * side};
    return raycast_is_clear_between(world, spot, (Spot){vec_add(spot.position, run), top});
}

bool moon_shines_on_ground(const World *world, Vec position)
{
    return moon_shines_on(world, (Spot){position, world_ground(world, position)});
}
