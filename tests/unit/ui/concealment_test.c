/* What the status bar says of a player in the dark. */
#include "unit/screens/frontend_fixture.h"

#include <stdio.h>

static void open_shuttered(TestUi *ui, const char *facing)
{
    char map[100];

    snprintf(map, sizeof map, "l = lamp small\ns = enemy sentry facing=%s\ngrid\n>.....s....l\n",
             facing);
    ui_open(ui, fixture_write("m", map), ROLE_PLAYER);
    ui_run(ui)->game.players[0].is_shuttered = true;
}

static bool is_hurt(const TestUi *ui)
{
    return run_player(ui_run(ui))->inventory.health < MAX_HEALTH;
}

START_TEST(the_bar_is_redrawn_when_an_unaware_enemy_is_near_enough_to_tell)
{
    TestUi ui;

    open_shuttered(&ui, "east");
    ui_tick(&ui, 1);
    ASSERT_CONTAINS(ui_screen_text(&ui), "HIDDEN");
    frontend_take_text_change(&ui.frontend);
    ui_run(&ui)->game.players[0].position = vec_of(5, 0.5);
    ui_tick(&ui, 1);
    ck_assert(frontend_take_text_change(&ui.frontend));
    ASSERT_CONTAINS(ui_screen_text(&ui), "TOO NEAR");
    ui_close(&ui);
}
END_TEST

START_TEST(a_sentry_that_hits_from_close_by_has_found_the_player)
{
    TestUi ui;

    open_shuttered(&ui, "west");
    ui_run(&ui)->game.players[0].position = vec_of(5, 0.5);
    for (int i = 0; i < 1000 && !is_hurt(&ui); i++)
        ui_tick(&ui, 1);
    ck_assert(is_hurt(&ui));
    ASSERT_CONTAINS(ui_screen_text(&ui), "FOUND");
    ui_close(&ui);
}
END_TEST

START_TEST(to_shutter_after_a_sentry_has_aimed_hides_nobody_until_the_shot_is_over)
{
    TestUi ui;

    open_shuttered(&ui, "west");
    ui_tap(&ui, 'f');
    for (int i = 0; i < 1000 && ui_run(&ui)->game.enemies[0].state != ENEMY_WINDING_UP; i++)
        ui_tick(&ui, 1);
    ui_tap(&ui, 'f');
    for (int i = 0; i < 1000 && !is_hurt(&ui); i++) {
        ui_tick(&ui, 1);
        ASSERT_CONTAINS(ui_screen_text(&ui), "UNDER FIRE");
    }
    ck_assert(is_hurt(&ui));
    ui_close(&ui);
}
END_TEST

TEST_SUITE("concealment", cases)
{
    tcase_add_test(cases, the_bar_is_redrawn_when_an_unaware_enemy_is_near_enough_to_tell);
    tcase_add_test(cases, a_sentry_that_hits_from_close_by_has_found_the_player);
    tcase_add_test(cases, to_shutter_after_a_sentry_has_aimed_hides_nobody_until_the_shot_is_over);
}
