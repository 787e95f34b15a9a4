#include "game/player/waking.h"

#include "game/world/raycast.h"

static bool can_be_walked(const void *context, TileCoord coord)
{
    const Game *game = context;

    return world_can_pass(&game->world, coord, game->players[0].keys);
}

static bool is_footing(const World *world, TileCoord coord)
{
    return world_tile_state(world, coord).kind == TILE_STATE_OPEN &&
           world_hazard(world, coord) != HAZARD_LAVA && !world_is_burning(world, coord) &&
           !level_has_mechanism(world->level, coord, MECHANISM_PLATE);
}

static bool is_threatened(const Game *game, TileCoord coord)
{
    static const Fixed sight = 20 * FIXED_ONE;
    static const Fixed elbow_room = 3 * FIXED_ONE;
    const Vec place = coord_centre(coord);

    for (const Enemy *enemy = game->enemies; enemy < game->enemies + game->enemy_count; enemy++) {
        if (enemy_is_awake(enemy) && vec_is_within(enemy->position, place, sight) &&
            (vec_is_within(enemy->position, place, elbow_room) ||
             raycast_is_clear(&game->world, enemy->position, place)))
            return true;
    }
    return false;
}

static bool is_open(const void *context, TileCoord coord)
{
    const Game *game = context;

    return world_tile_state(&game->world, coord).kind == TILE_STATE_OPEN ||
           can_be_walked(game, coord);
}

bool waking_is_cut_off(Game *game, TileCoord from, TileCoord *scene)
{
    Flood *flood = &game->errand_flood;
    int nearest = 0;

    if (game->world.level->mechanism_count == 0)
        return false;
    if (!can_be_walked(game, *scene)) {
        flood_from(flood, *scene,
                   (FloodFilter){.can_enter = is_open, .context = game, .gait = GAIT_SOUND},
                   game->rules->safe_waking_steps);
        while (nearest < flood->count && !can_be_walked(game, flood->coords[nearest]))
            nearest++;
        if (nearest == flood->count)
            return false;
        *scene = flood->coords[nearest];
    }
    flood_from(
        flood, from,
        (FloodFilter){
            .can_enter = can_be_walked, .context = game, .gait = GAIT_DROP, .takes_lifts = true},
        FLOOD_UNREACHED);
    return !flood_reaches(flood, *scene);
}

TileCoord waking_choose_tile(Game *game, TileCoord usual, TileCoord scene)
{
    const FloodFilter terrain = {
        .can_enter = can_be_walked, .context = game, .gait = GAIT_WALK, .takes_lifts = true};
    const TileCoord origin = waking_is_cut_off(game, usual, &scene) ? scene : usual;
    Flood *flood = &game->errand_flood;
    TileCoord chosen = usual;

    flood_from(flood, origin, terrain, game->rules->safe_waking_steps);
    for (int i = flood->count - 1; i >= 0; i--) {
        if (is_footing(&game->world, flood->coords[i]))
            chosen = flood->coords[i];
    }
    for (int i = 0; i < flood->count; i++) {
        if (is_footing(&game->world, flood->coords[i]) && !is_threatened(game, flood->coords[i]))
            return flood->coords[i];
    }
    return chosen;
}
