#include "game/player/use.h"

#include "game/fire/oil.h"
#include "game/light/lamp_lighting.h"
#include "game/light/lamps.h"
#include "game/light/light.h"
#include "game/player/report.h"
#include "game/player/shadow_lock.h"
#include "game/world/doors.h"

/* One that has just been lit is left, so that a second press does not undo the first. */
static bool can_snuff(const Game *game, const Player *player, int lamp)
{
    return game->rules->lamps[lamps_spawn(game, lamp)->kind].can_be_snuffed &&
           game->lamps[lamp].is_lit && game->lamps[lamp].bloom_ticks == 0 &&
           game_has_darkness(game) && !lamp_lighting_is_possible(game, player, lamp);
}

Use use_find(const Game *game, const Player *player)
{
    static const Fixed reach = FIXED_RATIO(3, 2);
    const World *world = &game->world;
    const TileCoord ahead = oil_tile_ahead(player);

    if ((world_door(world, ahead) != NULL ||
         world_tile_state(world, ahead).kind == TILE_STATE_SECRET) &&
        !level_hears_signal(world->level, ahead))
        return (Use){.kind = USE_WALL};

    const int lamp = lamp_lighting_find_faced(game, player);
    if (lamp != NO_LAMP && can_snuff(game, player, lamp))
        return (Use){.kind = USE_SNUFF_LAMP, .lamp = lamp};
    if (lamp != NO_LAMP &&
        (!game->lamps[lamp].is_lit || lamp_lighting_is_possible(game, player, lamp)))
        return (Use){.kind = USE_LIGHT_LAMP, .lamp = lamp};

    const Fixture fixture = fixtures_find(game, player, reach, AIM_BY_HAND);
    if (fixture.kind == FIXTURE_LEVER || fixture.kind == FIXTURE_CASK)
        return (Use){.kind = fixture.kind == FIXTURE_LEVER ? USE_PULL_LEVER : USE_OPEN_CASK,
                     .fixture = fixture};
    if (world_tile_state(world, ahead).oil == OIL_SPILT &&
        heights_let_use(world->level, coord_of(player->position), ahead))
        return (Use){.kind = USE_IGNITE_OIL};
    return (Use){.kind = USE_WALL};
}

void use_door(Game *game, Player *player, const Door *door)
{
    const Vec place = coord_centre(door->coord);

    if (level_hears_signal(game->world.level, door->coord)) {
        if (!world_can_pass(&game->world, door->coord, 0))
            report_refusal(game, player, GAME_EVENT_NEEDS_SIGNAL, place, 0);
    } else if (lock_opens_with(door->lock, player->keys)) {
        doors_unlock(game, door->coord);
    } else {
        report_refusal(game, player, GAME_EVENT_LOCKED, place, (int)door->lock);
    }
}

static void use_wall(Game *game, Player *player)
{
    const Compass heading = compass_nearest(player->facing);
    const TileCoord coord = coord_step(coord_of(player->position), heading);
    const Door *door = world_door(&game->world, coord);

    if (!heights_let_use(game->world.level, coord_of(player->position), coord))
        return;
    if (level_has_mechanism(game->world.level, coord, MECHANISM_BARRICADE) &&
        !world_mechanism(&game->world, coord)->has_sent)
        report_refusal(game, player, GAME_EVENT_NEEDS_FIRE, coord_centre(coord), 0);
    else if (door == NULL)
        doors_push_secret(game, coord, heading);
    else if (door->lock == LOCK_SHADOW)
        shadow_lock_begin(game, player, coord);
    else if (door->state == DOOR_OPEN && !level_hears_signal(game->world.level, coord))
        doors_shut(game, coord);
    else
        use_door(game, player, door);
}

/* Whoever can carry none of its oil spills it all. */
static void open_cask(Game *game, Player *player, Vec cask)
{
    const int taken =
        int_clamp(game->rules->max_oil - player->inventory.oil, 0, game->rules->cask_oil);

    player->inventory.oil += taken;
    oil_break(game, coord_of(cask), taken > 0 ? 0 : game->rules->cask_tiles,
              game_seat_of(game, player));
    game_emit(game, GAME_EVENT_CASK, cask, taken);
}

static void ignite(Game *game, const Player *player)
{
    if (light_lantern_reach(game, player) == 0)
        game_emit(game, GAME_EVENT_CANNOT_LIGHT, player->position,
                  player->doused_ticks > 0 ? LIGHTING_WET : LIGHTING_NO_FLAME);
    else if (oil_can_catch(game, oil_tile_ahead(player)))
        oil_ignite(game, oil_tile_ahead(player), game_seat_of(game, player));
}

void use_act(Game *game, Player *player)
{
    const Use use = use_find(game, player);

    player->refusal_ticks = 0;
    switch (use.kind) {
    case USE_LIGHT_LAMP:
        lamp_lighting_try(game, player, use.lamp);
        break;
    case USE_SNUFF_LAMP:
        lamps_snuff(game, use.lamp);
        break;
    case USE_PULL_LEVER:
        fixtures_strike(game, player, use.fixture);
        break;
    case USE_OPEN_CASK:
        open_cask(game, player, use.fixture.spot.position);
        break;
    case USE_IGNITE_OIL:
        ignite(game, player);
        break;
    default:
        use_wall(game, player);
    }
}
