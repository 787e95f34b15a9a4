#include "game/fire/oil.h"

typedef struct {
    const World *world;
    const Player *pourer; /* whose feet stay dry; or NULL */
} Spill;

static bool takes_oil(const void *context, TileCoord coord)
{
    const Spill *spill = context;
    const Door *door = world_door(spill->world, coord);
    const TileStateKind kind = world_tile_state(spill->world, coord).kind;

    if (spill->pourer != NULL && coord_equal(coord, coord_of(spill->pourer->position)))
        return false;
    if (door != NULL)
        return door->state == DOOR_OPEN || level_tile(spill->world->level, coord)->is_see_through;
    return (kind == TILE_STATE_OPEN || kind == TILE_STATE_GRATE) &&
           world_hazard(spill->world, coord) != HAZARD_LAVA;
}

static void add_flame(Game *game, TileCoord coord, int seat)
{
    World *world = &game->world;

    if (world->flame_count == WORLD_MAX_FLAMES)
        return;
    world_tile_state_at(world, coord)->oil = OIL_BURNING;
    world->flames[world->flame_count++] = (Flame){
        .coord = coord, .ticks_left = int_max(game->rules->fire_burn_ticks, 1), .seat = seat};
    world_note_change(world, range_around(coord, FLAME_GLOW_TILES));
}

static bool touches_lava(const World *world, TileCoord coord)
{
    bool touches = false;

    for (Compass way = EAST; way < COMPASS_COUNT; way++)
        touches |= world_hazard(world, coord_step(coord, way)) == HAZARD_LAVA;
    return touches;
}

static void spread(Game *game, Spill spill, TileCoord origin, int tiles, int seat)
{
    World *world = &game->world;
    int halves = 2 * tiles;

    flood_from(&game->flood, origin,
               (FloodFilter){.can_enter = takes_oil, .context = &spill, .gait = GAIT_DROP}, halves);
    game->flood_is_chase_map = false;
    world->floor_changes++;
    for (int i = 0; i < game->flood.count && halves > 0; i++) {
        const TileCoord coord = game->flood.coords[i];
        TileState *state = world_tile_state_at(world, coord);

        if (state->oil != OIL_NONE)
            continue;
        state->oil = OIL_SPILT;
        halves -= world_hazard(world, coord) == HAZARD_WATER ? 1 : 2;
        if (touches_lava(world, coord))
            add_flame(game, coord, seat);
    }
}

void oil_spill(Game *game, TileCoord origin, int tiles, int seat)
{
    spread(game, (Spill){.world = &game->world}, origin, tiles, seat);
}

TileCoord oil_tile_ahead(const Player *player)
{
    return coord_step(coord_of(player->position), compass_nearest(player->facing));
}

void oil_pour(Game *game, Player *player)
{
    const Spill spill = {.world = &game->world, .pourer = player};
    const TileCoord ahead = oil_tile_ahead(player);

    if (!game_has_darkness(game) || game->rules->pour_tiles == 0)
        return;
    if (player->inventory.oil == 0) {
        game_emit(game, GAME_EVENT_CANNOT_LIGHT, player->position, LIGHTING_NO_OIL);
    } else if (!takes_oil(&spill, ahead) ||
               heights_step(game->world.level, coord_of(player->position), ahead) == STEP_BLOCKED) {
        game_emit(game, GAME_EVENT_CANNOT_POUR, player->position, 0);
    } else {
        player->inventory.oil--;
        spread(game, spill, ahead, game->rules->pour_tiles, game_seat_of(game, player));
        game_emit(game, GAME_EVENT_POUR, coord_centre(ahead), 0);
    }
}

void oil_break(Game *game, TileCoord coord, int tiles, int seat)
{
    world_mechanism(&game->world, coord)->has_sent = true;
    world_tile_state_at(&game->world, coord)->kind = TILE_STATE_OPEN;
    oil_spill(game, coord, tiles, seat);
}

static bool has_fuel(const World *world, TileCoord coord)
{
    return mechanism_is_flammable(level_mechanism(world->level, coord)) &&
           !world_mechanism(world, coord)->has_sent;
}

bool oil_can_catch(const Game *game, TileCoord coord)
{
    return game->world.flame_count < WORLD_MAX_FLAMES &&
           (world_tile_state(&game->world, coord).oil == OIL_SPILT ||
            has_fuel(&game->world, coord));
}

void oil_ignite(Game *game, TileCoord coord, int seat)
{
    bool is_new_fire = true;

    if (has_fuel(&game->world, coord)) {
        const bool is_cask = level_has_mechanism(game->world.level, coord, MECHANISM_CASK);

        oil_break(game, coord, is_cask ? game->rules->cask_tiles : 0, seat);
        game_emit(game, is_cask ? GAME_EVENT_CASK : GAME_EVENT_BARRICADE, coord_centre(coord), 0);
    }
    for (Compass way = EAST; way < COMPASS_COUNT; way++)
        is_new_fire &= !world_is_burning(&game->world, coord_step(coord, way));
    if (is_new_fire)
        game_emit(game, GAME_EVENT_IGNITE, coord_centre(coord), 0);
    if (!world_is_burning(&game->world, coord))
        add_flame(game, coord, seat);
}
