/* What the player is told of a tick's events. */
#include "unit/screens/frontend_fixture.h"

#include "game/multiplayer.h"

START_TEST(a_kill_stops_time_and_a_wound_is_marked_where_it_came_from)
{
    TestUi ui;
    const HudMessages *messages = &ui.frontend.hud.messages;

    ui_open(&ui, fixture_write("m", "h = enemy hound facing=east\ngrid\nh.>.h\n"), ROLE_PLAYER);
    ui_tap(&ui, ' ');
    ui_tick(&ui, 1);
    ck_assert_int_eq(ui_run(&ui)->game.stats.kills, 1);
    ck_assert_int_gt(event_feedback_take_hit_stop(&ui.frontend.feedback), 0);
    for (int i = 0; i < 1000 && !hud_messages_has_hurt_mark(messages); i++)
        ui_tick(&ui, 1);
    ck_assert(hud_messages_has_hurt_mark(messages) &&
              event_feedback_take_bell(&ui.frontend.feedback));
    for (const HudMark *mark = messages->marks; mark < messages->marks + HUD_MAX_MARKS; mark++)
        ck_assert(mark->kind != GAME_EVENT_PLAYER_HURT ||
                  mark->source.x < run_player(ui_run(&ui))->position.x);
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
    ui_tap(&ui, KEY_TAB);
    game->acting_seat = 1;
    game_emit(game, GAME_EVENT_PLAYER_HURT, vec_of(1.5, 0.5), 9);
    game_emit(game, GAME_EVENT_ALERT, vec_of(18.5, 0.5), ENEMY_SENTRY);
    event_feedback_after_tick(&ui.frontend.feedback);
    ck_assert(ui.frontend.hud.shows[OVERLAY_MAP]);
    game_emit(game, GAME_EVENT_ALERT, vec_of(4.5, 0.5), ENEMY_SENTRY);
    event_feedback_after_tick(&ui.frontend.feedback);
    ck_assert(!ui.frontend.hud.shows[OVERLAY_MAP]);
    ui_close(&ui);
}
END_TEST

TEST_SUITE("event_feedback", cases)
{
    tcase_add_test(cases, a_kill_stops_time_and_a_wound_is_marked_where_it_came_from);
    tcase_add_test(cases, in_a_room_only_a_near_enemy_puts_the_map_away);
}
