/* A floor's goals, as the status bar and the map give them. */
#include "unit/screens/frontend_fixture.h"

#include "campaign/save_file.h"
#include "ui/goal_line.h"

static const char map[] = "goal = Tread both plates until-all=plates\n"
                          "GOAL =\tafter=3 Hold on\tUntil=plates  # from the first\n"
                          "goal = Get out\n"
                          "p = plate send=plates\n"
                          "L = lamp great\n"
                          "x = exit\n"
                          "grid\n"
                          ">..p...p...........L\n"
                          "###################x\n";

static void stand_at(TestUi *ui, double x)
{
    ui_run(ui)->game.players[0].position = vec_of(x, 0.5);
    ui_tick(ui, 1);
}

START_TEST(the_bar_counts_senders_then_seconds_then_great_lamps)
{
    TestUi ui;

    ui_open(&ui, fixture_write("m", map), ROLE_PLAYER);
    ASSERT_CONTAINS(ui_screen_text(&ui), "Tread both plates: 2 left");
    stand_at(&ui, 3.5);
    ASSERT_CONTAINS(ui_screen_text(&ui), "Tread both plates: 1 left");
    ui_tick(&ui, GAME_TICKS_PER_SECOND);
    stand_at(&ui, 7.5);
    ASSERT_CONTAINS(ui_screen_text(&ui), "Hold on: 2 s");
    frontend_take_text_change(&ui.frontend);
    ui_tick(&ui, GAME_TICKS_PER_SECOND);
    ck_assert(frontend_take_text_change(&ui.frontend));
    ASSERT_CONTAINS(ui_screen_text(&ui), "Hold on: 1 s");
    ui_tick(&ui, GAME_TICKS_PER_SECOND);
    ASSERT_CONTAINS(ui_screen_text(&ui), "Great lamps 1 left");
    stand_at(&ui, 18.5);
    ASSERT_CONTAINS(ui_screen_text(&ui), "Get out");
    ck_assert_ptr_null(strstr(ui_screen_text(&ui), "The stairs are open"));
    ui_close(&ui);
}
END_TEST

START_TEST(a_goal_and_its_clock_are_saved)
{
    char text[GOAL_LINE_CAPACITY];
    TestUi ui;
    Error error;

    ui_open(&ui, fixture_write("m", map), ROLE_PLAYER);
    stand_at(&ui, 3.5);
    stand_at(&ui, 7.5);
    ui_tick(&ui, GAME_TICKS_PER_SECOND);
    ck_assert(save_write(fixture_paths(), ui_run(&ui), "save", &error));
    ui_close(&ui);

    Run *run = save_read(fixture_paths(), "save", &error);
    ck_assert_msg(run != NULL, "%s", error.text);
    goal_line_describe(&run->game, text);
    ck_assert_str_eq(text, "Hold on: 2 s");
    run_free(run);
}
END_TEST

/* The legend has the mark once. */
static int count_marks(TestUi *ui)
{
    int count = -1;

    for (const char *at = ui_screen_text(ui); (at = strstr(at, "<>")) != NULL; at++)
        count++;
    return count;
}

START_TEST(the_map_marks_each_sender_that_is_left)
{
    TestUi ui;

    ui_open(&ui, fixture_write("m", map), ROLE_PLAYER);
    ui_tap(&ui, '\t');
    ck_assert_int_eq(count_marks(&ui), 2);
    stand_at(&ui, 3.5);
    ck_assert_int_eq(count_marks(&ui), 1);
    ui_close(&ui);
}
END_TEST

START_TEST(a_goal_that_is_off_the_map_is_marked_at_its_edge_on_every_side)
{
    enum { SIDE = 120 };
    static const TileCoord places[] = {{0, 60}, {119, 60}, {60, 0}, {60, 119}, {119, 119}};
    char text[SIDE * (SIDE + 1) + 100] =
        "dimhall-map 3\ngoal = Tread until=a\np = plate send=a\ngrid\n";
    char *grid = text + strlen(text);
    TestUi ui;

    for (int i = 0; i < SIDE * (SIDE + 1); i++)
        grid[i] = i % (SIDE + 1) == SIDE ? '\n' : '.';
    grid[60 * (SIDE + 1) + 60] = '>';
    grid[places[_i].y * (SIDE + 1) + places[_i].x] = 'p';
    ui_open(&ui, fixture_write("m", text), ROLE_PLAYER);
    ui_tap(&ui, '\t');
    for (int zoom = 0; zoom < 3; zoom++) {
        ck_assert_int_eq(count_marks(&ui), 1);
        ui_tap(&ui, '+');
    }
    ui_close(&ui);
}
END_TEST

TEST_SUITE("goal_line", cases)
{
    tcase_add_test(cases, the_bar_counts_senders_then_seconds_then_great_lamps);
    tcase_add_test(cases, a_goal_and_its_clock_are_saved);
    tcase_add_test(cases, the_map_marks_each_sender_that_is_left);
    tcase_add_loop_test(cases, a_goal_that_is_off_the_map_is_marked_at_its_edge_on_every_side, 0,
                        5);
}
