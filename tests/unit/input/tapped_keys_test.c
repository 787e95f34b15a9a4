/* Steps, dodges, turns and fire on a terminal that reports no releases. */
#include "unit/input/keyboard_fixture.h"

static const KeyTiming timings[] = {
    {.delay_ms = 660, .period_ms = 40}, /* X11 */
    {.delay_ms = 500, .period_ms = 30}, /* GNOME */
    {.delay_ms = 500, .period_ms = 83}, /* macOS */
    {.delay_ms = 225, .period_ms = 30}, /* macOS at its fastest */
    {.delay_ms = 500, .period_ms = 33}, /* Windows */
    {.delay_ms = 250, .period_ms = 33}, /* the Linux console */
    {.delay_ms = 250, .period_ms = 92}, /* a PS/2 keyboard's own */
    {.delay_ms = 200, .period_ms = 15},
};

static const KeyTiming bunched_timings[] = {
    {.delay_ms = 500, .period_ms = 30, .bunch = 2}, {.delay_ms = 500, .period_ms = 30, .bunch = 5},
    {.delay_ms = 660, .period_ms = 40, .bunch = 4}, {.delay_ms = 250, .period_ms = 33, .bunch = 6},
    {.delay_ms = 500, .period_ms = 83, .bunch = 2},
};

START_TEST(a_tap_is_one_tile_before_and_after_the_keyboard_is_learned)
{
    Keyboard keyboard;

    keyboard_open(&keyboard, timings[_i], NULL);
    for (int round = 0; round < 2; round++) {
        keyboard_clear_counts(&keyboard);
        keyboard_tap(&keyboard, 'w');
        keyboard_wait(&keyboard, 3000);
        keyboard_tap(&keyboard, 'a');
        keyboard_wait(&keyboard, 3000);
        ck_assert_double_eq_tol(keyboard.walked_tiles, 1, 0.001);
        ck_assert_double_eq_tol(keyboard.strafed_tiles, -1, 0.001);
        keyboard_hold(&keyboard, 'j', 20);
        keyboard_wait(&keyboard, 1000);
    }
    keyboard_close(&keyboard);
}
END_TEST

START_TEST(a_step_and_then_a_turn_do_not_run_away)
{
    Keyboard keyboard;

    keyboard_open(&keyboard, GNOME_TIMING, NULL);
    keyboard_tap(&keyboard, 'w');
    keyboard_wait(&keyboard, 50 + 50 * _i);
    keyboard_tap(&keyboard, KEY_ARROW_RIGHT);
    keyboard_wait(&keyboard, 1000);
    ck_assert(controls_are_idle(&keyboard.controls));
    ck_assert_double_eq_tol(keyboard.walked_tiles, 1, 0.001);
    keyboard_close(&keyboard);
}
END_TEST

static const int tap_gaps_ms[] = {70, 90, 110, 130, 200, 350, 500, 660, 1500};

START_TEST(six_taps_are_a_right_angle_at_any_pace)
{
    Keyboard keyboard;

    keyboard_open(&keyboard, GNOME_TIMING, NULL);
    for (int i = 0; i < 6; i++) {
        keyboard_tap(&keyboard, KEY_ARROW_RIGHT);
        keyboard_wait(&keyboard, tap_gaps_ms[_i]);
    }
    keyboard_wait(&keyboard, 1000);
    ck_assert_double_eq_tol(keyboard_facing_degrees(&keyboard), 90, 0.01);
    keyboard_close(&keyboard);
}
END_TEST

static const struct {
    const char *map;
    double degrees; /* at which the second tap stops */
} stops[] = {
    {.map = "e = enemy sentry facing=east\ngrid\n>.......\n........\n.....e..\n", .degrees = 21.8},
    {.map = ">....#.\n.....#.\n.....D.\n.....#.\n", .degrees = 21.8},
    {.map = ">....###\n.....###\n........\n.....###\n", .degrees = 21.8},
};

START_TEST(a_tap_stops_on_an_enemy_or_a_doorway_and_the_next_makes_that_up)
{
    const double expected[] = {15, stops[_i].degrees, 45};
    Keyboard keyboard;

    keyboard_open(&keyboard, GNOME_TIMING, stops[_i].map);
    for (int i = 0; i < COUNT_OF(expected); i++) {
        keyboard_tap(&keyboard, KEY_ARROW_RIGHT);
        keyboard_wait(&keyboard, 400);
        ck_assert_double_eq_tol(keyboard_facing_degrees(&keyboard), expected[i], 0.5);
    }
    keyboard_close(&keyboard);
}
END_TEST

START_TEST(a_held_walk_never_stands_still_and_stops_in_time)
{
    Keyboard keyboard;

    keyboard_open(&keyboard, timings[_i], NULL);
    keyboard_hold(&keyboard, 'w', 20);
    ck_assert_int_eq(keyboard.standing_ticks, 0);
    ck_assert_int_eq(keyboard.last.forward, SPEED_WALK);

    const int last_repeat_ms = keyboard.now_ms;
    keyboard_wait(&keyboard, 2000);
    ck_assert_int_le(keyboard.last_move_ms - last_repeat_ms, 2 * timings[_i].period_ms + 50);
    ck_assert(controls_are_idle(&keyboard.controls));
    keyboard_close(&keyboard);
}
END_TEST

START_TEST(a_held_turn_is_steady_from_its_first_repeat_at_any_key_rate)
{
    Keyboard keyboard;

    keyboard_open(&keyboard, timings[_i], NULL);
    keyboard_hold(&keyboard, 'l', 1);
    keyboard_clear_counts(&keyboard);
    keyboard_repeat(&keyboard, 'l', 2);
    ck_assert_int_eq(keyboard.still_ticks, 0);

    const int start_ms = keyboard.now_ms;
    keyboard_clear_counts(&keyboard);
    keyboard_repeat(&keyboard, 'l', 3000 / timings[_i].period_ms);
    ck_assert_int_eq(keyboard.still_ticks, 0);
    ck_assert_double_eq_tol(keyboard.turned_degrees * 1000 / (keyboard.now_ms - start_ms), 135, 2);
    keyboard_close(&keyboard);
}
END_TEST

START_TEST(repeats_that_come_in_bunches_still_make_a_smooth_hold)
{
    static const Key keys[] = {'w', 'l'};
    Keyboard keyboard;

    keyboard_open(&keyboard, bunched_timings[_i], NULL);
    for (int i = 0; i < COUNT_OF(keys); i++) {
        keyboard_hold(&keyboard, keys[i], 1);
        keyboard_clear_counts(&keyboard);
        keyboard_repeat(&keyboard, keys[i], 30);
        ck_assert_int_eq(keys[i] == 'w' ? keyboard.standing_ticks : keyboard.still_ticks, 0);

        const int last_repeat_ms = keyboard.now_ms;
        keyboard_wait(&keyboard, 2000);
        ck_assert_int_le(keyboard.last_move_ms - last_repeat_ms, 380);
    }
    keyboard_close(&keyboard);
}
END_TEST

START_TEST(a_hundred_presses_after_a_stall_do_not_run_away)
{
    Keyboard keyboard;

    keyboard_open(&keyboard, GNOME_TIMING, NULL);
    for (int i = 0; i < 100; i++)
        keyboard_tap(&keyboard, 'w');
    keyboard_wait(&keyboard, 5000);
    ck_assert(keyboard.walked_tiles > 0 && keyboard.walked_tiles < 2.01);
    for (int i = 0; i < 100; i++)
        keyboard_tap(&keyboard, 'l');
    keyboard_wait(&keyboard, 5000);
    ck_assert(keyboard.turned_degrees > 0 && keyboard.turned_degrees < 90.01);
    keyboard_close(&keyboard);
}
END_TEST

START_TEST(a_walk_that_a_turn_has_silenced_ends_within_two_tiles)
{
    Keyboard keyboard;

    keyboard_open(&keyboard, GNOME_TIMING, NULL);
    keyboard_hold(&keyboard, 'w', 10);
    keyboard_wait(&keyboard, 20);
    keyboard_clear_counts(&keyboard);
    keyboard_hold(&keyboard, 'l', 100);
    ck_assert(keyboard.walked_tiles > 0.5 && keyboard.walked_tiles < 2);
    ck_assert_int_eq(keyboard.last.forward, 0);
    keyboard_close(&keyboard);
}
END_TEST

static const char stoker_ahead[] = "s = enemy stoker facing=west\ngrid\n"
                                   ".......\n.......\n>.....s\n.......\n.......\n";

static bool has_fireball(const Game *game)
{
    for (int i = 0; i < GAME_MAX_PROJECTILES; i++) {
        if (game->projectiles[i].ticks_left > 0 && game->projectiles[i].kind == PROJECTILE_FIREBALL)
            return true;
    }
    return false;
}

START_TEST(one_tap_dodges_a_fireball)
{
    const bool dodges = _i == 1;
    Keyboard keyboard;

    keyboard_open(&keyboard, GNOME_TIMING, stoker_ahead);
    for (int i = 0; i < 500 && !has_fireball(&keyboard.game.game); i++)
        keyboard_wait(&keyboard, 20);
    ck_assert(has_fireball(&keyboard.game.game));
    keyboard.game.game.enemies[0].state = ENEMY_DEAD;
    keyboard_wait(&keyboard, 250);
    if (dodges)
        keyboard_tap(&keyboard, 'd');
    keyboard_wait(&keyboard, 3000);
    ck_assert_int_eq(keyboard_player(&keyboard)->inventory.health == 100, dodges);
    keyboard_close(&keyboard);
}
END_TEST

START_TEST(firing_does_not_stop_a_held_sidestep_which_is_shown_and_ends_by_itself)
{
    Keyboard keyboard;

    keyboard_open(&keyboard, GNOME_TIMING, NULL);
    keyboard_hold(&keyboard, 'd', 10);
    for (int i = 0; i < 4; i++) {
        keyboard_tap(&keyboard, ' ');
        keyboard_wait(&keyboard, 400);
        ck_assert_int_eq(keyboard.last.strafe, SPEED_WALK);
        ck_assert_uint_eq(controls_ongoing(&keyboard.controls), action_bit(ACTION_STRAFE_RIGHT));
    }
    keyboard_wait(&keyboard, 300);
    ck_assert(keyboard.last.strafe == 0 && controls_ongoing(&keyboard.controls) == 0);
    keyboard_close(&keyboard);
}
END_TEST

START_TEST(a_turn_does_not_stop_held_fire_at_an_enemy)
{
    Keyboard keyboard;

    keyboard_open(&keyboard, GNOME_TIMING, "c = enemy castellan\ngrid\n>..c\n");
    keyboard_hold(&keyboard, ' ', 5);
    keyboard_tap(&keyboard, KEY_ARROW_RIGHT);
    keyboard_wait(&keyboard, 400);
    ck_assert(keyboard.last.fire);
    ck_assert_uint_eq(controls_ongoing(&keyboard.controls), action_bit(ACTION_FIRE));
    keyboard_wait(&keyboard, 400);
    ck_assert(!keyboard.last.fire);
    keyboard_close(&keyboard);
}
END_TEST

START_TEST(a_held_toggle_is_told_from_quick_taps)
{
    Keyboard keyboard;

    keyboard_open(&keyboard, GNOME_TIMING, NULL);
    for (int i = 0; i < 5; i++) {
        keyboard_tap(&keyboard, 'v');
        ck_assert(!key_repeat_is_streaming(&keyboard.controls.repeat));
        keyboard_wait(&keyboard, 60);
    }
    keyboard_hold(&keyboard, 'p', 3);
    ck_assert(key_repeat_is_streaming(&keyboard.controls.repeat));
    keyboard_close(&keyboard);
}
END_TEST

START_TEST(after_any_keys_at_all_everything_stops_within_a_second)
{
    static const Key keys[] = {'w', 's', 'a', 'd', 'j', 'l', 'x', ' ', 'e', 'z', '2'};
    Rng rng = {(uint64_t)_i + 1};
    Keyboard keyboard;

    keyboard_open(&keyboard, timings[_i], NULL);
    for (int round = 0; round < 20; round++) {
        for (int i = 0; i < 4; i++) {
            keyboard_wait(&keyboard, rng_below(&rng, 200));
            keyboard_hold(&keyboard, keys[rng_below(&rng, COUNT_OF(keys))], rng_below(&rng, 8));
        }
        keyboard_wait(&keyboard, 1000);
        ck_assert(controls_are_idle(&keyboard.controls));
    }
    keyboard_close(&keyboard);
}
END_TEST

TEST_SUITE("tapped_keys", cases)
{
    ADD_FOR_EACH(cases, a_tap_is_one_tile_before_and_after_the_keyboard_is_learned, timings);
    tcase_add_loop_test(cases, a_step_and_then_a_turn_do_not_run_away, 0, 10);
    ADD_FOR_EACH(cases, six_taps_are_a_right_angle_at_any_pace, tap_gaps_ms);
    ADD_FOR_EACH(cases, a_tap_stops_on_an_enemy_or_a_doorway_and_the_next_makes_that_up, stops);
    ADD_FOR_EACH(cases, a_held_walk_never_stands_still_and_stops_in_time, timings);
    ADD_FOR_EACH(cases, a_held_turn_is_steady_from_its_first_repeat_at_any_key_rate, timings);
    ADD_FOR_EACH(cases, repeats_that_come_in_bunches_still_make_a_smooth_hold, bunched_timings);
    tcase_add_test(cases, a_hundred_presses_after_a_stall_do_not_run_away);
    tcase_add_test(cases, a_walk_that_a_turn_has_silenced_ends_within_two_tiles);
    tcase_add_loop_test(cases, one_tap_dodges_a_fireball, 0, 2);
    tcase_add_test(cases, firing_does_not_stop_a_held_sidestep_which_is_shown_and_ends_by_itself);
    tcase_add_test(cases, a_turn_does_not_stop_held_fire_at_an_enemy);
    tcase_add_test(cases, a_held_toggle_is_told_from_quick_taps);
    ADD_FOR_EACH(cases, after_any_keys_at_all_everything_stops_within_a_second, timings);
}
