#include "game/senses.h"

#include "game/light/light.h"
#include "game/world/raycast.h"

enum { MAX_CHASE_STEPS = 40, SIGHT_TILES = 20 };

bool senses_can_see(const World *world, Vec eye, Vec target, Fixed head)
{
    static const Fixed shoulder = FIXED_RATIO(1, 5);
    const Spot from = world_eye(world, eye);
    const Fixed ground = world_ground(world, target);
    const Fixed middle = ground + int_min(head, EYE_HEIGHT);

    if (raycast_is_clear_between(world, from, (Spot){target, middle}) ||
        (level_has_heights(world->level) &&
         raycast_is_clear_between(world, from, (Spot){target, ground + head})))
        return true;

    const Vec side =
        vec_scale(vec_from_angle(vec_angle(vec_between(eye, target)) + ANGLE_QUARTER), shoulder);
    return raycast_is_clear_between(world, from, (Spot){vec_add(target, side), middle}) ||
           raycast_is_clear_between(world, from, (Spot){vec_between(side, target), middle});
}

/* A level line ends at the first stair or ledge, and much can be seen above and below it. */
static void mark_other_heights(World *world, Ray ray, Fixed from)
{
    for (Fixed along = from; along < SIGHT_TILES * FIXED_ONE; along += FIXED_ONE) {
        const Vec point = vec_add(ray.origin, vec_scale(ray.direction, along));
        const TileState state = world_tile_state(world, coord_of(point));

        if (!level_contains(world->level, coord_of(point)))
            return;
        if (!state.seen && state.kind != TILE_STATE_WALL &&
            raycast_is_clear(world, ray.origin, point))
            world_mark_seen(world, coord_of(point));
    }
}

void senses_mark_seen(World *world, const Player *player, int tick)
{
    enum { RAYS = 12, PHASES = SENSES_LOOK_TICKS };
    static const Angle field_of_view = ANGLE_DEGREES(80);
    const Angle ray_spacing = field_of_view / (RAYS * PHASES);
    const Angle first = player->facing - field_of_view / 2 + ray_spacing * (Angle)(tick % PHASES);

    for (Compass way = EAST; way < COMPASS_COUNT; way++)
        world_mark_seen(world, coord_step(coord_of(player->position), way));
    for (Angle i = 0; i < RAYS; i++) {
        const Ray ray = {.origin = player->position,
                         .direction = vec_from_angle(first + i * PHASES * ray_spacing)};
        const Hit hit = raycast(world, ray);

        for (Fixed along = 0; along < int_min(hit.length, SIGHT_TILES * FIXED_ONE);
             along += FIXED_HALF)
            world_mark_seen(world, coord_of(vec_add(ray.origin, vec_scale(ray.direction, along))));
        if (hit.length < SIGHT_TILES * FIXED_ONE)
            world_mark_seen(world, hit.coord);
        if (level_has_heights(world->level))
            mark_other_heights(world, ray, hit.length);
    }
}

static Fixed perception_range(const Game *game, const Enemy *enemy, const Player *player)
{
    const int smell_tiles = enemy_def(game, enemy)->smell_tiles;

    if (light_exposes(game, player))
        return SIGHT_TILES * FIXED_ONE;
    return int_max(game->rules->dark_sight_range,
                   (player->pace == PACE_RUN ? 2 : 1) * smell_tiles * FIXED_ONE);
}

bool senses_perceives(const Game *game, const Enemy *enemy, const Player *player)
{
    return vec_is_within(enemy->position, player->position, SIGHT_TILES * FIXED_ONE) &&
           vec_is_within(enemy->position, player->position,
                         perception_range(game, enemy, player)) &&
           raycast_is_clear(&game->world, enemy->position, player->position);
}

static bool carries_sound(const void *context, TileCoord coord)
{
    const World *world = context;
    const Door *door = world_door(world, coord);

    if (door != NULL)
        return door->state != DOOR_SHUT || level_tile(world->level, coord)->is_see_through;

    const TileStateKind kind = world_tile_state(world, coord).kind;
    return kind == TILE_STATE_OPEN || kind == TILE_STATE_PROP || kind == TILE_STATE_GRATE;
}

const Flood *senses_noise(Game *game, Vec source, int max_steps)
{
    flood_from(
        &game->flood, coord_of(source),
        (FloodFilter){.can_enter = carries_sound, .context = &game->world, .gait = GAIT_SOUND},
        max_steps);
    game->flood_is_chase_map = false;
    return &game->flood;
}

static bool can_be_chased_through(const void *context, TileCoord coord)
{
    return world_can_pass(context, coord, 0);
}

static bool has_fresh_trail(const Game *game)
{
    for (int i = 0; i < game->player_count; i++) {
        if (player_is_alive(&game->players[i]) && game->players[i].trail_ticks > 0)
            return true;
    }
    return false;
}

const Flood *senses_chase_map(Game *game)
{
    if (game->flood_is_chase_map)
        return &game->flood;

    const bool skips_stale_trails = game_has_darkness(game) && has_fresh_trail(game);

    flood_clear(&game->flood);
    for (int i = 0; i < game->player_count; i++) {
        const Player *player = &game->players[i];

        if (player_is_alive(player) && (player->trail_ticks > 0 || !skips_stale_trails))
            flood_seed(&game->flood,
                       game_has_darkness(game) ? player->last_known : coord_of(player->position));
    }
    flood_spread(&game->flood,
                 (FloodFilter){.can_enter = can_be_chased_through, .context = &game->world},
                 MAX_CHASE_STEPS);
    game->flood_is_chase_map = true;
    return &game->flood;
}

/* The gap to a player, lengthened if the enemy cannot perceive them. */
static Fixed target_distance(const Game *game, const Enemy *enemy, const Player *player)
{
    const Fixed gap = vec_chebyshev_distance(enemy->position, player->position);

    /* With one player there is no choice to make, and a line of sight is costly. */
    if (game->player_count == 1 || senses_perceives(game, enemy, player))
        return gap;
    return gap + SIGHT_TILES * FIXED_ONE;
}

int senses_choose_target(const Game *game, const Enemy *enemy)
{
    Fixed min_distance = INT32_MAX;
    int nearest = NO_SEAT;

    for (int seat = 0; seat < game->player_count; seat++) {
        const Player *player = &game->players[seat];

        if (!player_is_alive(player))
            continue;

        const Fixed distance = target_distance(game, enemy, player);
        if (distance < min_distance) {
            min_distance = distance;
            nearest = seat;
        }
    }
    return nearest;
}
