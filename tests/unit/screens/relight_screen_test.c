/* The ending, and the lamps that a run remembers for it. */
#include "unit/screens/frontend_fixture.h"

#include "campaign/save_file.h"
#include "screens/play/relight_screen.h"
#include "screens/play/result_screens.h"

#include <sys/stat.h>

/* On each floor the walk passes the second lamp, which is a brazier, and not the first. */
static void play_to_the_last_tally(TestUi *ui)
{
    static const char floor[] =
        "l = lamp small\nb = lamp brazier\nx = exit\ngrid\nl#.b..#\n##>...x\n";

    ck_assert_int_eq(mkdir("two", 0700), 0);
    fixture_write("two/1.map", floor);
    fixture_write("two/2.map", floor);
    ui_open(ui, "two", ROLE_PLAYER);
    ui_walk_on(ui);
    ui_choose(ui, "Go down");
    ui_walk_on(ui);
}

START_TEST(the_lamps_of_earlier_floors_are_remembered_through_a_save)
{
    TestUi ui;
    Error error;

    play_to_the_last_tally(&ui);
    ck_assert(save_write(fixture_paths(), ui_run(&ui), "save", &error));

    Run *run = save_read(fixture_paths(), "save", &error);
    for (int floor = 1; floor <= 2; floor++)
        ck_assert(!run_has_lit_lamp(run, floor, 0) && run_has_lit_lamp(run, floor, 1));
    run_free(run);
    ui_close(&ui);
}
END_TEST

START_TEST(the_ending_runs_by_itself_or_is_skipped_a_floor_at_a_time)
{
    const bool skips = _i == 1;
    TestUi ui;

    play_to_the_last_tally(&ui);
    ui_choose(&ui, "Go on");
    for (int floor = 0; floor < 2; floor++) {
        ck_assert(ui_is_on(&ui, &relight_screen));
        if (skips)
            ui_tap(&ui, KEY_RETURN);
        else
            ui_tick(&ui, 3 * GAME_TICKS_PER_SECOND);
    }
    ck_assert(ui_is_on(&ui, &ending_screen));
    ui_close(&ui);
}
END_TEST

TEST_SUITE("relight_screen", cases)
{
    tcase_add_test(cases, the_lamps_of_earlier_floors_are_remembered_through_a_save);
    tcase_add_loop_test(cases, the_ending_runs_by_itself_or_is_skipped_a_floor_at_a_time, 0, 2);
}
