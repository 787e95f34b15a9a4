/* Recording a player, and watching the recording from the board. */
#include "unit/screens/frontend_fixture.h"

#include "screens/play/map_screen.h"
#include "session/sources/replay_source.h"

static void clear_two_floors_and_watch(TestUi *ui)
{
    ui_open(ui, ui_write_two_floors(), ROLE_PLAYER);
    ui_tick(ui, 1000);
    ui_walk_on(ui);
    ui_choose(ui, "Go down");
    ui_walk_on(ui);
    ui_choose(ui, "Go on");
    ui_choose(ui, "Best scores");
    ui_choose(ui, " 1 ");
    ck_assert_int_eq(ui->frontend.flow.session.role, ROLE_REPLAY);
}

static int tick_of(const TestUi *ui)
{
    return ui->frontend.flow.session.source.replay->playback.cursor.tick;
}

START_TEST(the_viewer_pauses_changes_speed_seeks_and_shows_the_map)
{
    static const struct {
        Key key;
        int tick; /* after eight more ticks of the clock */
    } steps[] = {
        {KEY_ARROW_UP, 16},     {KEY_ARROW_DOWN, 24}, {KEY_ARROW_DOWN, 28}, {' ', 28},
        {KEY_ARROW_RIGHT, 528}, {KEY_ARROW_LEFT, 28}, {KEY_ARROW_LEFT, 0},  {' ', 4},
        {KEY_TAB, 8},
    };
    TestUi ui;

    clear_two_floors_and_watch(&ui);
    for (int i = 0; i < COUNT_OF(steps); i++) {
        ui_tap(&ui, steps[i].key);
        ui_tick(&ui, 8);
        ck_assert_int_eq(tick_of(&ui), steps[i].tick);
    }
    ck_assert(ui_is_on(&ui, &map_screen));
    ui_tap(&ui, ']');
    ck_assert_int_eq(ui_run(&ui)->floor, 2);
    ui_close(&ui);
}
END_TEST

START_TEST(a_replay_rests_at_its_end_and_saves_and_scores_nothing)
{
    TestUi ui;

    clear_two_floors_and_watch(&ui);

    const char *log = fixture_read("dimhall/scores.log");
    ui_tick(&ui, 9999);
    ck_assert(!frontend_wants_ticks(&ui.frontend) && ui_run(&ui)->game.phase == PHASE_WON);
    ck_assert_int_eq(run_player(ui_run(&ui))->inventory.score, 10200);
    ck_assert(!file_exists("dimhall/autosave-1"));
    ck_assert_str_eq(fixture_read("dimhall/scores.log"), log);
    ui_close(&ui);
}
END_TEST

/* The mouse moves in every other tick, and a key goes down eight times a second. */
START_TEST(a_frantic_player_who_is_watched_takes_under_ten_kilobytes_a_minute)
{
    enum { TICKS = SECONDS_PER_MINUTE * GAME_TICKS_PER_SECOND };
    Rng rng = {.state = 1};
    int col = UI_COLS / 2;
    TestUi ui;

    ui_open(&ui, fixture_write("m", "grid\n>.......\n........\n........\n"), ROLE_PLAYER);
    frontend_fit_controls(&ui.frontend, false);
    ui.frontend.settings.values[SETTING_MOUSE] = true;
    ui.frontend.flow.session.recorder.is_live = true;

    const int64_t before = ui_run(&ui)->recording.size;
    for (int tick = 0; tick < TICKS; tick++) {
        const Key key = (Key) "wasd "[rng_below(&rng, 5)];

        col = int_clamp(col + rng_below(&rng, 7) - 3, 0, UI_COLS - 1);
        if (tick % 2 == 0)
            frontend_event(
                &ui.frontend,
                &(Event){.kind = EVENT_MOUSE, .mouse = {.phase = MOUSE_MOVED, .col = col}},
                tick * GAME_TICK);
        if (tick % 6 == 0)
            frontend_event(&ui.frontend, &(Event){.kind = EVENT_KEY, .key = {.key = key}},
                           tick * GAME_TICK);
        ui_tick(&ui, 1);
    }
    session_mark_recording(&ui.frontend.flow.session);
    ck_assert_int_eq(ui_run(&ui)->game.ticks, TICKS);
    ck_assert_int_lt(ui_run(&ui)->recording.size - before, 10000);
    ui_close(&ui);
}
END_TEST

TEST_SUITE("spectator_keys", cases)
{
    tcase_add_test(cases, the_viewer_pauses_changes_speed_seeks_and_shows_the_map);
    tcase_add_test(cases, a_replay_rests_at_its_end_and_saves_and_scores_nothing);
    tcase_add_test(cases, a_frantic_player_who_is_watched_takes_under_ten_kilobytes_a_minute);
}
