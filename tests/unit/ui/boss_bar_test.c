/* The Castellan's health along the top of the view. */
#include "unit/screens/frontend_fixture.h"

#include "game/light/lamps.h"

static Game *open_fight(TestUi *ui)
{
    ui_open(ui,
            fixture_write("m", "b = lamp brazier lit=yes\nl = lamp small\n"
                               "C = enemy castellan facing=west\ngrid\n"
                               ">.....C\n...l..b\n"),
            ROLE_PLAYER);

    Game *game = &ui_run(ui)->game;
    game->enemies[0].health = 1000;
    enemy_set_state(&game->enemies[0], ENEMY_FLINCHING, 1000);
    ui_tick(ui, 1);
    return game;
}

static int count_lost_cells(TestUi *ui)
{
    const char *text = ui_screen_text(ui);
    int count = 0;

    for (int col = 0; col < UI_COLS; col++)
        count += text[col] == '*';
    return count;
}

START_TEST(the_slightest_hit_shows_and_a_run_of_them_lingers_as_one)
{
    TestUi ui;
    Game *game = open_fight(&ui);

    ck_assert_int_eq(count_lost_cells(&ui), 0);
    test_game_burn_enemy(game, 0, 1);
    ui_tick(&ui, GAME_TICKS_PER_SECOND);
    ASSERT_CONTAINS(ui_screen_text(&ui), " 999 -1 ");
    ck_assert_int_eq(count_lost_cells(&ui), 1);

    test_game_burn_enemy(game, 0, 89);
    ui_tick(&ui, GAME_TICKS_PER_SECOND);
    ASSERT_CONTAINS(ui_screen_text(&ui), " 910 -90 ");
    ck_assert_int_gt(count_lost_cells(&ui), 2);

    frontend_take_text_change(&ui.frontend);
    ui_tick(&ui, GAME_TICKS_PER_SECOND);
    ck_assert(frontend_take_text_change(&ui.frontend));
    ck_assert_int_eq(count_lost_cells(&ui), 0);
    ui_close(&ui);
}
END_TEST

START_TEST(the_bar_says_when_he_cannot_be_hurt_and_why)
{
    TestUi ui;
    Game *game = open_fight(&ui);

    ck_assert_ptr_null(strstr(ui_screen_text(&ui), "CANNOT"));
    lamps_put_out(game, 1);
    ASSERT_CONTAINS(ui_screen_text(&ui), "CANNOT BE HURT unless beside a lit brazier");
    game->boss_phase = BOSS_PHASE_CHARGE;
    ASSERT_CONTAINS(ui_screen_text(&ui), "CANNOT BE HURT unless stunned");
    ui_close(&ui);
}
END_TEST

TEST_SUITE("boss_bar", cases)
{
    tcase_add_test(cases, the_slightest_hit_shows_and_a_run_of_them_lingers_as_one);
    tcase_add_test(cases, the_bar_says_when_he_cannot_be_hurt_and_why);
}
