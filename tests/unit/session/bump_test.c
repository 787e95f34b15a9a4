/* The mark that says why a key moves nobody. */
#include "unit/screens/frontend_fixture.h"

static const char wide[] = "............\n>...........\n";

static const struct {
    const char *map;
    int degrees;
    Key key;
    const char *mark; /* NULL for none */
} walks[] = {
    {.map = ">#\n", .key = 'w', .mark = "^ blocked ^"},
    {.map = ">.\n", .key = 's', .mark = "v blocked v"},
    {.map = ">.\n", .key = 'd', .mark = "blocked >>"},
    {.map = "b = prop barrel\ngrid\n>b.\n", .key = 'w', .mark = "^ blocked ^"},
    {.map = wide, .degrees = 75, .key = 'w', .mark = "^ blocked ^"},
    {.map = wide, .degrees = 60, .key = 'w'},
    {.map = wide, .degrees = 15, .key = 'w'},
    {.map = ">D........\n", .key = 'w'},
    {.map = "dimhall-map 3\ngrid\n>..\nfloors\n4..\nceilings\n888\n", .key = 'w'},
};

START_TEST(a_wall_that_stops_a_walk_is_marked_but_not_a_slide_a_door_or_a_drop)
{
    bool was_marked = false;
    TestUi ui;

    ui_open(&ui, fixture_write("m", walks[_i].map), ROLE_PLAYER);
    ui_run(&ui)->game.players[0].facing = (Angle)walks[_i].degrees * ANGLE_DEGREES(1);
    ui_send_key(&ui, walks[_i].key, KEY_PRESSED);
    for (int tick = 0; tick < GAME_TICKS_PER_SECOND; tick++) {
        ui_tick(&ui, 1);
        was_marked |= cues_show(&ui.frontend.flow.hud.messages.cues, CUE_BUMP);
    }
    ck_assert_int_eq(was_marked, walks[_i].mark != NULL);
    if (was_marked)
        ASSERT_CONTAINS(ui_screen_text(&ui), walks[_i].mark);
    ui_close(&ui);
}
END_TEST

START_TEST(in_step_time_the_mark_waits_with_the_clock_and_goes_with_a_turn)
{
    TestUi ui;

    ui_open(&ui, fixture_write("m", ">#\n"), ROLE_PLAYER);
    ui.frontend.settings.values[SETTING_TIME] = TIME_STEP;
    frontend_fit_controls(&ui.frontend, false);
    ui_tap(&ui, 'w');
    ui_tick(&ui, 1000);
    ASSERT_CONTAINS(ui_screen_text(&ui), "blocked");
    ui_tap(&ui, KEY_ARROW_LEFT);
    ui_tick(&ui, 1000);
    ck_assert_ptr_null(strstr(ui_screen_text(&ui), "blocked"));
    ui_close(&ui);
}
END_TEST

TEST_SUITE("bump", cases)
{
    ADD_FOR_EACH(cases, a_wall_that_stops_a_walk_is_marked_but_not_a_slide_a_door_or_a_drop, walks);
    tcase_add_test(cases, in_step_time_the_mark_waits_with_the_clock_and_goes_with_a_turn);
}
