#include "game/light/lamps.h"

#include "base/memory.h"
#include "game/world/raycast.h"

void lamps_init(Game *game)
{
    const Level *level = game->world.level;

    game->lamps = NEW(Lamp, level->lamp_spawn_count);
    for (int i = 0; i < level->lamp_spawn_count; i++)
        game->lamps[i] = (Lamp){.is_lit = level->lamp_spawns[i].is_lit, .seat = NO_SEAT};
    if (level_has_darkness(level))
        flood_init(&game->lamp_flood, level);
    game->lamp_flood_kind = -1;
}

int lamps_count_great_unlit(const Game *game)
{
    int count = 0;

    for (int i = 0; i < game->world.level->lamp_spawn_count; i++)
        count += lamps_spawn(game, i)->kind == LAMP_GREAT && !game->lamps[i].is_lit;
    return count;
}

bool lamps_are_exits_open(const Game *game)
{
    return game_mode(game)->has_exits && lamps_count_great_unlit(game) == 0;
}

int lamps_find_lit(const Game *game, LampKind kind, Vec point, Fixed radius)
{
    int64_t min_distance = (int64_t)radius * radius;
    int nearest = NO_LAMP;

    for (int i = 0; i < game->world.level->lamp_spawn_count; i++) {
        const int64_t distance = vec_distance_squared(point, lamps_position(game, i));

        if (game->lamps[i].is_lit && lamps_spawn(game, i)->kind == kind &&
            distance < min_distance &&
            raycast_is_clear(&game->world, point, lamps_position(game, i))) {
            min_distance = distance;
            nearest = i;
        }
    }
    return nearest;
}

static bool can_be_walked(const void *context, TileCoord coord)
{
    return world_can_pass(context, coord, 0);
}

const Flood *lamps_flood(Game *game, LampKind kind)
{
    enum { MAX_STEPS = 12, MAX_STEPS_TO_BRAZIER = 40 };
    Flood *flood = &game->lamp_flood;

    if (game->lamp_flood_kind == (int)kind)
        return flood;
    flood_clear(flood);
    for (int i = 0; i < game->world.level->lamp_spawn_count; i++) {
        if (game->lamps[i].is_lit && game->lamps[i].was_lit && lamps_spawn(game, i)->kind == kind)
            flood_seed(flood, lamps_spawn(game, i)->coord);
    }
    flood_spread(flood, (FloodFilter){.can_enter = can_be_walked, .context = &game->world},
                 kind == LAMP_BRAZIER ? MAX_STEPS_TO_BRAZIER : MAX_STEPS);
    game->lamp_flood_kind = (int)kind;
    return flood;
}

static void go_out(Game *game, int lamp, GameEventKind event)
{
    const LampKind kind = lamps_spawn(game, lamp)->kind;

    game->lamps[lamp] = (Lamp){.was_lit = game->lamps[lamp].was_lit,
                               .seat = NO_SEAT,
                               .smoke_ticks = game->rules->lamps[kind].smoke_ticks};
    game->lamp_flood_kind = -1;
    game_emit(game, event, lamps_position(game, lamp), (int)kind);
}

void lamps_put_out(Game *game, int lamp)
{
    go_out(game, lamp, GAME_EVENT_LAMP_OUT);
}

void lamps_snuff(Game *game, int lamp)
{
    go_out(game, lamp, GAME_EVENT_SNUFF);
    game->lamps[lamp].is_snuffed = true;
}

void lamps_put_out_near(Game *game, Vec point, Fixed radius)
{
    for (int i = 0; i < game->world.level->lamp_spawn_count; i++) {
        if (game->lamps[i].is_lit && lamps_spawn(game, i)->kind != LAMP_GREAT &&
            !lamp_info[lamps_spawn(game, i)->kind].hangs &&
            vec_is_within(point, lamps_position(game, i), radius))
            lamps_put_out(game, i);
    }
}

void lamps_tick(Game *game)
{
    for (int i = 0; i < game->world.level->lamp_spawn_count; i++) {
        Lamp *lamp = &game->lamps[i];

        lamp->bloom_ticks = int_max(lamp->bloom_ticks - 1, 0);
        lamp->smoke_ticks = int_max(lamp->smoke_ticks - 1, 0);
        if (lamp->burn_ticks == 1)
            lamps_put_out(game, i);
        lamp->burn_ticks = int_max(lamp->burn_ticks - 1, 0);
    }
}

bool lamps_are_still(const Game *game)
{
    for (int i = 0; i < game->world.level->lamp_spawn_count; i++) {
        if (game->lamps[i].bloom_ticks > 0)
            return false;
    }
    return true;
}
