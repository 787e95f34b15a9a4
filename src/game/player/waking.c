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

TileCoord waking_choose_tile(Game *game, TileCoord usual, TileCoord scene)
{
    FloodFilter terrain = {
        .can_enter = can_be_walked, .context = game, .gait = GAIT_DROP, .takes_lifts = true};
    Flood *flood = &game->errand_flood;
    TileCoord origin = usual;
    TileCoord chosen = usual;

    if (game->world.level->mechanism_count > 0) {
        flood_from(flood, usual, terrain, FLOOD_UNREACHED);
        origin = flood_reaches(flood, scene) || !can_be_walked(game, scene) ? usual : scene;
    }
    terrain.gait = GAIT_WALK;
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
