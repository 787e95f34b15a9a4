/* Picking a shadow lock. */
#include "support/fixture.h"
#include "support/runner.h"

#include "game/player/player_damage.h"
#include "game/player/shadow_lock.h"
#include "level/rules/rule_sets.h"

static const Command nothing = {0};
static const Command use = {.use = true};

static ShadowLock *begin_picking(TestGame *test_game)
{
    test_game_from_text(test_game,
                        "X = door lock=shadow\ne = enemy sentry facing=west\ngrid\ne...>X.\n");
    test_game_run(test_game, use, 1);
    ck_assert_int_eq(test_game_player(test_game)->shadow_lock.state, SHADOW_LOCK_FALLING);
    return &test_game_player(test_game)->shadow_lock;
}

/* Presses this long after the shape has met its shadow, and waits for the next shape. */
static void press_late(TestGame *test_game, int milliseconds)
{
    const ShadowLock *shadow_lock = &test_game_player(test_game)->shadow_lock;

    test_game_run(test_game, nothing,
                  shadow_lock->match_ticks + milliseconds / 20 - shadow_lock->fall_ticks);
    test_game_run(test_game, use, 1);
    test_game_run(test_game, nothing, SHADOW_REST_TICKS);
}

/* A press that is 140 ms out either way succeeds, with no lag and with 150 ms of it. */
static const struct {
    int milliseconds;
    bool opens;
} timings[] = {
    {.milliseconds = -140, .opens = true},  {.milliseconds = 0, .opens = true},
    {.milliseconds = 150, .opens = true},   {.milliseconds = 300, .opens = true},
    {.milliseconds = -300, .opens = false}, {.milliseconds = 500, .opens = false},
};

START_TEST(a_shadow_lock_is_fair_on_a_slow_link)
{
    TestGame test_game;

    begin_picking(&test_game);
    for (int tumbler = 0; tumbler < rule_sets_current()->tumblers; tumbler++) {
        ck_assert_int_eq(test_game.game.world.doors[0].state, DOOR_SHUT);
        test_game.game.enemy_count = 0;
        press_late(&test_game, timings[_i].milliseconds);
    }
    ck_assert_int_eq(test_game.game.world.doors[0].state,
                     timings[_i].opens ? DOOR_OPENING : DOOR_SHUT);
    test_game_free(&test_game);
}
END_TEST

START_TEST(a_miss_is_heard_and_begins_the_lock_again)
{
    TestGame test_game;
    const ShadowLock *shadow_lock = begin_picking(&test_game);

    press_late(&test_game, 0);
    ck_assert(shadow_lock->tumbler == 1 && !enemy_is_awake(&test_game.game.enemies[0]));
    press_late(&test_game, -600);
    ck_assert(shadow_lock->tumbler == 0 && enemy_is_awake(&test_game.game.enemies[0]));
    test_game_free(&test_game);
}
END_TEST

START_TEST(a_step_back_a_wound_or_a_long_wait_leaves_the_lock)
{
    TestGame test_game;
    const ShadowLock *shadow_lock = begin_picking(&test_game);

    test_game_run(&test_game, (Command){.forward = -SPEED_WALK}, 1);
    ck_assert_int_eq(shadow_lock->state, SHADOW_LOCK_NONE);

    test_game_run(&test_game, use, 5);
    ck_assert_int_eq(shadow_lock->state, SHADOW_LOCK_FALLING);
    player_hurt(&test_game.game, test_game_player(&test_game), 1, vec_of(0, 0), (Cause){0});
    ck_assert_int_eq(shadow_lock->state, SHADOW_LOCK_NONE);

    test_game_run(&test_game, use, 1);
    ck_assert(!test_game_run_until(&test_game, nothing, GAME_EVENT_TUMBLER_MISSED,
                                   4 * GAME_TICKS_PER_SECOND));
    ck_assert_int_eq(shadow_lock->state, SHADOW_LOCK_NONE);
    test_game_free(&test_game);
}
END_TEST

START_TEST(no_fixed_rhythm_opens_a_lock)
{
    TestGame test_game;

    test_game_from_text(&test_game, "X = door lock=shadow\ngrid\n>X.\n");
    for (int period = 10; period < 2 * rule_sets_current()->max_fall_ticks; period += 3) {
        for (int press = 0; press < 40; press++) {
            test_game_run(&test_game, (Command){.use = true}, 1);
            test_game_run(&test_game, (Command){0}, period - 1);
        }
        ck_assert_msg(test_game.game.world.doors[0].lock == LOCK_SHADOW, "opened at %d", period);
    }
    test_game_free(&test_game);
}
END_TEST

TEST_SUITE("shadow_lock", cases)
{
    tcase_add_test(cases, no_fixed_rhythm_opens_a_lock);
    ADD_FOR_EACH(cases, a_shadow_lock_is_fair_on_a_slow_link, timings);
    tcase_add_test(cases, a_miss_is_heard_and_begins_the_lock_again);
    tcase_add_test(cases, a_step_back_a_wound_or_a_long_wait_leaves_the_lock);
}
