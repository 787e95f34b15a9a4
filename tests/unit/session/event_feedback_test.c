/* What the player is told of a tick's events. */
#include "unit/screens/frontend_fixture.h"

#include "game/multiplayer.h"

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

START_TEST(a_hint_does_not_replace_the_story_which_stays_until_it_can_have_been_read)
{
    TestUi ui;
    const HudNote *notes = ui.frontend.flow.hud.messages.notes;

    ui_open(&ui,
            fixture_write("m",
                          "story = Eleven words of story, which take some four seconds to read.\n"
                          "1 = note {how-to-walk}\ngrid\n>1...\n"),
            ROLE_PLAYER);
    ui_send_key(&ui, 'w', KEY_PRESSED);
    ui_tick(&ui, 4 * GAME_TICKS_PER_SECOND);
    ck_assert_int_gt(notes[NOTE_STORY].ticks_left, 0);
    ASSERT_CONTAINS(notes[NOTE_HINT].text, "Hold W to walk");
    frontend_fit_controls(&ui.frontend, false);
    ASSERT_CONTAINS(notes[NOTE_HINT].text, "Tap W to step");
    ui_close(&ui);
}
END_TEST

TEST_SUITE("event_feedback", cases)
{
    tcase_add_test(cases,
                   a_hint_does_not_replace_the_story_which_stays_until_it_can_have_been_read);
    tcase_add_test(cases, a_kill_stops_time_and_a_wound_is_marked_where_it_came_from);
    tcase_add_test(cases, in_a_room_only_a_near_enemy_puts_the_map_away);
}
