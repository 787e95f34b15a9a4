/* Keys and their doors, and shadow locks. */
#include "support/fixture.h"
#include "support/runner.h"

#include "game/player.h"
#include "game/shadow_lock.h"

#include <stdio.h>

static const Command nothing = {0};
static const Command walk = {.forward = 1};
static const Command use = {.use = true};

static const struct {
    const char *key, *lock;
    bool opens;
} fittings[] = {{"gold", "gold", true},
                {"silver", "silver", true},
                {"gold", "silver", false},
                {"silver", "gold", false},
                {"gold", "shadow", false}};

START_TEST(a_door_opens_only_to_its_own_key)
{
    char map[128];
    Stage stage;

    snprintf(map, sizeof map, "k = item key-%s\nL = door lock=%s\ngrid\n>k..L.\n", fittings[_i].key,
             fittings[_i].lock);
    stage_from_text(&stage, map);
    ck_assert_int_eq(stage_run_until(&stage, walk, ON_LOCKED, 150), !fittings[_i].opens);
    stage_run(&stage, walk, 100);
    ck_assert_int_eq(spot_of(stage_player(&stage)->position).x, fittings[_i].opens ? 5 : 3);
    stage_free(&stage);
}
END_TEST

static Puzzle *begin_picking(Stage *stage)
{
    stage_from_text(stage, "X = door lock=shadow\ne = enemy sentry facing=west\ngrid\ne...>X.\n");
    stage_run(stage, use, 1);
    ck_assert_int_eq(stage_player(stage)->puzzle.state, PUZZLE_FALLING);
    return &stage_player(stage)->puzzle;
}

/* So that the press arrives this long after the shape has met its shadow. */
static void press_late(Stage *stage, int milliseconds)
{
    const Puzzle *puzzle = &stage_player(stage)->puzzle;

    stage_run(stage, nothing, shadow_fall_ticks(puzzle) + milliseconds / 20 - puzzle->fall);
    stage_run(stage, use, 1);
    stage_run(stage, nothing, SHADOW_REST_TICKS);
}

/* A hand that is 140 ms out either way succeeds, with no lag and with 150 ms of it. */
static const struct {
    int milliseconds;
    bool opens;
} timings[] = {{-140, true}, {0, true}, {150, true}, {300, true}, {-300, false}, {500, false}};

START_TEST(a_shadow_lock_is_fair_on_a_slow_link)
{
    Stage stage;

    begin_picking(&stage);
    for (int tumbler = 0; tumbler < SHADOW_TUMBLERS; tumbler++) {
        ck_assert_int_eq(stage.game.world.doors[0].state, DOOR_SHUT);
        stage.game.enemy_count = 0;
        press_late(&stage, timings[_i].milliseconds);
    }
    ck_assert_int_eq(stage.game.world.doors[0].state, timings[_i].opens ? DOOR_OPENING : DOOR_SHUT);
    stage_free(&stage);
}
END_TEST

START_TEST(a_miss_is_heard_and_begins_the_lock_again)
{
    Stage stage;
    const Puzzle *puzzle = begin_picking(&stage);

    press_late(&stage, 0);
    ck_assert(puzzle->tumbler == 1 && !enemy_is_awake(&stage.game.enemies[0]));
    press_late(&stage, -600);
    ck_assert(puzzle->tumbler == 0 && enemy_is_awake(&stage.game.enemies[0]));
    stage_free(&stage);
}
END_TEST

START_TEST(a_step_back_a_wound_or_a_long_wait_leaves_the_lock)
{
    Stage stage;
    const Puzzle *puzzle = begin_picking(&stage);

    stage_run(&stage, (Command){.forward = -1}, 1);
    ck_assert_int_eq(puzzle->state, PUZZLE_NONE);

    stage_run(&stage, use, 5);
    ck_assert_int_eq(puzzle->state, PUZZLE_FALLING);
    player_hurt(&stage.game, stage_player(&stage), 1, vec_of(0, 0));
    ck_assert_int_eq(puzzle->state, PUZZLE_NONE);

    stage_run(&stage, use, 1);
    ck_assert(!stage_run_until(&stage, nothing, ON_MISS, 4 * GAME_TICKS_PER_SECOND));
    ck_assert_int_eq(puzzle->state, PUZZLE_NONE);
    stage_free(&stage);
}
END_TEST

TEST_SUITE("locks", cases)
{
    ADD_FOR_EACH(cases, a_door_opens_only_to_its_own_key, fittings);
    ADD_FOR_EACH(cases, a_shadow_lock_is_fair_on_a_slow_link, timings);
    tcase_add_test(cases, a_miss_is_heard_and_begins_the_lock_again);
    tcase_add_test(cases, a_step_back_a_wound_or_a_long_wait_leaves_the_lock);
}
