/*
 * Each kind of enemy asks something of the player. At skill 3, against a usual group, one who
 * stands still, faces the nearest and holds fire is killed; one who gives the intended answer wins.
 */
#include "unit/game/dark_fixture.h"

#include "base/string_append.h"
#include "game/bot/bot.h"
#include "game/enemy/boss.h"
#include "game/enemy/enemy_damage.h"
#include "game/light/light.h"
#include "game/player/opponents.h"
#include "game/player/weapons.h"
#include "level/rules/rule_set.h"
#include "level/rules/rule_sets.h"

enum { SKILL = 3, SEEDS = 5, MAX_TICKS = 300 * GAME_TICKS_PER_SECOND, REACTION_TICKS = 13 };

static const Command nothing = {0};

typedef struct {
    TestGame test_game;
    Bot bot;
    int dodge_ticks; /* left of a dodge */
    int side;        /* to which it dodges: 1 or -1 */
} Duel;

static const Player *player_of(const Duel *duel)
{
    return &duel->test_game.game.players[0];
}

/* NULL once all are dead. */
static const Enemy *nearest_enemy(const Duel *duel)
{
    const Game *game = &duel->test_game.game;
    const Vec position = player_of(duel)->position;
    const Enemy *nearest = NULL;

    for (int i = 0; i < game->enemy_count; i++) {
        const Enemy *enemy = &game->enemies[i];

        if (enemy_is_alive(enemy) &&
            (nearest == NULL || vec_distance_squared(position, enemy->position) <
                                    vec_distance_squared(position, nearest->position)))
            nearest = enemy;
    }
    return nearest;
}

static Command stand_and_fire(Duel *duel)
{
    return (Command){.turn = route_turn_to(player_of(duel), nearest_enemy(duel)->position),
                     .fire = true};
}

/* A dodge of one tile, a quarter of a second after each wind-up or fireball has begun. */
static int8_t dodge(Duel *duel)
{
    enum { DODGE_TICKS = 12 };
    const Game *game = &duel->test_game.game;

    for (int i = 0; i < game->enemy_count; i++) {
        const Enemy *enemy = &game->enemies[i];
        const EnemyDef *def = &rule_sets_current()->enemies[enemy->kind];
        const bool has_aimed = enemy->state == ENEMY_WINDING_UP &&
                               enemy->attack == ATTACK_BULLETS &&
                               enemy->state_ticks == def->wind_up_ticks - REACTION_TICKS;
        const bool has_thrown = enemy->state == ENEMY_ATTACKING &&
                                enemy->attack == ATTACK_FIREBALLS &&
                                enemy->state_ticks == def->ticks_per_shot - REACTION_TICKS;

        if (has_aimed || has_thrown)
            duel->dodge_ticks = DODGE_TICKS;
    }
    if (duel->dodge_ticks > 0 && player_of(duel)->pace == PACE_STILL &&
        duel->dodge_ticks < DODGE_TICKS)
        duel->side = -duel->side;
    duel->dodge_ticks = int_max(duel->dodge_ticks - 1, 0);
    return (int8_t)(duel->dodge_ticks > 0 ? duel->side * SPEED_RUN * 3 / 4 : 0);
}

static Command sidestep_and_fire(Duel *duel)
{
    Command command = stand_and_fire(duel);

    command.strafe = dodge(duel);
    return command;
}

static Command back_to_the_lamp(Duel *duel)
{
    const Player *player = player_of(duel);
    const Vec lamp = coord_centre(duel->test_game.level.lamp_spawns[0].coord);

    if (duel->test_game.game.lamps[0].is_lit)
        return stand_and_fire(duel);
    return (Command){.turn = route_turn_to(player, lamp), .forward = SPEED_WALK / 2, .use = true};
}

static Command break_the_shield(Duel *duel)
{
    const bool has_shield = nearest_enemy(duel)->shield > 0;
    Command command = sidestep_and_fire(duel);

    command.weapon = (has_shield ? WEAPON_POLE : WEAPON_PISTOL) + 1;
    command.forward = has_shield && command.strafe == 0 ? SPEED_WALK : 0;
    command.fire = weapons_find_target(&duel->test_game.game, player_of(duel)) >= 0;
    return command;
}

static Command throw_flares(Duel *duel)
{
    const Game *game = &duel->test_game.game;
    Command command = stand_and_fire(duel);

    command.flare = !enemy_damage_is_solid(game, nearest_enemy(duel));
    command.fire = weapons_find_target(game, player_of(duel)) >= 0;
    return command;
}

static Command keep_clear_and_fire(Duel *duel)
{
    Command command = sidestep_and_fire(duel);

    if (vec_is_within(player_of(duel)->position, nearest_enemy(duel)->position, 5 * FIXED_ONE))
        command.forward = -SPEED_WALK;
    return command;
}

/* Braziers and pillars take a plan, which the bot has. */
static Command use_the_arena(Duel *duel)
{
    return bot_command(&duel->bot, &duel->test_game.game, player_of(duel));
}

#define EMPTY_ROWS "...................\n...................\n...................\n"

static const struct {
    const char *enemy, *rows;
    Command (*answer)(Duel *duel);
} roles[ENEMY_COUNT] = {
    [ENEMY_SENTRY] = {"sentry facing=west",
                      "..............e....\n....>..........e...\n..............e...l\n",
                      sidestep_and_fire},
    [ENEMY_HOUND] = {"hound facing=west",
                     "...........e.e.....\n.l..>......e.e.....\n...........e.e.....\n",
                     back_to_the_lamp},
    [ENEMY_WARDEN] = {"warden facing=west",
                      "...................\n....>.....e........\n..................l\n",
                      break_the_shield},
    [ENEMY_WRAITH] = {"wraith facing=west",
                      "...................\n....>......e.......\n..................l\n",
                      throw_flares},
    [ENEMY_STOKER] = {"stoker facing=west",
                      "............e......\n....>...........e..\n........e.........l\n",
                      keep_clear_and_fire},
    [ENEMY_CASTELLAN] = {"castellan facing=west",
                         "..f..o.......o..f..\n+...>.....e.......+\n..f..o.......o..f..\n",
                         use_the_arena},
};

/* True if the player lives and every enemy is dead; false if the player is. */
static bool wins(EnemyKind kind, Command (*play)(Duel *duel), uint64_t seed)
{
    static Duel duel;
    Game *game = &duel.test_game.game;
    char grid[512] = EMPTY_ROWS;

    duel = (Duel){.side = 1};
    string_append(grid, sizeof grid, "%s%s", roles[kind].rows, EMPTY_ROWS);
    dark_game_open(&duel.test_game, roles[kind].enemy, grid);
    test_game_restart(&duel.test_game, SKILL, seed);
    bot_init(&duel.bot, &duel.test_game.level);
    while (player_is_alive(player_of(&duel)) && nearest_enemy(&duel) != NULL) {
        ck_assert_int_lt(game->ticks, MAX_TICKS);
        game->players[0].inventory.ammo = MAX_AMMO;
        test_game_run(&duel.test_game, play(&duel), 1);
    }
    test_game_run(&duel.test_game, nothing, rule_sets_current()->fuse_ticks);

    const bool has_won = player_is_alive(player_of(&duel));
    bot_free(&duel.bot);
    test_game_free(&duel.test_game);
    return has_won;
}

START_TEST(standing_still_and_holding_fire_loses)
{
    for (uint64_t seed = 1; seed <= SEEDS; seed++)
        ck_assert_msg(!wins((EnemyKind)_i, stand_and_fire, seed), "won on seed %d", (int)seed);
}
END_TEST

START_TEST(the_intended_answer_wins)
{
    for (uint64_t seed = 1; seed <= SEEDS; seed++)
        ck_assert_msg(wins((EnemyKind)_i, roles[_i].answer, seed), "lost on seed %d", (int)seed);
}
END_TEST

START_TEST(a_hound_never_enters_the_light_of_a_lamp_that_a_player_lit)
{
    TestGame test_game;
    const Game *game = &test_game.game;

    dark_game_open(&test_game, "hound facing=west", "l>..........e\n.............");
    test_game_run(&test_game, (Command){.turn = ANGLE_HALF, .use = true}, 1);
    ck_assert(game->lamps[0].is_lit);
    for (int tick = 0; tick < 1000; tick++) {
        test_game_run(&test_game, nothing, 1);
        ck_assert_uint_eq(light_lamp_seats(game, game->enemies[0].goal), 0);
    }
    ck_assert_int_lt(game->enemies[0].goal.x, 8);
    test_game_free(&test_game);
}
END_TEST

START_TEST(a_warden_is_hurt_from_the_side_and_not_from_the_front)
{
    const bool is_flanked = _i == 1;
    TestGame test_game;

    dark_game_open(&test_game, is_flanked ? "warden facing=south" : "warden facing=west", ">..e#l");
    ck_assert(test_game_run_until(&test_game, (Command){.fire = true},
                                  is_flanked ? GAME_EVENT_ENEMY_HURT : GAME_EVENT_BLOCKED, 1));
    test_game_free(&test_game);
}
END_TEST

START_TEST(a_wraith_comes_round_corners_to_snuff_a_lamp)
{
    TestGame test_game;

    dark_game_open(&test_game, "wraith facing=east", ">l..#.e\n.......");
    test_game_run(&test_game, (Command){.use = true}, 1);
    ck_assert(test_game_run_until(&test_game, nothing, GAME_EVENT_LAMP_OUT, 500));
    ck_assert_int_eq(test_game_player(&test_game)->inventory.health, MAX_HEALTH);
    test_game_free(&test_game);
}
END_TEST

START_TEST(a_stoker_bursts_a_moment_after_his_death_among_his_friends)
{
    TestGame test_game;
    Game *game = &test_game.game;

    dark_game_open(&test_game, "stoker", ">#e.e...e#l");
    test_game_burn_enemy(game, 0, 1000);
    ck_assert(!test_game_run_until(&test_game, nothing, GAME_EVENT_BURST, 20));
    ck_assert(test_game_run_until(&test_game, nothing, GAME_EVENT_BURST,
                                  rule_sets_current()->fuse_ticks));
    ck_assert_int_eq(game->enemies[2].health - game->enemies[1].health, 100);
    ck_assert_int_eq(game->players[0].inventory.health, MAX_HEALTH);
    test_game_free(&test_game);
}
END_TEST

START_TEST(the_castellan_stamps_then_charges_into_a_pillar_and_then_smothers_the_light)
{
    static const Command fire = {.fire = true};
    const int third = rule_sets_current()->enemies[ENEMY_CASTELLAN].health[MAX_SKILL - 1] / 3 + 1;
    TestGame test_game;
    Game *game = &test_game.game;
    Player *player = test_game_player(&test_game);

    dark_game_open(&test_game, "castellan facing=west", "..f.........\no>........e.\n............");
    player->position = vec_of(4.5, 1.5);
    ck_assert(test_game_run_until(&test_game, fire, GAME_EVENT_BLOCKED, 100));
    player->position = vec_of(1.5, 1.5);
    player->shield_ticks = MAX_TICKS;
    ck_assert(test_game_run_until(&test_game, nothing, GAME_EVENT_LAMP_OUT, 1000));

    game->lamps[0].is_lit = true;
    test_game_burn_enemy(game, 0, third);
    ck_assert(game->boss_phase == BOSS_PHASE_CHARGE && !boss_can_be_hurt(game, &game->enemies[0]));
    game->enemies[0].position = coord_centre(game->enemies[0].goal = (TileCoord){6, 1});
    ck_assert(test_game_run_until(&test_game, nothing, GAME_EVENT_CHARGE, 1000));
    player->position = vec_of(1.5, 2.6);
    ck_assert(test_game_run_until(&test_game, nothing, GAME_EVENT_STUNNED, 100));

    test_game_burn_enemy(game, 0, third);
    ck_assert(game->boss_phase == BOSS_PHASE_DARK);
    ck_assert_int_lt(light_lantern_reach(game, player), 2 * FIXED_ONE);
    test_game_free(&test_game);
}
END_TEST

START_TEST(the_castellan_does_not_charge_into_lava)
{
    TestGame test_game;
    Game *game = &test_game.game;

    dark_game_open(&test_game, "castellan facing=west", "f.%%%.....\n>.%%%..e..\n..%%%.....");
    test_game_player(&test_game)->shield_ticks = MAX_TICKS;
    game->boss_phase = BOSS_PHASE_CHARGE;
    ck_assert(test_game_run_until(&test_game, nothing, GAME_EVENT_CHARGE, 1000));
    test_game_run(&test_game, nothing, 3 * GAME_TICKS_PER_SECOND);
    ck_assert_int_ge(coord_of(game->enemies[0].position).x, 5);
    test_game_free(&test_game);
}
END_TEST

START_TEST(a_warden_among_statues_is_hidden_until_light_falls_on_him)
{
    TestGame test_game;

    dark_game_open(&test_game, "warden stance=sleep", ">........e\n#########l");
    ck_assert(opponents_is_hidden(&test_game.game, 0));
    test_game_player(&test_game)->position = vec_of(7.5, 0.5);
    ck_assert(!opponents_is_hidden(&test_game.game, 0));
    test_game_free(&test_game);
}
END_TEST

TEST_SUITE("roles", cases)
{
    ADD_FOR_EACH(cases, standing_still_and_holding_fire_loses, roles);
    ADD_FOR_EACH(cases, the_intended_answer_wins, roles);
    tcase_add_test(cases, a_hound_never_enters_the_light_of_a_lamp_that_a_player_lit);
    tcase_add_loop_test(cases, a_warden_is_hurt_from_the_side_and_not_from_the_front, 0, 2);
    tcase_add_test(cases, a_wraith_comes_round_corners_to_snuff_a_lamp);
    tcase_add_test(cases, a_stoker_bursts_a_moment_after_his_death_among_his_friends);
    tcase_add_test(cases,
                   the_castellan_stamps_then_charges_into_a_pillar_and_then_smothers_the_light);
    tcase_add_test(cases, the_castellan_does_not_charge_into_lava);
    tcase_add_test(cases, a_warden_among_statues_is_hidden_until_light_falls_on_him);
}
