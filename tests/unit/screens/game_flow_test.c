/* From the title through floors and deaths to the ending. */
#include "unit/screens/frontend_fixture.h"

#include "campaign/scores/boards.h"
#include "game/player/player.h"
#include "game/player/scoring.h"
#include "screens/menus/game_menus.h"
#include "screens/menus/title_screen.h"
#include "screens/play/game_screen.h"
#include "screens/play/result_screens.h"

START_TEST(the_title_saves_nothing_and_leads_to_a_new_game)
{
    TestUi ui;

    ui_open(&ui, "", ROLE_TITLE);
    ui_tick(&ui, 4000);
    ck_assert(ui_is_on(&ui, &title_screen) && ui_run(&ui)->game.ticks == 0);
    ck_assert(!file_exists("dimhall"));
    ui_choose(&ui, "New game");
    ui_choose(&ui, "Pyre");
    ck_assert(ui_is_on(&ui, &game_screen) && ui.frontend.flow.session.role == ROLE_PLAYER);
    ck_assert(ui_run(&ui)->floor == 1 && ui_run(&ui)->game.skill == 4 &&
              ui_run(&ui)->game.ticks == 0);

    ui_tick(&ui, 7);
    ui_tap(&ui, KEY_ESCAPE);
    ui_choose(&ui, "Title screen");
    ui_choose(&ui, "Continue");
    ck_assert(ui_is_on(&ui, &pause_screen) && ui_run(&ui)->game.ticks == 7);
    ui_close(&ui);
}
END_TEST

START_TEST(a_tally_follows_each_floor_and_the_last_ends_the_game)
{
    Boards boards;
    Error error;
    TestUi ui;

    ui_open(&ui, ui_write_two_floors(), ROLE_PLAYER);
    ui_walk_on(&ui);
    ui_tap(&ui, ' ');
    ck_assert_str_eq(ui_value(&ui, "Treasure"), "1 of 2");
    ck_assert_str_eq(ui_value(&ui, "Time"), "0:01, par 0:10   +900");
    ui_choose(&ui, "Go down");
    ck_assert_int_eq(run_player(ui_run(&ui))->inventory.score, 1000);
    ASSERT_CONTAINS(fixture_read("dimhall/autosave-1"), "Last, 0:00");

    ui_walk_on(&ui);
    ui_choose(&ui, "Go on");
    ck_assert(ui_is_on(&ui, &ending_screen) && !file_exists("dimhall/autosave-1"));
    ui_choose(&ui, "Best scores");
    ASSERT_CONTAINS(ui_menu_text(&ui), " 1    11100 ");
    ASSERT_CONTAINS(ui_menu_text(&ui), "Won Last");
    ck_assert(boards_read(&boards, fixture_paths(),
                          (BoardQuery){.name = NULL, .places = BOARD_MAX_PLACES}, &error));
    ck_assert(boards.count == 1 && boards.boards[0].count == 1);
    boards_free(&boards);
    ui_close(&ui);
}
END_TEST

START_TEST(a_death_costs_a_life_and_the_last_costs_the_score)
{
    TestUi ui;

    ui_open(&ui, ui_write_two_floors(), ROLE_PLAYER);
    ui_walk_on(&ui);
    ui_choose(&ui, "Go down");
    ui_run(&ui)->game.skill = 3;
    for (int lives = 2; lives >= 0; lives--) {
        Game *game = &ui_run(&ui)->game;

        player_hurt(game, &game->players[0], 1000, vec_of(0, 0), (Cause){0});
        ui_tick(&ui, 100);
        ui_choose(&ui, "Try");
        ck_assert(ui_run(&ui)->floor == 2 && game->players[0].inventory.health == 100);
        ck_assert_int_eq(game->players[0].inventory.lives, lives > 0 ? lives : 3);
        ck_assert_int_eq(game->players[0].inventory.score, lives > 0 ? 1000 : 0);
    }
    ui_close(&ui);
}
END_TEST

START_TEST(the_game_saves_itself_every_minute)
{
    TestUi ui;

    ui_open(&ui, fixture_write("m", "S.\n"), ROLE_PLAYER);
    ui_tick(&ui, 60 * GAME_TICKS_PER_SECOND - 1);
    ASSERT_CONTAINS(fixture_read("dimhall/autosave-1"), "m, 0:00");
    ui_tick(&ui, 1);
    ASSERT_CONTAINS(fixture_read("dimhall/autosave-1"), "m, 1:00");
    ui_close(&ui);
}
END_TEST

START_TEST(the_title_is_a_still_view_that_needs_no_ticks)
{
    TestUi ui;

    ui_open(&ui, "", ROLE_TITLE);
    ui_tap(&ui, KEY_ARROW_DOWN);
    ck_assert(ui_is_on(&ui, &title_screen) && !frontend_wants_ticks(&ui.frontend));
    ui_close(&ui);
}
END_TEST

START_TEST(a_late_step_forward_does_not_move_off_the_first_line_after_a_death)
{
    TestUi ui;

    ui_open(&ui, fixture_write("m", ">..\n"), ROLE_PLAYER);
    ui_run(&ui)->game.players[0].inventory.health = 0;
    ui_tick(&ui, 2 * GAME_DYING_TICKS);
    ck_assert(ui_is_on(&ui, &death_screen));
    ui_tap(&ui, 'w');
    ui_tap(&ui, KEY_RETURN);
    ck_assert(ui.frontend.flow.session.role == ROLE_PLAYER &&
              player_is_alive(run_player(ui_run(&ui))));
    ui_close(&ui);
}
END_TEST

START_TEST(at_the_two_lower_skills_the_last_life_is_never_spent)
{
    TestUi ui;

    ui_open(&ui, ui_write_two_floors(), ROLE_PLAYER);
    ui_walk_on(&ui);
    ui_choose(&ui, "Go down");

    Game *game = &ui_run(&ui)->game;
    game->skill = _i;
    for (int deaths = 1; deaths <= 5; deaths++) {
        player_hurt(game, &game->players[0], 1000, vec_of(0, 0), (Cause){0});
        ui_tick(&ui, 100);
        ui_choose(&ui, "Try this floor again");
        ck_assert_int_eq(game->players[0].inventory.lives, int_max(3 - deaths, 1));
        ck_assert_int_eq(game->players[0].inventory.score, 1000);
    }
    ui_close(&ui);
}
END_TEST

START_TEST(the_keep_ends_at_dawn_and_the_title_is_night_again)
{
    TestUi ui;

    ui_open(&ui, "", ROLE_PLAYER);

    const Session *session = &ui.frontend.flow.session;
    ui_run(&ui)->floor = ui_run(&ui)->floor_count;
    scoring_finish_level(&ui_run(&ui)->game, EXIT_ONWARD);
    ui_tick(&ui, 1);
    ui_choose(&ui, "Go on");
    ui_tap(&ui, KEY_ESCAPE);
    ck_assert(ui_is_on(&ui, &ending_screen));
    ck_assert_str_eq(session_shown_game(session)->world.level->name, "Dawn");
    ck_assert_ptr_null(strstr(ui_screen_text(&ui), "Health"));
    ui_choose(&ui, "Title screen");
    ck_assert_str_eq(session_shown_game(session)->world.level->name, "The Gatehouse");
    ui_close(&ui);
}
END_TEST

TEST_SUITE("game_flow", cases)
{
    tcase_add_test(cases, the_title_saves_nothing_and_leads_to_a_new_game);
    tcase_add_test(cases, a_tally_follows_each_floor_and_the_last_ends_the_game);
    tcase_add_test(cases, a_death_costs_a_life_and_the_last_costs_the_score);
    tcase_add_test(cases, the_game_saves_itself_every_minute);
    tcase_add_test(cases, the_title_is_a_still_view_that_needs_no_ticks);
    tcase_add_test(cases, a_late_step_forward_does_not_move_off_the_first_line_after_a_death);
    tcase_add_loop_test(cases, at_the_two_lower_skills_the_last_life_is_never_spent, 1, 3);
    tcase_add_test(cases, the_keep_ends_at_dawn_and_the_title_is_night_again);
}
