#include "render/gaze.h"

#include "game/player/opponents.h"
#include "game/player/weapons.h"

#include <stdlib.h>

/* Every change of tilt repaints the whole view, so small ones are not made. */
static const Fixed tilt_unit = FIXED_RATIO(1, 16);

static Fixed tilt_for_headroom(const Level *level, TileCoord coord)
{
    static const Fixed per_tile = FIXED_RATIO(1, 8);
    static const Fixed most = FIXED_RATIO(3, 16);
    const Section section = heights_section(level, coord);
    const Fixed extra = height_to_fixed(section.ceiling - section.floor) - FIXED_ONE;

    return int_clamp(fixed_mul(extra, per_tile), 0, most);
}

/*
 * A tall room ahead lifts the gaze, and so does a stair going up. A stair going down, or a drop
 * that is near, lowers it, since a level eye sees no floor within a tile and a half. A drop
 * further off keeps it level.
 */
static Fixed tilt_for_ground(const World *world, const Player *player)
{
    enum { SAMPLES = 8, NEAR_SAMPLES = 5 };
    static const Fixed most = FIXED_RATIO(5, 16);
    const Vec half_step = vec_scale(vec_from_angle(player->facing), FIXED_HALF);
    Vec probe = player->position;
    Vec point = probe;
    Fixed distance = 0;

    for (int i = 0; i < SAMPLES; i++) {
        const TileCoord next = coord_of(vec_add(probe, half_step));
        const Step step = heights_step(world->level, coord_of(probe), next);

        if (step == STEP_BLOCKED || level_is_wall(world->level, next))
            break;
        if (step == STEP_DROP)
            return -most * int_max(NEAR_SAMPLES - 1 - i, 0) / (NEAR_SAMPLES - 1);
        probe = vec_add(probe, half_step);
        if (i < NEAR_SAMPLES) {
            point = probe;
            distance += FIXED_HALF;
        }
    }

    const Fixed rise = world_ground(world, point) - world_ground(world, player->position);
    const Fixed slope = FIXED_RATIO(rise, int_max(distance, 2 * FIXED_ONE));
    if (slope < -tilt_unit)
        return int_max(slope, -most);
    return int_max(tilt_for_headroom(world->level, coord_of(point)), int_min(slope, most));
}

/* The gaze moves only as far as brings a target well into view. */
static Fixed tilt_for_target(const Game *game, const Player *player, Fixed tilt)
{
    static const Fixed slack = FIXED_RATIO(1, 8);
    const int target = weapons_find_target(game, player);

    if (target == NO_OPPONENT || opponents_is_hidden(game, target))
        return tilt;

    const Vec position = opponents_get(game, player, target).position;
    const Fixed rise =
        world_ground(&game->world, position) - world_ground(&game->world, player->position);
    const Fixed ahead = vec_relative_to(player->position, player->facing, position).x;
    const Fixed slope = FIXED_RATIO(rise, int_max(ahead, FIXED_ONE));
    return int_clamp(tilt, slope - slack, slope + slack);
}

/* Oil, burning or not, must be seen before it is trodden in. INT32_MAX if there is none so near. */
static Fixed tilt_for_oil(const World *world, const Player *player)
{
    static const Fixed tilts[] = {-FIXED_RATIO(5, 16), -FIXED_RATIO(3, 16)};
    const Vec step = vec_from_angle(player->facing);
    Vec point = player->position;

    for (int i = 0; i < COUNT_OF(tilts) && !level_is_wall(world->level, coord_of(point)); i++) {
        point = vec_add(point, step);
        if (world_tile_state(world, coord_of(point)).oil != OIL_NONE)
            return tilts[i];
    }
    return INT32_MAX;
}

Gaze gaze_at_rest(const Game *game, const Player *player)
{
    const bool is_flat = !level_has_heights(game->world.level);
    const Fixed tilt = int_min(is_flat ? 0 : tilt_for_ground(&game->world, player),
                               tilt_for_oil(&game->world, player));

    if (is_flat && tilt == 0)
        return (Gaze){0};
    return (Gaze){.tilt = tilt_for_target(game, player, tilt) / tilt_unit * tilt_unit};
}

/* Goes a share of the way, and at least `min_step`, so that it arrives. */
static Fixed eased(Fixed from, Fixed to, int share, Fixed min_step)
{
    const Fixed step = int_max(abs(to - from) / share, min_step);

    return int_clamp(to, from - step, from + step);
}

void gaze_follow(GazeFollower *follower, const Game *game, const Player *player)
{
    enum { LAG_SHARE = 5, TILT_SHARE = 10 };
    static const Fixed min_lag_step = FIXED_RATIO(1, 64);
    static const Fixed min_tilt_step = FIXED_RATIO(1, 128);
    const World *world = &game->world;
    Gaze *gaze = &follower->gaze;

    if (!vec_is_within(follower->glanced_from, player->position, FIXED_ONE))
        gaze->glance = 0;

    /* No step is this long, so the player has been put somewhere else, or is another player. */
    if (!vec_is_within(follower->position, player->position, FIXED_ONE)) {
        gaze_settle(follower, game, player);
        return;
    }
    gaze->lag += world_ground(world, follower->position) - world_ground(world, player->position);
    gaze->lag = eased(gaze->lag, 0, LAG_SHARE, min_lag_step);
    gaze->tilt = eased(gaze->tilt, gaze_at_rest(game, player).tilt, TILT_SHARE, min_tilt_step);
    follower->position = player->position;
}

void gaze_settle(GazeFollower *follower, const Game *game, const Player *player)
{
    const int glance = follower->gaze.glance;

    follower->gaze = gaze_at_rest(game, player);
    follower->gaze.glance = glance;
    follower->position = player->position;
}

void gaze_glance(GazeFollower *follower, int direction)
{
    enum { MAX_STEPS = 2 };

    follower->gaze.glance = int_clamp(follower->gaze.glance + direction, -MAX_STEPS, MAX_STEPS);
    follower->glanced_from = follower->position;
}
