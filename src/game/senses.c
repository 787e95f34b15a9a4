#include "game/senses.h"

#include "game/raycast.h"

enum { NOISE_STEPS = 24, SCENT_STEPS = 40 };

bool senses_can_see(const World *world, Vec eye, Vec target)
{
    static const Fixed shoulder = FIXED_RATIO(1, 5);

    if (raycast_is_clear(world, eye, target))
        return true;

    const Vec side =
        vec_scale(vec_from_angle(vec_angle(vec_between(eye, target)) + ANGLE_QUARTER), shoulder);
    return raycast_is_clear(world, eye, vec_add(target, side)) ||
           raycast_is_clear(world, eye, vec_between(side, target));
}

static void mark_seen(World *world, TileCoord coord)
{
    if (level_contains(world->level, coord) && !world_tile_state(world, coord).seen) {
        world_tile_state_at(world, coord)->seen = true;
        world->seen_count++;
    }
}

void senses_survey(World *world, const Player *player, int tick)
{
    enum { RAYS = 12, PHASES = 6, SIGHT_CELLS = 24 };
    static const Angle field = ANGLE_DEGREES(80);
    const Angle between = field / (RAYS * PHASES);
    const Angle first = player->facing - field / 2 + between * (Angle)(tick % PHASES);

    for (Compass way = EAST; way < COMPASS_COUNT; way++)
        mark_seen(world, coord_step(coord_of(player->position), way));
    for (Angle i = 0; i < RAYS; i++) {
        const Ray ray = {player->position, vec_from_angle(first + i * PHASES * between)};
        const Hit hit = raycast(world, ray);

        for (Fixed along = 0; along < int_min(hit.length, SIGHT_CELLS * FIXED_ONE);
             along += FIXED_HALF)
            mark_seen(world, coord_of(vec_add(ray.origin, vec_scale(ray.direction, along))));
        if (hit.length < SIGHT_CELLS * FIXED_ONE)
            mark_seen(world, hit.coord);
    }
}

static bool carries_sound(const void *context, TileCoord coord)
{
    const Door *door = world_door(context, coord);

    return door != NULL ? door->state != DOOR_SHUT
                        : world_tile_state(context, coord).kind <= TILE_STATE_PROP;
}

const Flood *senses_noise(Game *game, Vec source)
{
    flood_from(&game->flood, coord_of(source), (Terrain){carries_sound, &game->world}, NOISE_STEPS);
    game->flood_is_chase_map = false;
    return &game->flood;
}

static bool carries_scent(const void *context, TileCoord coord)
{
    return world_can_pass(context, coord, 0);
}

const Flood *senses_chase_map(Game *game)
{
    if (game->flood_is_chase_map)
        return &game->flood;

    flood_clear(&game->flood);
    for (int i = 0; i < game->player_count; i++) {
        if (player_is_alive(&game->players[i]))
            flood_seed(&game->flood, coord_of(game->players[i].position));
    }
    flood_spread(&game->flood, (Terrain){carries_scent, &game->world}, SCENT_STEPS);
    game->flood_is_chase_map = true;
    return &game->flood;
}

static Fixed remoteness(const Game *game, Vec from, Vec to)
{
    static const Fixed sight = 20 * FIXED_ONE;
    const Fixed gap = vec_gap(from, to);

    /* With one player there is no choice to make, and a line of sight is dear. */
    return game->mode == GAME_SOLO || (gap < sight && raycast_is_clear(&game->world, from, to))
               ? gap
               : gap + sight;
}

int senses_choose_target(const Game *game, Vec from)
{
    Fixed min = INT32_MAX;
    int nearest = -1;

    for (int i = 0; i < game->player_count; i++) {
        const Player *player = &game->players[i];
        const Fixed gap =
            player_is_alive(player) ? remoteness(game, from, player->position) : INT32_MAX;

        if (gap < min) {
            min = gap;
            nearest = i;
        }
    }
    return nearest;
}
