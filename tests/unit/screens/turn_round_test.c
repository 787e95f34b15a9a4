/* The key that faces the latest warning. */
#include "unit/screens/frontend_fixture.h"

#include <math.h>

static const char hall[] = ".......\n.......\n.......\n...>...\n.......\n.......\n.......\n";

/* Tells of an event so many tiles south of the player, who faces east. */
static void warn_from_south(TestUi *ui, GameEventKind kind, double tiles)
{
    Game *game = &ui_run(ui)->game;

    game->event_count = 0;
    game_emit(game, kind, vec_of(3.5, 3.5 + tiles), 0);
    event_feedback_after_tick(&ui->frontend.feedback, &(Command){0});
}

static double degrees_after_key(TestUi *ui)
{
    ui_tap(ui, 'x');
    ui_tick(ui, 20);
    return ui_facing_degrees(ui);
}

static const GameEventKind warnings[] = {
    GAME_EVENT_PLAYER_HURT, GAME_EVENT_WIND_UP,  GAME_EVENT_ALERT,        GAME_EVENT_ENEMY_SHOT,
    GAME_EVENT_DOOR_OPEN,   GAME_EVENT_LAMP_OUT, GAME_EVENT_REINFORCEMENT};

START_TEST(the_key_faces_any_warning_and_then_turns_round)
{
    TestUi ui;

    ui_open(&ui, fixture_write("m", hall), ROLE_PLAYER);
    warn_from_south(&ui, warnings[_i], 3);
    ck_assert_double_eq_tol(degrees_after_key(&ui), 90, 0.5);
    ck_assert_double_eq_tol(degrees_after_key(&ui), -90, 0.5);
    ui_close(&ui);
}
END_TEST

/* The first comes from the south, and the second from the north. */
static const struct {
    GameEventKind first, second;
    double degrees;
} pairs[] = {
    {GAME_EVENT_PLAYER_HURT, GAME_EVENT_WIND_UP, -90},
    {GAME_EVENT_DOOR_OPEN, GAME_EVENT_LAMP_OUT, -90},
    {GAME_EVENT_PLAYER_HURT, GAME_EVENT_DOOR_SHUT, 90},
    {GAME_EVENT_PLAYER_HURT, GAME_EVENT_PLAYER_ATTACK, 90},
};

START_TEST(the_latest_wins_but_for_a_noise_while_a_threat_is_marked)
{
    TestUi ui;

    ui_open(&ui, fixture_write("m", hall), ROLE_PLAYER);
    warn_from_south(&ui, pairs[_i].first, 3);
    warn_from_south(&ui, pairs[_i].second, -3);
    ck_assert_double_eq_tol(degrees_after_key(&ui), pairs[_i].degrees, 0.5);
    ui_close(&ui);
}
END_TEST

START_TEST(an_enemy_that_takes_aim_at_the_edge_of_the_view_is_faced_too)
{
    TestUi ui;

    ui_open(&ui, fixture_write("m", hall), ROLE_PLAYER);
    ui_run(&ui)->game.players[0].facing = ANGLE_DEGREES(70);
    warn_from_south(&ui, GAME_EVENT_WIND_UP, 3);
    ck_assert_double_eq_tol(degrees_after_key(&ui), 90, 0.5);
    ui_close(&ui);
}
END_TEST

START_TEST(a_warning_from_dead_ahead_is_fled_from_or_after_a_dodge_faced)
{
    const bool dodges = _i == 1;
    TestUi ui;

    ui_open(&ui, fixture_write("m", hall), ROLE_PLAYER);
    ui_run(&ui)->game.players[0].facing = ANGLE_QUARTER;
    warn_from_south(&ui, GAME_EVENT_WIND_UP, 1);
    if (dodges)
        ui_run(&ui)->game.players[0].position = vec_of(2.5, 3.5);
    ck_assert_double_eq_tol(degrees_after_key(&ui), dodges ? 45 : -90, 0.5);
    ui_close(&ui);
}
END_TEST

START_TEST(a_warning_is_forgotten_after_three_seconds)
{
    TestUi ui;

    ui_open(&ui, fixture_write("m", hall), ROLE_PLAYER);
    warn_from_south(&ui, GAME_EVENT_ALERT, 3);
    ui_tick(&ui, 3 * GAME_TICKS_PER_SECOND);
    ck_assert_double_eq_tol(fabs(degrees_after_key(&ui)), 180, 0.5);
    ui_close(&ui);
}
END_TEST

START_TEST(just_after_a_bite_the_key_faces_the_hound)
{
    TestUi ui;

    ui_open(&ui, fixture_write("m", "h = enemy hound facing=south\ngrid\nh\n.\n>\n"), ROLE_PLAYER);
    frontend_fit_controls(&ui.frontend, _i == 1);
    for (int i = 0; i < 1000 && run_player(ui_run(&ui))->inventory.health == MAX_HEALTH; i++)
        ui_tick(&ui, 1);
    ui_tick(&ui, 12);
    ck_assert_double_eq_tol(degrees_after_key(&ui), -90, 0.5);
    ui_close(&ui);
}
END_TEST

START_TEST(the_key_faces_an_enemy_where_it_is_now_and_not_once_it_is_dead)
{
    const bool is_dead = _i == 1;
    TestUi ui;

    ui_open(&ui,
            fixture_write("m", "s = enemy sentry facing=south\ngrid\n....\n....\n....\n...>\n"
                               "....\n....\n...s\n"),
            ROLE_PLAYER);
    warn_from_south(&ui, GAME_EVENT_WIND_UP, 3);
    ui_run(&ui)->game.enemies[0].position = vec_of(0.5, 6.5);
    if (is_dead)
        test_game_burn_enemy(&ui_run(&ui)->game, 0, 1000);
    ck_assert_double_eq_tol(fabs(degrees_after_key(&ui)), is_dead ? 180 : 135, 0.5);
    ui_close(&ui);
}
END_TEST

TEST_SUITE("turn_round", cases)
{
    ADD_FOR_EACH(cases, the_key_faces_any_warning_and_then_turns_round, warnings);
    ADD_FOR_EACH(cases, the_latest_wins_but_for_a_noise_while_a_threat_is_marked, pairs);
    tcase_add_test(cases, an_enemy_that_takes_aim_at_the_edge_of_the_view_is_faced_too);
    tcase_add_loop_test(cases, a_warning_from_dead_ahead_is_fled_from_or_after_a_dodge_faced, 0, 2);
    tcase_add_test(cases, a_warning_is_forgotten_after_three_seconds);
    tcase_add_loop_test(cases, just_after_a_bite_the_key_faces_the_hound, 0, 2);
    tcase_add_loop_test(cases, the_key_faces_an_enemy_where_it_is_now_and_not_once_it_is_dead, 0,
                        2);
}
