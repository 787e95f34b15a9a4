/* The descent and the daily, from the title to the board. */
#include "unit/screens/frontend_fixture.h"

#include "campaign/scores/boards.h"
#include "game/player/scoring.h"
#include "screens/menus/descent_screens.h"
#include "screens/play/game_screen.h"

#include <stdlib.h>

static void die(TestUi *ui)
{
    ui_run(ui)->game.players[0].inventory.health = 0;
    ui_tick(ui, 2 * GAME_DYING_TICKS);
    ck_assert(ui_is_on(ui, &descent_over_screen));
}

static void leave_for_title(TestUi *ui)
{
    ui_tap(ui, KEY_ESCAPE);
    ui_choose(ui, "Title screen");
}

static Score only_score_today(void)
{
    char name[BOARD_NAME_CAPACITY];
    Boards boards;
    Error error;

    score_board_of_day(date_today(), name);
    ck_assert(boards_read(&boards, fixture_paths(),
                          (BoardQuery){.name = name, .places = BOARD_MAX_PLACES}, &error));
    ck_assert(boards.count == 1 && boards.boards[0].count == 1);

    const Score score = boards.boards[0].scores[0];
    boards_free(&boards);
    return score;
}

START_TEST(a_descent_has_one_life_no_going_back_and_a_text_to_share)
{
    TestUi ui;

    ui_open(&ui, "", ROLE_TITLE);
    ui_choose(&ui, "Endless descent");
    ui_tick(&ui, 100);
    scoring_add_points(&ui_run(&ui)->game, &ui_run(&ui)->game.players[0], 100000);
    ck_assert_int_eq(run_player(ui_run(&ui))->inventory.lives, 0);
    ui_tap(&ui, KEY_ESCAPE);
    ck_assert_ptr_null(strstr(ui_menu_text(&ui), "Save"));
    ui_choose(&ui, "Load");
    ui_choose(&ui, "Auto");
    ck_assert(ui_is_on(&ui, &game_screen) && ui_run(&ui)->game.ticks == 100);

    scoring_finish_level(&ui_run(&ui)->game, EXIT_ONWARD);
    ui_run(&ui)->game.stats.lamps = 2;
    ui_tick(&ui, 1);
    ui_choose(&ui, "Go down");
    die(&ui);
    ck_assert(!file_exists("dimhall/autosave-1"));
    ASSERT_CONTAINS(ui_menu_text(&ui), "dimhall descent, seed ");
    ASSERT_CONTAINS(ui.frontend.flow.results.share_text, "\nDepth 2, 2 lamps, 0:03\no-x\n");
    ck_assert_str_eq(ui_value(&ui, "Place"), "1");
    ui_close(&ui);
}
END_TEST

START_TEST(the_first_try_at_the_daily_can_be_continued_but_not_begun_again)
{
    TestUi ui;

    ui_open(&ui, "", ROLE_TITLE);
    ui_choose(&ui, "Daily descent");
    ui_choose(&ui, "Begin");
    ui_tick(&ui, 50);

    const int64_t first = ui_run(&ui)->id;
    leave_for_title(&ui);
    ui_choose(&ui, "Daily descent");
    ui_choose(&ui, "Continue");
    ui_choose(&ui, "Resume");
    die(&ui);
    ck_assert(only_score_today().id == first && only_score_today().result == RESULT_DIED);

    ui_choose(&ui, "Practise");
    ui_run(&ui)->game.players[0].inventory.score = 99999;
    die(&ui);
    ASSERT_CONTAINS(ui_menu_text(&ui), "(practice)");
    ck_assert(only_score_today().id == first);
    ui_close(&ui);
}
END_TEST

START_TEST(a_daily_is_the_same_at_any_skill_and_no_seed_gives_its_floors)
{
    Error error;
    Run *easy = run_begin_descent(fixture_paths(), RUN_DAILY, 20261229, 1, MIN_SKILL, &error);
    const FileData daily = run_generate_map(RUN_DAILY, 20261229, 1);
    const FileData seeded = run_generate_map(RUN_DESCENT, 20261229, 1);

    ck_assert_int_eq(easy->game.skill, DEFAULT_SKILL);
    ck_assert(daily.size != seeded.size || memcmp(daily.bytes, seeded.bytes, daily.size) != 0);
    free(daily.bytes);
    free(seeded.bytes);
    run_free(easy);
}
END_TEST

TEST_SUITE("descent_screens", cases)
{
    tcase_add_test(cases, a_descent_has_one_life_no_going_back_and_a_text_to_share);
    tcase_add_test(cases, the_first_try_at_the_daily_can_be_continued_but_not_begun_again);
    tcase_add_test(cases, a_daily_is_the_same_at_any_skill_and_no_seed_gives_its_floors);
}
