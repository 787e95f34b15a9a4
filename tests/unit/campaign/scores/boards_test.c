/* The log of scores, and the boards that are made of it. */
#include "support/fixture.h"
#include "support/runner.h"

#include "base/rng.h"
#include "campaign/scores/boards.h"

#include <signal.h>
#include <stdlib.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

static const char log_path[] = "dimhall/scores.log";

static Score score_of(int64_t id, int points)
{
    return (Score){.version = SCORE_VERSION,
                   .id = id,
                   .board = BOARD_CAMPAIGN,
                   .player = {"ann"},
                   .points = points,
                   .skill = DEFAULT_SKILL};
}

static void add(Score score)
{
    Error error;

    ck_assert_msg(score_log_add(fixture_paths(), &score, (ScoreLimits){0}, &error), "%s",
                  error.text);
}

static Boards boards;

/* It lasts until the next call. */
static const Board *read_board(const char *name)
{
    static const Board empty;
    Error error;

    boards_free(&boards);
    ck_assert_msg(boards_read(&boards, fixture_paths(),
                              (BoardQuery){.name = name, .places = BOARD_MAX_PLACES}, &error),
                  "%s", error.text);
    return boards.count > 0 ? &boards.boards[0] : &empty;
}

static void write_file(const char *path, const char *text)
{
    mkdir("dimhall", 0700);
    fixture_write(path, text);
}

START_TEST(a_line_has_this_form_and_a_name_cannot_add_a_field)
{
    Score score = score_of(0xAB, 300);

    score.player = (PlayerName){"a\tscore=9\n"};
    add(score);
    ck_assert_str_eq(fixture_read(log_path),
                     "version=3\tid=00000000000000ab\tboard=campaign\tname=a?score=9?\tscore=300\t"
                     "skill=2\tresult=unfinished\tranked=yes\n");
}
END_TEST

START_TEST(a_board_has_the_best_line_of_each_of_the_best_runs)
{
    enum { RUNS = 300, LINES = 1500 };
    int best[RUNS + 1] = {0};
    Rng rng = {.state = 1};

    for (int line = 0; line < LINES; line++) {
        const int run = 1 + rng_below(&rng, RUNS);
        const int points = rng_below(&rng, 1000 + line) * LINES + line;

        best[run] = int_max(best[run], points);
        add(score_of(run, points));
    }

    const Board *board = read_board(BOARD_CAMPAIGN);
    ck_assert_int_eq(board->count, BOARD_MAX_PLACES);
    for (int place = 0; place < board->count; place++) {
        const Score *score = &board->scores[place];
        int better = 0;

        for (int run = 1; run <= RUNS; run++)
            better += best[run] > score->points;
        ck_assert(score->points == best[score->id] && better == place);
    }
}
END_TEST

START_TEST(each_kind_of_board_has_its_own_order_and_its_own_runs)
{
    write_file(log_path,
               "board=descent\tname=rich\tscore=900\tfloor=2\n"
               "board=descent\tname=deep\tscore=100\tfloor=3\n"
               "board=campaign\tname=slow\tscore=5\tfloor=4\tfloor-ticks=90\tresult=cleared\n"
               "board=campaign\tname=dead\tscore=4\tfloor=4\tfloor-ticks=9\tresult=died\n"
               "board=campaign\tname=skip\tscore=9\tfloor=4\tfloor-ticks=80\tresult=cleared\t"
               "ranked=floors\n"
               "board=campaign\tname=jump\tscore=9\tfloor=4\tfloor-ticks=1\tresult=won\tranked=no\n"
               "board=level-maze\tname=slow\tscore=0\tticks=20\tresult=won\n"
               "board=level-maze\tname=quick\tscore=0\tticks=10\tresult=won\n");
    ck_assert_str_eq(read_board("descent")->scores[0].player.text, "deep");
    ck_assert_str_eq(read_board("level-maze")->scores[0].player.text, "quick");
    ck_assert_int_eq(read_board("campaign")->count, 2);
    ck_assert_str_eq(read_board("campaign")->scores[0].player.text, "slow");
    ck_assert_int_eq(read_board("floor-4")->count, 2);
    ck_assert_str_eq(read_board("floor-4")->scores[0].player.text, "skip");
    read_board(NULL);
    ck_assert_int_eq(boards.count, 4);
}
END_TEST

static const struct {
    const char *text;
    int bad_count;
} saved_logs[] = {
    {"\xEF\xBB\xBF"
     "board=campaign\tname=Zoë\tscore=7\r\n",
     0},
    {"# Our scores\n\n  \nScore = 7\tNAME= Zoë \tBoard=Campaign\tcolour=red\t\n", 0},
    {"Our scores\nboard=campaign\tname=Zoë\tscore=7", 1},
    {"board=campaign\tname=x\tscore=-1\nboard=campaign\tname=Zoë\tscore=7\n\xFF\xFE\n", 2},
    {"board=campaign\tname=x\tscore=99999999999999999999\nboard=campaign\tname=Zoë\tscore=7\n", 1},
    {"version=4\tboard=campaign\tname=x\tscore=9\nboard=campaign\tname=Zoë\tscore=7\n", 1},
    {"board=campaign\tname=Zoë\tscore=7\nboard=campaign\tname=x\tsco", 1},
    {"board=campaign\tname=x\tplace=a\rboard=campaign\tname=y\tscore=9\n"
     "board=campaign\tname=Zoë\tscore=7\n",
     1},
};

START_TEST(a_bad_line_costs_that_line_alone)
{
    write_file(log_path, saved_logs[_i].text);
    add(score_of(1, 5));

    const Board *board = read_board(BOARD_CAMPAIGN);
    ck_assert(board->count == 2 && board->scores[0].points == 7 && board->scores[1].points == 5);
    ck_assert_str_eq(board->scores[0].player.text, "Zoë");
    ck_assert_int_eq(boards.bad_lines.count, saved_logs[_i].bad_count);
}
END_TEST

START_TEST(a_line_that_is_too_long_or_has_a_nul_is_one_bad_line)
{
    static const char rest[] =
        "\nboard=campaign\tname=x\tscore=9\0\nboard=campaign\tname=y\tscore=7\n";
    static char text[3 * FIELD_LINE_CAPACITY];
    const size_t start = sizeof text - sizeof rest;

    memset(text, 'x', start);
    memcpy(text + start, rest, sizeof rest);
    mkdir("dimhall", 0700);
    fixture_write_bytes(log_path, text, sizeof text - 1);
    ck_assert_int_eq(read_board(BOARD_CAMPAIGN)->count, 1);
    ck_assert(boards.bad_lines.count == 2 && boards.bad_lines.first == 1);
}
END_TEST

START_TEST(games_that_end_at_once_lose_no_score)
{
    enum { GAMES = 4 };
    int status = 0;
    Error error;

    for (int game = 0; game < GAMES; game++) {
        bool is_added = true;

        if (fork() != 0)
            continue;
        for (int run = 1 + game; run <= BOARD_MAX_PLACES; run += GAMES) {
            Score score = score_of(run, run);

            is_added &= score_log_add(fixture_paths(), &score, (ScoreLimits){0}, &error);
        }
        _exit(is_added ? EXIT_SUCCESS : EXIT_FAILURE);
    }
    for (int game = 0; game < GAMES; game++)
        ck_assert(wait(&status) > 0 && status == 0);
    ck_assert_int_eq(read_board(BOARD_CAMPAIGN)->count, BOARD_MAX_PLACES);
}
END_TEST

START_TEST(a_full_disk_leaves_no_part_of_a_line)
{
    Score score = score_of(2, 2);
    struct rlimit limit;
    Error error;

    add(score_of(1, 1));

    const char *before = fixture_read(log_path);
    getrlimit(RLIMIT_FSIZE, &limit);
    signal(SIGXFSZ, SIG_IGN);
    setrlimit(RLIMIT_FSIZE, &(struct rlimit){(rlim_t)strlen(before) + 9, limit.rlim_max});

    const bool is_added = score_log_add(fixture_paths(), &score, (ScoreLimits){0}, &error);
    setrlimit(RLIMIT_FSIZE, &limit);
    ck_assert(!is_added);
    ck_assert_str_eq(fixture_read(log_path), before);
}
END_TEST

START_TEST(only_a_first_try_is_ranked_and_a_key_is_the_same_player_by_any_name)
{
    static const struct {
        const char *board, *name, *key;
        Ranking ranking;
    } tries[] = {
        {"daily-2026-01-01", "ann", "", RANKED_WHOLE},
        {"daily-2026-01-01", "ANN", "", RANKED_NOT},
        {"daily-2026-01-02", "ann", "", RANKED_WHOLE},
        {"daily-2026-01-01", "ann", "k", RANKED_WHOLE},
        {"daily-2026-01-01", "other", "k", RANKED_NOT},
    };
    Paths host = *fixture_paths();
    Error error;

    host.is_hosted = true;
    for (int i = 0; i < COUNT_OF(tries); i++) {
        Score score = score_of(1 + i, 0);

        snprintf(score.board, sizeof score.board, "%s", tries[i].board);
        snprintf(score.key, sizeof score.key, "%s", tries[i].key);
        score.player = player_name_from(tries[i].name);
        ck_assert(score_log_add(&host, &score, (ScoreLimits){true, 1}, &error));
        ck_assert_int_eq(score.ranking, tries[i].ranking);
    }
}
END_TEST

static void assert_has_released_scores(void)
{
    const Board *board = read_board(BOARD_UNKNOWN);
    const Score *last = &board->scores[board->count - 1];

    ck_assert(board->scores[0].points == 37300 && board->scores[0].result == RESULT_WON);
    ck_assert(last->points == 1500 && last->skill == 4 && last->when == 1798261071);
    ck_assert(last->id == 3103992222037964054 && last->result != RESULT_WON);
    ck_assert_str_eq(last->player.text, "lamplighter");
    ck_assert_str_eq(last->level_name, "The Gatehouse");
}

START_TEST(a_table_of_version_1_appears_whole_and_moves_into_the_log)
{
    const char *released = fixture_read(fixture_released("0.1.0/scores"));

    write_file("dimhall/scores", released);
    assert_has_released_scores();
    add(score_of(5, 20000));
    assert_has_released_scores();
    ck_assert_int_eq(read_board(BOARD_UNKNOWN)->count, 2);
    ck_assert_int_eq(read_board(BOARD_CAMPAIGN)->count, 1);
    ASSERT_CONTAINS(fixture_read(log_path), "score=37300");
    ck_assert_str_eq(fixture_read("dimhall/scores.imported-1"), released);
}
END_TEST

/* Changes to the released table, which has 37300 and 1500. */
static const struct {
    const char *old, *new;
    int points[2];
} damages[] = {
    {"lamplighter", "Zoë", {37300, 1500}}, {"37300", "100", {1500, 100}},
    {"37300", "37\xFF", {1500}},           {"place \"The Gatehouse\"", "", {1500}},
    {" 1500 4", " 1500 9", {37300}},       {"dimhall-scores 1", "", {37300, 1500}},
    {"check", "", {37300, 1500}},
};

START_TEST(an_edited_table_of_version_1_keeps_its_readable_entries)
{
    write_file("dimhall/scores", fixture_read(fixture_released("0.1.0/scores")));
    fixture_replace("dimhall/scores", damages[_i].old, damages[_i].new);

    const Board *board = read_board(BOARD_UNKNOWN);
    ck_assert_int_eq(board->count, damages[_i].points[1] != 0 ? 2 : 1);
    for (int i = 0; i < board->count; i++)
        ck_assert_int_eq(board->scores[i].points, damages[_i].points[i]);
}
END_TEST

static bool double_first_run(const void *context, Score *score)
{
    (void)context;
    score->points *= 2;
    return score->id == 1;
}

START_TEST(an_edit_leaves_every_other_line_as_it_was)
{
    int count = 0;
    Error error;

    write_file(log_path, "# Ours\r\nrubbish\nid=2\tboard=campaign\tname=b\tscore=2\tx=y\n");
    add(score_of(1, 4));
    ck_assert(
        score_log_edit(fixture_paths(), (ScoreEditor){.edit = double_first_run}, &count, &error));
    ck_assert(count == 1 && read_board(BOARD_CAMPAIGN)->scores[0].points == 8);
    ASSERT_CONTAINS(fixture_read(log_path),
                    "# Ours\r\nrubbish\nid=2\tboard=campaign\tname=b\tscore=2\tx=y\n");
}
END_TEST

START_TEST(a_removed_run_keeps_the_hosts_fields_and_stays_off_the_board_if_it_goes_on)
{
    Error error;

    write_file(log_path, "id=1\tboard=campaign\tnote=checked\tname=b\tscore=2\r\n");
    ck_assert(!score_log_remove_run(fixture_paths(), 2, &error));
    ck_assert(score_log_remove_run(fixture_paths(), 1, &error));
    add(score_of(1, 9));
    ck_assert_int_eq(read_board(BOARD_CAMPAIGN)->count, 0);
    ASSERT_CONTAINS(fixture_read(log_path), "ranked=no\tnote=checked\n");
}
END_TEST

START_TEST(runs_are_ranked_together_only_under_the_same_rule_sets)
{
    write_file(log_path,
               "version=2\tid=1\tboard=descent\tname=ann\tscore=900\tfloor=1\n"
               "id=2\tboard=descent\tname=bob\tscore=800\tfloor=1\tfirst-rules=1\trules=1\n"
               "id=3\tboard=descent\tname=cy\tscore=700\tfloor=1\tfirst-rules=1\trules=2\n"
               "id=4\tboard=descent\tname=di\tscore=600\tfloor=1\tfirst-rules=2\trules=2\n");
    read_board(BOARD_DESCENT);
    ck_assert_int_eq(boards.count, 3);
    for (const Board *board = boards.boards; board < boards.boards + boards.count; board++)
        ck_assert_int_eq(board->count, board->division.rules == 1 ? 2 : 1);
}
END_TEST

TEST_SUITE("boards", cases)
{
    tcase_add_test(cases, a_line_has_this_form_and_a_name_cannot_add_a_field);
    tcase_add_test(cases, a_board_has_the_best_line_of_each_of_the_best_runs);
    tcase_add_test(cases, each_kind_of_board_has_its_own_order_and_its_own_runs);
    ADD_FOR_EACH(cases, a_bad_line_costs_that_line_alone, saved_logs);
    tcase_add_test(cases, a_line_that_is_too_long_or_has_a_nul_is_one_bad_line);
    tcase_add_test(cases, games_that_end_at_once_lose_no_score);
    tcase_add_test(cases, a_full_disk_leaves_no_part_of_a_line);
    tcase_add_test(cases, only_a_first_try_is_ranked_and_a_key_is_the_same_player_by_any_name);
    tcase_add_test(cases, a_table_of_version_1_appears_whole_and_moves_into_the_log);
    ADD_FOR_EACH(cases, an_edited_table_of_version_1_keeps_its_readable_entries, damages);
    tcase_add_test(cases, an_edit_leaves_every_other_line_as_it_was);
    tcase_add_test(cases,
                   a_removed_run_keeps_the_hosts_fields_and_stays_off_the_board_if_it_goes_on);
    tcase_add_test(cases, runs_are_ranked_together_only_under_the_same_rule_sets);
}
