/* What the player is told of a tick's events. */
#include "unit/screens/frontend_fixture.h"

#include "game/multiplayer.h"

#include <sys/stat.h>

START_TEST(a_kill_stops_time_and_a_wound_is_marked_where_it_came_from)
{
    TestUi ui;
    const Cues *cues = &ui.frontend.flow.hud.messages.cues;

    ui_open(&ui, fixture_write("m", "h = enemy hound facing=east\ngrid\nh.>.h\n"), ROLE_PLAYER);
    ui_tap(&ui, ' ');
    ui_tick(&ui, 1);
    ck_assert_int_eq(ui_run(&ui)->game.stats.kills, 1);
    ck_assert_int_gt(event_feedback_take_hit_stop(&ui.frontend.feedback), 0);
    for (int i = 0; i < 1000 && !cues_show(cues, CUE_WOUND); i++)
        ui_tick(&ui, 1);
    ck_assert(cues_show(cues, CUE_WOUND) && event_feedback_take_bell(&ui.frontend.feedback));
    for (const Cue *mark = cues->marks; mark < cues->marks + MAX_CUES; mark++)
        ck_assert(mark->kind != CUE_WOUND || mark->source.x < run_player(ui_run(&ui))->position.x);
    ui_close(&ui);
}
END_TEST

START_TEST(in_a_room_only_a_near_enemy_puts_the_map_away)
{
    TestUi ui;

    ui_open(&ui, fixture_write("m", ">....................\n"), ROLE_PLAYER);

    Game *game = &ui_run(&ui)->game;
    multiplayer_begin(game, GAME_COOP);
    multiplayer_enter(game, 0);
    game->acting_seat = 1;
    game_emit(game, GAME_EVENT_PLAYER_HURT, vec_of(1.5, 0.5), 9);
    game_emit(game, GAME_EVENT_ALERT, vec_of(18.5, 0.5), ENEMY_SENTRY);
    event_feedback_after_tick(&ui.frontend.feedback, &(Command){0});
    ck_assert(!event_feedback_take_wants_view(&ui.frontend.feedback));
    game_emit(game, GAME_EVENT_ALERT, vec_of(4.5, 0.5), ENEMY_SENTRY);
    event_feedback_after_tick(&ui.frontend.feedback, &(Command){0});
    ck_assert(event_feedback_take_wants_view(&ui.frontend.feedback));
    ui_close(&ui);
}
END_TEST

START_TEST(the_story_waits_for_the_first_move_and_is_then_on_the_pause_screen)
{
    TestUi ui;
    const HudNote *notes = ui.frontend.flow.hud.messages.notes;

    ui_open(&ui, fixture_write("m", "story = A tale.\n1 = note {how-to-walk}\ngrid\n1...\n>...\n"),
            ROLE_PLAYER);
    ui_run(&ui)->game.players[0].position = vec_of(0.5, 0.5);
    ui_tick(&ui, 1000);
    ASSERT_CONTAINS(ui_screen_text(&ui), "A tale.");
    ui_tap(&ui, 'w');
    ui_tick(&ui, 1);
    ck_assert_ptr_null(strstr(ui_screen_text(&ui), "A tale."));
    ASSERT_CONTAINS(ui_screen_text(&ui), "Hold W to walk");
    frontend_fit_controls(&ui.frontend, false);
    ASSERT_CONTAINS(notes[NOTE_HINT].text, "Tap W to step");
    ui_tap(&ui, 'p');
    ASSERT_CONTAINS(ui_menu_text(&ui), "A tale.");
    ASSERT_CONTAINS(ui_menu_text(&ui), "Tap W to step");
    ui_close(&ui);
}
END_TEST

START_TEST(the_story_gives_way_to_an_enemy)
{
    TestUi ui;

    ui_open(&ui, fixture_write("m", "story = A tale.\ns = enemy sentry facing=west\ngrid\n>...s\n"),
            ROLE_PLAYER);
    ASSERT_CONTAINS(ui_screen_text(&ui), "A tale.");
    for (int i = 0; i < 100 && !enemy_is_awake(&ui_run(&ui)->game.enemies[0]); i++)
        ui_tick(&ui, 1);
    ui_tick(&ui, 1);
    ck_assert_ptr_null(strstr(ui_screen_text(&ui), "A tale."));
    ui_close(&ui);
}
END_TEST

static void walk(TestUi *ui, Key key)
{
    ui_send_key(ui, key, KEY_PRESSED);
    ui_tick(ui, GAME_TICKS_PER_SECOND);
    ui_send_key(ui, key, KEY_RELEASED);
}

START_TEST(a_note_is_shown_once_on_each_floor_even_after_a_death)
{
    TestUi ui;
    const char *hint = ui.frontend.flow.hud.messages.notes[NOTE_HINT].text;

    ck_assert_int_eq(mkdir("two", 0700), 0);
    fixture_write("two/1.map", "1 = note One\n2 = note Two\nx = exit\ngrid\n>12....x\n");
    fixture_write("two/2.map", "1 = note Three\ngrid\n>1\n");
    ui_open(&ui, "two", ROLE_PLAYER);
    walk(&ui, 'w');
    walk(&ui, 's');
    ck_assert_str_eq(hint, "Two");
    game_flow_retry(&ui.frontend.flow);
    walk(&ui, 'w');
    ck_assert_str_eq(hint, "");
    ui_walk_on(&ui);
    game_flow_next_floor(&ui.frontend.flow);
    walk(&ui, 'w');
    ck_assert_str_eq(hint, "Three");
    ui_close(&ui);
}
END_TEST

static const struct {
    GameEventKind kind;
    int detail;
    const char *first, *later;
} lessons[] = {
    {GAME_EVENT_CANNOT_LIGHT, LIGHTING_NO_FLAME, "F opens it", "Your lantern is shuttered"},
    {GAME_EVENT_LAMP_LIT, LAMP_GREAT, "you will wake here", "The great lamp heals you"},
    {GAME_EVENT_PLAYER_HURT, 1, "X turns to face", ""},
    {GAME_EVENT_WIND_UP, ENEMY_SENTRY, "X turns to face", ""},
};

START_TEST(a_lesson_is_given_once)
{
    TestUi ui;
    const char *news = ui.frontend.flow.hud.messages.news;

    ui_open(&ui, fixture_write("m", "..>\n"), ROLE_PLAYER);
    game_emit(&ui_run(&ui)->game, lessons[_i].kind, vec_of(0.5, 0.5), lessons[_i].detail);
    event_feedback_after_tick(&ui.frontend.feedback, &(Command){0});
    ASSERT_CONTAINS(news, lessons[_i].first);
    hud_set_news(&ui.frontend.flow.hud, "");
    event_feedback_after_tick(&ui.frontend.feedback, &(Command){0});
    ck_assert_str_eq(news, lessons[_i].later);
    ui_close(&ui);
}
END_TEST

TEST_SUITE("event_feedback", cases)
{
    tcase_add_test(cases, the_story_waits_for_the_first_move_and_is_then_on_the_pause_screen);
    tcase_add_test(cases, the_story_gives_way_to_an_enemy);
    tcase_add_test(cases, a_note_is_shown_once_on_each_floor_even_after_a_death);
    ADD_FOR_EACH(cases, a_lesson_is_given_once, lessons);
    tcase_add_test(cases, a_kill_stops_time_and_a_wound_is_marked_where_it_came_from);
    tcase_add_test(cases, in_a_room_only_a_near_enemy_puts_the_map_away);
}
