#include "game/light/lamp_lighting.h"

#include "game/enemy/enemy_alert.h"
#include "game/enemy/enemy_damage.h"
#include "game/light/lamps.h"
#include "game/light/light.h"
#include "game/mechanisms/goals.h"
#include "game/mechanisms/signals.h"
#include "game/player/report.h"
#include "game/player/scoring.h"
#include "game/world/raycast.h"

#include <stdlib.h>

bool lamp_lighting_is_possible(const Game *game, const Player *player, int lamp)
{
    const Lamp *state = &game->lamps[lamp];

    if (lamp_info[lamps_spawn(game, lamp)->kind].hangs)
        return false;
    if (!state->is_lit)
        return state->smoke_ticks == 0;
    return game_mode(game)->lamp_hold_ticks > 0 && state->was_lit && state->smoke_ticks == 0 &&
           state->seat != game_seat_of(game, player);
}

static int oil_needed(const Game *game, const Player *player, int lamp)
{
    return game->rules->lamps[lamps_spawn(game, lamp)->kind].needs_oil &&
           !player_has_lens(player, LENS_FREE_LAMPS);
}

bool lamp_lighting_is_affordable(const Game *game, const Player *player, int lamp)
{
    return player->inventory.oil >= oil_needed(game, player, lamp);
}

static bool shines_on(const Game *game, int lamp, Vec point)
{
    const Vec position = lamps_position(game, lamp);

    return vec_is_within(position, point,
                         game->rules->lamps[lamps_spawn(game, lamp)->kind].reach) &&
           raycast_is_clear(&game->world, position, point);
}

static void fill_in_map(Game *game, int lamp)
{
    const LampSpawn *spawn = lamps_spawn(game, lamp);
    const int radius = fixed_floor(game->rules->lamps[spawn->kind].reach);

    for (int y = spawn->coord.y - radius; y <= spawn->coord.y + radius; y++) {
        for (int x = spawn->coord.x - radius; x <= spawn->coord.x + radius; x++) {
            if (shines_on(game, lamp, coord_centre((TileCoord){x, y})))
                world_mark_seen(&game->world, (TileCoord){x, y});
        }
    }
}

static void burn_enemies(Game *game, Player *player, int lamp)
{
    for (int i = 0; i < game->enemy_count; i++) {
        Enemy *enemy = &game->enemies[i];

        if (enemy_is_alive(enemy) && shines_on(game, lamp, enemy->position))
            enemy_damage_deal(game, enemy,
                              &(Wound){.damage = game->rules->lenses[LENS_BURNING_LAMPS].amount,
                                       .source = lamps_position(game, lamp),
                                       .attacker = player});
    }
}

static void reward(Game *game, Player *player, LampKind kind)
{
    Inventory *inventory = &player->inventory;

    if (game->rules->lamps[kind].points == 0)
        return;
    game->stats.lamps++;
    scoring_add_points(game, player, game->rules->lamps[kind].points);
    if (player_has_lens(player, LENS_HEALING_LAMPS) && player_is_alive(player))
        inventory->health =
            int_min(inventory->health + game->rules->lenses[LENS_HEALING_LAMPS].amount, MAX_HEALTH);
}

static bool can_wake_at(const World *world, TileCoord coord)
{
    return world_can_pass(world, coord, 0) && world_door(world, coord) == NULL;
}

/* From a doorway, the checkpoint is the tile beside it that is nearest to the lamp. */
static void set_checkpoint(Game *game, const Player *player, int lamp)
{
    const TileCoord own = coord_of(player->position);
    Checkpoint checkpoint = {
        .is_set = can_wake_at(&game->world, own), .coord = own, .facing = player->facing};
    Fixed least_gap = checkpoint.is_set ? 0 : INT32_MAX;

    for (Compass way = EAST; way < COMPASS_COUNT; way++) {
        const TileCoord beside = coord_step(own, way);
        const Fixed gap = vec_chebyshev_distance(coord_centre(beside), lamps_position(game, lamp));

        if (gap < least_gap && can_wake_at(&game->world, beside) &&
            heights_step(game->world.level, own, beside) == STEP_WALK) {
            least_gap = gap;
            checkpoint.is_set = true;
            checkpoint.coord = beside;
        }
    }
    if (checkpoint.is_set)
        game->checkpoint = checkpoint;
}

static void answer_great_lamp(Game *game, Player *player, int lamp)
{
    player->inventory.health = MAX_HEALTH;
    set_checkpoint(game, player, lamp);
    enemy_alert_call_reserves(game, lamp);

    /* A goal says for itself what comes next, and the stairs may then still be far off. */
    if (lamps_are_exits_open(game) && !signals_hold_exit(&game->world) &&
        goals_progress(game).goal == NULL)
        game_emit(game, GAME_EVENT_EXIT_OPEN, player->position, 0);
}

void lamp_lighting_light(Game *game, Player *player, int lamp)
{
    const LampSpawn *spawn = lamps_spawn(game, lamp);
    const bool is_first_time = !game->lamps[lamp].was_lit && !spawn->is_lit;
    const bool is_smothered = game->boss_phase == BOSS_PHASE_DARK && spawn->kind != LAMP_GREAT;

    game->lamps[lamp] = (Lamp){.is_lit = true,
                               .was_lit = true,
                               .seat = game_seat_of(game, player),
                               .bloom_ticks = LAMP_BLOOM_TICKS,
                               .burn_ticks = is_smothered ? game->rules->smothered_burn_ticks : 0,
                               .smoke_ticks = game_mode(game)->lamp_hold_ticks};
    game->lamp_flood_kind = -1;
    game_emit(game, GAME_EVENT_LAMP_LIT, lamps_position(game, lamp), (int)spawn->kind);
    fill_in_map(game, lamp);
    if (is_first_time)
        reward(game, player, spawn->kind);
    if (player_has_lens(player, LENS_BURNING_LAMPS))
        burn_enemies(game, player, lamp);
    enemy_alert_by_lamp(game, player, lamp);
    if (spawn->kind == LAMP_GREAT && game_mode(game)->has_exits)
        answer_great_lamp(game, player, lamp);
}

void lamp_lighting_try(Game *game, Player *player, int lamp)
{
    const Vec position = lamps_position(game, lamp);

    if (!lamp_lighting_is_possible(game, player, lamp)) {
        if (!game->lamps[lamp].is_lit)
            report_refusal(game, player, GAME_EVENT_CANNOT_LIGHT, position, LIGHTING_TOO_SOON);
    } else if (light_lantern_reach(game, player) == 0) {
        report_refusal(game, player, GAME_EVENT_CANNOT_LIGHT, position,
                       player->doused_ticks > 0 ? LIGHTING_WET : LIGHTING_NO_FLAME);
    } else if (!lamp_lighting_is_affordable(game, player, lamp)) {
        report_refusal(game, player, GAME_EVENT_CANNOT_LIGHT, position, LIGHTING_NO_OIL);
    } else {
        player->inventory.oil -= oil_needed(game, player, lamp);
        lamp_lighting_light(game, player, lamp);
    }
}

static bool is_at_hand(const Game *game, const Player *player, int lamp)
{
    const LampKind kind = lamps_spawn(game, lamp)->kind;
    const Vec position = lamps_position(game, lamp);

    return vec_is_within(player->position, position, game->rules->lamps[kind].lighting_range) &&
           !lamp_info[kind].hangs && world_is_in_reach(&game->world, player->position, position) &&
           raycast_is_clear(&game->world, player->position, position);
}

static bool needs_intent(const Game *game, int lamp)
{
    return game->rules->lamps[lamps_spawn(game, lamp)->kind].needs_intent;
}

int lamp_lighting_find_faced(const Game *game, const Player *player)
{
    for (int i = 0; i < game->world.level->lamp_spawn_count; i++) {
        if (!needs_intent(game, i) || !is_at_hand(game, player, i))
            continue;

        const Vec seen = vec_relative_to(player->position, player->facing, lamps_position(game, i));
        if (abs(seen.y) <= seen.x)
            return i;
    }
    return NO_LAMP;
}

static bool walks_into(const Game *game, const Player *player, int lamp)
{
    static const Fixed touch = FIXED_RATIO(3, 4);
    const Vec seen = vec_relative_to(player->position, player->facing, lamps_position(game, lamp));

    return seen.x < touch && 2 * abs(seen.y) < seen.x;
}

void lamp_lighting_tick(Game *game, Player *player, const Command *command)
{
    for (int i = 0; i < game->world.level->lamp_spawn_count; i++) {
        if (is_at_hand(game, player, i) &&
            (!needs_intent(game, i) || (command->forward > 0 && walks_into(game, player, i))))
            lamp_lighting_try(game, player, i);
    }
}
