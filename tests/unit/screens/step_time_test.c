/* The clock that runs only while the player acts. */
#include "unit/screens/frontend_fixture.h"

#include "screens/play/result_screens.h"

#include <math.h>

static void open_in_step_time(TestUi *ui, const char *map, bool has_releases)
{
    ui_open(ui, fixture_write("m", map), ROLE_PLAYER);
    ui->frontend.settings.values[SETTING_TIME] = TIME_STEP;
    frontend_fit_controls(&ui->frontend, has_releases);
}

static const Key acts[] = {'w', 'd', KEY_ARROW_LEFT, 'x', ' ', 'e', 'z', '1'};

START_TEST(each_act_runs_the_clock_for_a_moment_and_nothing_else_does)
{
    TestUi ui;

    open_in_step_time(&ui, "h = enemy hound facing=west\ngrid\n>........h\n", false);
    ui_tap(&ui, 'i');
    ui_tick(&ui, 1000);
    ck_assert_int_eq(ui_run(&ui)->game.ticks, 0);

    ui_tap(&ui, acts[_i]);
    ui_tick(&ui, 1000);
    ck_assert_int_gt(ui_run(&ui)->game.ticks, 0);
    ck_assert_int_le(ui_run(&ui)->game.ticks, GAME_TICKS_PER_SECOND);
    ui_close(&ui);
}
END_TEST

START_TEST(the_clock_runs_for_as_long_as_the_wait_key_is_held)
{
    TestUi ui;

    open_in_step_time(&ui, ">..\n", true);
    ui_send_key(&ui, 'z', KEY_PRESSED);
    ui_tick(&ui, 500);
    ui_send_key(&ui, 'z', KEY_RELEASED);
    ui_tick(&ui, 500);
    ck_assert_int_eq(ui_run(&ui)->game.ticks, 500);
    ui_close(&ui);
}
END_TEST

START_TEST(a_quarter_turn_takes_a_tick_for_each_tap_and_a_half_turn_a_few_more)
{
    TestUi ui;

    open_in_step_time(&ui, "...\n.>.\n...\n", _i == 1);
    for (int tap = 1; tap <= 6; tap++) {
        ui_send_key_at(&ui, KEY_ARROW_RIGHT, KEY_PRESSED, tap * SECOND);
        ui_tick(&ui, 1000);
        ui_send_key_at(&ui, KEY_ARROW_RIGHT, KEY_RELEASED, tap * SECOND);
    }
    ck_assert_double_eq_tol(ui_facing_degrees(&ui), 90, 0.5);
    ck_assert_int_eq(ui_run(&ui)->game.ticks, 6);

    ui_tap(&ui, 'x');
    ui_tick(&ui, 4);
    ck_assert_double_eq_tol(fabs(ui_facing_degrees(&ui)), 180, 0.5);
    ui_tick(&ui, 5);
    ck_assert_double_eq_tol(ui_facing_degrees(&ui), -90, 0.5);
    ck_assert(!frontend_wants_ticks(&ui.frontend));
    ui_close(&ui);
}
END_TEST

START_TEST(a_held_turn_key_is_as_cheap_as_taps_and_no_faster_than_the_eye)
{
    const bool has_releases = _i == 1;
    TestUi ui;

    open_in_step_time(&ui, "...\n.>.\n...\n", has_releases);
    ui_send_key_at(&ui, KEY_ARROW_RIGHT, KEY_PRESSED, SECOND);
    for (int ms = 1500; ms < 2200; ms += 30) {
        ui_send_key_at(&ui, KEY_ARROW_RIGHT, has_releases ? KEY_REPEATED : KEY_PRESSED,
                       MILLISECONDS(ms));
        ui_tick(&ui, 2);
    }
    ck_assert_double_eq_tol(ui_facing_degrees(&ui), 135, 20);
    ck_assert_double_eq_tol(ui_facing_degrees(&ui), 15 * ui_run(&ui)->game.ticks, 0.5);
    ui_close(&ui);
}
END_TEST

START_TEST(a_turn_is_smooth_while_another_key_runs_the_clock)
{
    TestUi ui;

    open_in_step_time(&ui, "...\n.>.\n...\n", true);
    ui_send_key(&ui, 'w', KEY_PRESSED);
    ui_send_key(&ui, KEY_ARROW_RIGHT, KEY_PRESSED);
    ui_tick(&ui, 15);
    ck_assert_double_eq_tol(ui_facing_degrees(&ui), 34.5, 0.5);
    ui_close(&ui);
}
END_TEST

START_TEST(a_death_plays_out_by_itself)
{
    TestUi ui;

    open_in_step_time(&ui, ">..\n", false);
    ui_run(&ui)->game.players[0].inventory.health = 0;
    ui_tick(&ui, 1000);
    ck_assert(ui_is_on(&ui, &death_screen));
    ui_close(&ui);
}
END_TEST

START_TEST(a_run_remembers_step_time_after_it_has_been_turned_off)
{
    const bool uses_step_time = _i == 1;
    TestUi ui;

    open_in_step_time(&ui, "x = exit\ngrid\n>....x\n", true);
    if (uses_step_time) {
        ui_tap(&ui, 'w');
        ui_tick(&ui, 10);
    }
    ui.frontend.settings.values[SETTING_TIME] = TIME_REAL;
    ui_walk_on(&ui);
    ck_assert(ui_is_on(&ui, &tally_screen));
    ck_assert_int_eq(ui_run(&ui)->used_step_time, uses_step_time);
    ui_close(&ui);
}
END_TEST

TEST_SUITE("step_time", cases)
{
    ADD_FOR_EACH(cases, each_act_runs_the_clock_for_a_moment_and_nothing_else_does, acts);
    tcase_add_test(cases, the_clock_runs_for_as_long_as_the_wait_key_is_held);
    tcase_add_loop_test(cases, a_quarter_turn_takes_a_tick_for_each_tap_and_a_half_turn_a_few_more,
                        0, 2);
    tcase_add_loop_test(cases, a_held_turn_key_is_as_cheap_as_taps_and_no_faster_than_the_eye, 0,
                        2);
    tcase_add_test(cases, a_turn_is_smooth_while_another_key_runs_the_clock);
    tcase_add_test(cases, a_death_plays_out_by_itself);
    tcase_add_loop_test(cases, a_run_remembers_step_time_after_it_has_been_turned_off, 0, 2);
}
