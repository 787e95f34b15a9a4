#include "game/game.h"

#include "base/memory.h"
#include "game/enemy/enemy.h"
#include "game/enemy/enemy_alert.h"
#include "game/fire/fire.h"
#include "game/game_rules.h"
#include "game/light/flares.h"
#include "game/light/lamps.h"
#include "game/light/light.h"
#include "game/mechanisms/lifts.h"
#include "game/mechanisms/signals.h"
#include "game/multiplayer.h"
#include "game/player/items.h"
#include "game/player/player.h"
#include "game/player/scoring.h"
#include "game/player/stones.h"
#include "game/player/waking.h"
#include "game/projectiles.h"
#include "game/senses.h"
#include "game/world/doors.h"
#include "level/rules/rule_sets.h"
#include "level/start_finder.h"

#include <assert.h>
#include <stdlib.h>

GameSetup game_setup(int skill, uint64_t seed)
{
    const RuleSet *rules = rule_sets_current();

    return (GameSetup){
        .rules = rules, .skill = skill, .seed = seed, .inventory = inventory_for_new_game(rules)};
}

void game_init(Game *game, const Level *level, GameSetup setup)
{
    assert(setup.skill >= MIN_SKILL && setup.skill <= MAX_SKILL);
    *game = (Game){.player_count = 1,
                   .enemies = NEW(Enemy, level->enemy_spawn_count),
                   .rule_set = setup.rules,
                   .rules = setup.rules,
                   .skill = setup.skill,
                   .rng = {.state = setup.seed}};
    world_init(&game->world, level);
    flood_init(&game->flood, game->world.level);
    flood_init(&game->errand_flood, game->world.level);
    signals_init(game);
    game->players[0] = (Player){.position = coord_centre(level->start),
                                .facing = compass_angle(level->facing),
                                .inventory = setup.inventory,
                                .entry_inventory = setup.inventory,
                                .last_known = level->start};
    game_rules_derive(game);
    items_init(game, setup.inventory.lenses);
    lamps_init(game);
    for (int i = 0; i < level->enemy_spawn_count; i++) {
        if (level->enemy_spawns[i].min_skill <= setup.skill)
            enemy_add(game, &level->enemy_spawns[i]);
    }
    light_init(game);

    /* In step time no tick may run before the player asks for the map. */
    for (int tick = 0; tick < SENSES_LOOK_TICKS; tick++)
        senses_mark_seen(&game->world, &game->players[0], tick);
}

void game_free(Game *game)
{
    world_free(&game->world);
    flood_free(&game->flood);
    flood_free(&game->errand_flood);
    flood_free(&game->lamp_flood);
    light_field_free(&game->light);
    free(game->changed_rules);
    free(game->lamps);
    free(game->enemies);
    free(game->items);
    *game = (Game){0};
}

static bool has_ended_with_boss(const Game *game)
{
    const bool can_win = game_mode(game)->has_exits &&
                         (game_mode(game)->is_shared || player_is_alive(&game->players[0]));

    if (!game->world.level->ends_with_boss || !can_win)
        return false;
    for (int i = 0; i < game->enemy_count; i++) {
        const Enemy *enemy = &game->enemies[i];

        if (enemy_def(game, enemy)->is_boss && enemy->state != ENEMY_DEAD)
            return false;
    }
    return true;
}

static void tick_world(Game *game)
{
    enemy_tick_all(game);
    flares_tick(game);
    stones_tick(game);
    fire_tick(game);
    projectiles_tick(game);
    signals_tick(game);
    doors_tick(game);
    lamps_tick(game);
    items_tick(game);
    if (game_mode(game)->is_shared)
        multiplayer_tick(game);
    else if (game->players[0].dead_ticks == GAME_DYING_TICKS)
        game->phase = PHASE_LOST;
    if (has_ended_with_boss(game))
        scoring_finish_level(game, EXIT_FINAL);
}

void game_tick(Game *game, const Command commands[])
{
    game->event_count = 0;
    if (game->phase != PHASE_PLAYING)
        return;

    game->ticks = int_min(game->ticks + 1, GAME_MAX_TICKS);
    game->world.change_count = 0;
    game->flood_is_chase_map = false;
    game->lamp_flood_kind = -1;

    /* Players take turns to go first, so that no seat wins every draw. */
    for (int i = 0; i < game->player_count && game->phase == PHASE_PLAYING; i++) {
        const int seat = (game->ticks + i) % game->player_count;

        game->acting_seat = seat;
        if (!game->players[seat].absent)
            player_tick(game, &game->players[seat], &commands[seat]);
    }
    game->acting_seat = NO_SEAT;
    if (game->phase == PHASE_PLAYING)
        tick_world(game);
    if (game_rules_are_stale(game)) {
        game_rules_derive(game);
        light_rebuild(game);
    }
    light_update(game);
}

bool game_can_revive(const Game *game)
{
    return game->phase == PHASE_LOST && game->players[0].inventory.lives > 0 &&
           game->checkpoint.is_set &&
           world_tile_state(&game->world, game->checkpoint.coord).kind == TILE_STATE_OPEN;
}

void game_revive(Game *game)
{
    Player *player = &game->players[0];

    assert(game_can_revive(game));
    fire_put_out(game);

    const TileCoord coord =
        waking_choose_tile(game, game->checkpoint.coord, coord_of(player->position));
    *player = (Player){
        .position = coord_centre(coord),
        .facing = coord_equal(coord, game->checkpoint.coord)
                      ? game->checkpoint.facing
                      : compass_angle(start_finder_choose_facing(game->world.level, coord)),
        .inventory = player->inventory,
        .entry_inventory = player->entry_inventory,
        .keys = player->keys,
        .last_known = coord,
        .shield_ticks = game->rules->shield_ticks,
        .deaths = player->deaths};
    inventory_restock(&player->inventory, game->rules);
    for (int i = 0; i < game->enemy_count; i++) {
        if (enemy_is_awake(&game->enemies[i]))
            enemy_alert_give_up(game, &game->enemies[i]);
    }
    game->projectile_count = 0;
    game->event_count = 0;
    game->phase = PHASE_PLAYING;
    light_update(game);
}

bool game_is_calm(const Game *game)
{
    for (int i = 0; i < game->player_count; i++) {
        const Player *player = &game->players[i];
        const bool is_busy =
            player->cooldown_ticks > 0 || player->shadow_lock.state != SHADOW_LOCK_NONE;

        if (is_busy || !player_is_alive(player))
            return false;
    }
    for (int i = 0; i < game->enemy_count; i++) {
        if (enemy_is_awake(&game->enemies[i]) || enemy_is_suspicious(&game->enemies[i]) ||
            game->enemies[i].state == ENEMY_DYING)
            return false;
    }
    return game->projectile_count == 0 && game->world.flame_count == 0 && lifts_are_still(game) &&
           doors_are_still(&game->world) && lamps_are_still(game) && !signals_are_delayed(game);
}
