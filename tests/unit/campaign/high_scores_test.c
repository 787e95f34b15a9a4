/* The table of best scores. */
#include "support/fixture.h"
#include "support/runner.h"

#include "campaign/high_scores.h"

#include <stdlib.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

static bool record(int64_t id, int score, Error *error)
{
    const Run run = {.id = id,
                     .level.name = "Somewhere",
                     .game = {.skill = SKILL_DEFAULT, .players[0].inventory.score = score}};

    return high_scores_record(&run, &(PlayerName){"ann\033[2J"}, fixture_paths(), error);
}

static void read_table(HighScores *scores)
{
    Error error;

    ck_assert_msg(high_scores_read(scores, fixture_paths(), &error), "%s", error.text);
}

START_TEST(a_run_has_one_line_which_only_climbs)
{
    HighScores scores;
    Error error;

    ck_assert(record(1, 300, &error) && record(2, 200, &error) && record(3, 0, &error));
    ck_assert(record(2, 400, &error) && record(1, 100, &error));
    read_table(&scores);
    ck_assert_int_eq(scores.count, 2);
    ck_assert(scores.entries[0].id == 2 && scores.entries[0].score == 400);
    ck_assert(scores.entries[1].id == 1 && scores.entries[1].score == 300);
    ck_assert_str_eq(scores.entries[0].player, "ann?[2J");
}
END_TEST

START_TEST(games_that_end_at_once_lose_no_score_and_the_best_are_kept)
{
    enum { GAMES = 4, RUNS = 120 };
    int status = 0;
    HighScores scores;
    Error error;

    for (int game = 0; game < GAMES; game++) {
        bool recorded = true;

        if (fork() != 0)
            continue;
        for (int run = 1 + game; run <= RUNS; run += GAMES)
            recorded &= record(run, run, &error);
        _exit(recorded ? EXIT_SUCCESS : EXIT_FAILURE);
    }
    for (int game = 0; game < GAMES; game++)
        ck_assert(wait(&status) > 0 && status == 0);

    read_table(&scores);
    ck_assert_int_eq(scores.count, HIGH_SCORES_MAX);
    for (int i = 0; i < HIGH_SCORES_MAX; i++)
        ck_assert_int_eq(scores.entries[i].score, RUNS - i);
}
END_TEST

static void install_version_1(void)
{
    ck_assert_int_eq(mkdir("dimhall", 0700), 0);
    fixture_write("dimhall/scores", fixture_read(fixture_released("0.1.0/scores")));
}

START_TEST(a_table_of_version_1_opens_whole_and_is_added_to)
{
    HighScores scores;
    Error error;

    install_version_1();
    ck_assert(record(5, 20000, &error));
    read_table(&scores);
    ck_assert_int_eq(scores.count, 3);
    ck_assert(scores.entries[0].score == 37300 && scores.entries[0].won);
    ck_assert(scores.entries[2].score == 1500 && scores.entries[2].skill == 4);
    ck_assert_str_eq(scores.entries[2].player, "lamplighter");
    ck_assert_str_eq(scores.entries[2].location, "The Gatehouse");
}
END_TEST

START_TEST(a_damaged_table_is_left_as_it_is)
{
    Error error;

    install_version_1();
    fixture_replace("dimhall/scores", "37300", "97300");

    const char *before = fixture_read("dimhall/scores");
    ck_assert(!record(5, 20000, &error));
    ASSERT_CONTAINS(error.text, "the file is damaged");
    ck_assert_str_eq(fixture_read("dimhall/scores"), before);
}
END_TEST

TEST_SUITE("high_scores", cases)
{
    tcase_add_test(cases, a_run_has_one_line_which_only_climbs);
    tcase_add_test(cases, games_that_end_at_once_lose_no_score_and_the_best_are_kept);
    tcase_add_test(cases, a_table_of_version_1_opens_whole_and_is_added_to);
    tcase_add_test(cases, a_damaged_table_is_left_as_it_is);
}
