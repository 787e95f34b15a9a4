/* The descent and the daily, from the title to the board. */
#include "unit/screens/frontend_fixture.h"

#include "campaign/save_file.h"
#include "campaign/scores/boards.h"
#include "campaign/scores/daily_record.h"
#include "game/player/player_damage.h"
#include "game/player/scoring.h"
#include "host/host_motd.h"
#include "screens/menus/descent_screens.h"
#include "screens/play/game_screen.h"
#include "session/flow/game_switch.h"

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
    ASSERT_CONTAINS(ui.frontend.flow.results.share_text, "\nDepth 2, 2 lamps, 0:03\nOmen: ");
    ASSERT_CONTAINS(ui.frontend.flow.results.share_text, "\nO-x\n");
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
    const FileData daily = generator_make_floor(run_request_floor(RUN_DAILY, 20261229, 1));
    const FileData seeded = generator_make_floor(run_request_floor(RUN_DESCENT, 20261229, 1));

    ck_assert_int_eq(easy->game.skill, DEFAULT_SKILL);
    ck_assert(daily.size != seeded.size || memcmp(daily.bytes, seeded.bytes, daily.size) != 0);
    free(daily.bytes);
    free(seeded.bytes);
    run_free(easy);
}
END_TEST

static void leave_floor(TestUi *ui, ExitKind exit)
{
    scoring_finish_level(&ui_run(ui)->game, exit);
    ui_tick(ui, 1);
    ui_choose(ui, "Go down");
}

static void wound(TestUi *ui, int damage)
{
    Game *game = &ui_run(ui)->game;

    player_hurt(game, &game->players[0], 2 * damage, game->players[0].position,
                (Cause){CAUSE_ENEMY, ENEMY_HOUND});
}

START_TEST(the_text_to_share_tells_the_story_even_after_a_save_and_ends_with_the_invitation)
{
    char text[SHARE_TEXT_CAPACITY];
    Error error;
    TestUi ui;

    ui_open(&ui, "", ROLE_TITLE);
    game_switch_to_descent(&ui.frontend.flow, RUN_DESCENT, 13);
    ui_run(&ui)->game.players[0].inventory.lenses = 1U << LENS_WIDE_SHOT | 1U << LENS_LONG_BEAM;
    leave_floor(&ui, EXIT_SECRET);
    wound(&ui, 80);
    leave_floor(&ui, EXIT_ONWARD);
    wound(&ui, 100);
    ui_tick(&ui, 2 * GAME_DYING_TICKS);

    Run *saved = save_from_memory(fixture_paths(), save_to_memory(ui_run(&ui)), "save", &error);
    ck_assert_msg(saved != NULL, "%s", error.text);
    ck_assert_int_eq(saved->game.rules->lantern_drying_ticks, 200);
    ck_assert(saved->game.rules->weapons[WEAPON_PISTOL].hits_whole_cone);
    share_text_format(saved, "ssh play@example.org", text);
    ASSERT_CONTAINS(text,
                    "\nOmen: the Flood\nLenses: Bull's-eye, Prism\nKilled by a hound, in the ");
    ck_assert_str_eq(strchr(text, '*'), "*O=!-x\nssh play@example.org\n");
    run_free(saved);
    ui_close(&ui);
}
END_TEST

START_TEST(the_text_of_a_very_long_run_with_every_lens_keeps_its_width)
{
    char text[SHARE_TEXT_CAPACITY];
    Error error;
    Run *run = run_begin_descent(fixture_paths(), RUN_DESCENT, 1, 200, DEFAULT_SKILL, &error);

    run->game.players[0].inventory.lenses = (1U << LENS_COUNT) - 1;
    run->game.phase = PHASE_LOST;
    share_text_format(run, "", text);
    for (const char *line = text; *line != '\0'; line = strchr(line, '\n') + 1)
        ck_assert_uint_le(strcspn(line, "\n"), SHARE_TEXT_COLS);
    ASSERT_CONTAINS(text, "Hammer\n...");
    ASSERT_CONTAINS(text, "o-o-*x\n");
    run_free(run);
}
END_TEST

START_TEST(a_host_s_invitation_is_one_printable_line_and_is_read_only_on_a_host)
{
    Paths host = *fixture_paths();
    char line[MOTD_CAPACITY];

    path_format(host.shared, ".");
    fixture_write("invitation", "\xEF\xBB\xBF\r\nssh\tplay@\033host\r\nmore\r\n");
    host_motd_read_invitation(&host, line);
    ck_assert_str_eq(line, "");
    host.is_hosted = true;
    host_motd_read_invitation(&host, line);
    ck_assert_str_eq(line, "ssh play@?host");
}
END_TEST

START_TEST(the_last_seconds_can_be_seen_again)
{
    TestUi ui;

    ui_open(&ui, "", ROLE_TITLE);
    ui_choose(&ui, "Endless descent");
    ui_tick(&ui, 1000);
    die(&ui);
    ui_choose(&ui, "See the last seconds");
    ck_assert_int_eq(ui.frontend.flow.session.role, ROLE_REPLAY);
    ck_assert(ui_run(&ui)->game.ticks >= 500 && ui_run(&ui)->game.ticks < 1000);
    ui_close(&ui);
}
END_TEST

static void log_daily(Date date, int depth, Ranking ranking)
{
    Score score = {.version = SCORE_VERSION,
                   .id = date,
                   .player = {"a"},
                   .skill = DEFAULT_SKILL,
                   .floor = depth,
                   .ranking = ranking,
                   .first_rules = 1,
                   .rules = 1};
    Error error;

    score_board_of_day(date, score.board);
    ck_assert_msg(score_log_add(fixture_paths(), &score, (ScoreLimits){0}, &error), "%s",
                  error.text);
}

START_TEST(a_streak_is_of_ranked_days_in_a_row_and_lasts_until_a_day_is_missed)
{
    const PlayerName player = {"a"};

    log_daily(20270226, 9, RANKED_WHOLE);
    log_daily(20270227, 20, RANKED_NOT);
    log_daily(20270228, 2, RANKED_WHOLE);
    log_daily(20270301, 3, RANKED_WHOLE);
    ck_assert_int_eq(daily_record_read(fixture_paths(), &player, 20270301).streak, 2);
    ck_assert_int_eq(daily_record_read(fixture_paths(), &player, 20270302).streak, 2);
    ck_assert_int_eq(daily_record_read(fixture_paths(), &player, 20270303).streak, 0);
    ck_assert_int_eq(daily_record_read(fixture_paths(), &player, 20270303).best_depth, 9);
}
END_TEST

/* The bot is given no health, so that its try is soon over. */
START_TEST(the_day_s_board_has_the_bot_and_the_streak_and_enter_watches_at_once)
{
    TestUi ui;

    ui_open(&ui, "", ROLE_TITLE);
    ck_assert_str_eq(ui_value(&ui, "Daily descent"), descent_omen_of(date_today())->title);
    ui_choose(&ui, "Daily descent");
    ck_assert_str_eq(ui_value(&ui, "The bot"), "Depth 1, and going on");
    ui_choose(&ui, "Begin");
    ck_assert(!frontend_has_work(&ui.frontend));
    ui_tick(&ui, 50);
    die(&ui);
    ui_choose(&ui, "Best scores");
    ui.frontend.flow.results.rival.run->game.players[0].inventory.health = 0;
    while (frontend_has_work(&ui.frontend))
        frontend_work(&ui.frontend);
    ASSERT_CONTAINS(ui_menu_text(&ui), "(the bot)");
    ck_assert_ptr_null(strstr(ui_menu_text(&ui), "going on"));
    ASSERT_CONTAINS(ui_menu_text(&ui), "Your streak is 1 day, and your best depth 1.");
    ui_tap(&ui, KEY_RETURN);
    ck_assert_int_eq(ui.frontend.flow.session.role, ROLE_REPLAY);
    ui_close(&ui);
}
END_TEST

TEST_SUITE("descent_screens", cases)
{
    tcase_add_test(
        cases, the_text_to_share_tells_the_story_even_after_a_save_and_ends_with_the_invitation);
    tcase_add_test(cases, the_text_of_a_very_long_run_with_every_lens_keeps_its_width);
    tcase_add_test(cases, a_host_s_invitation_is_one_printable_line_and_is_read_only_on_a_host);
    tcase_add_test(cases, the_last_seconds_can_be_seen_again);
    tcase_add_test(cases, a_streak_is_of_ranked_days_in_a_row_and_lasts_until_a_day_is_missed);
    tcase_add_test(cases, the_day_s_board_has_the_bot_and_the_streak_and_enter_watches_at_once);
    tcase_add_test(cases, a_descent_has_one_life_no_going_back_and_a_text_to_share);
    tcase_add_test(cases, the_first_try_at_the_daily_can_be_continued_but_not_begun_again);
    tcase_add_test(cases, a_daily_is_the_same_at_any_skill_and_no_seed_gives_its_floors);
}
