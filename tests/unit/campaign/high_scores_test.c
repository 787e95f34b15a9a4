/* The table of best scores. */
#include "support/fixture.h"
#include "support/runner.h"

#include "campaign/high_scores.h"
#include "game/inventory_limits.h"

#include <signal.h>
#include <stdlib.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

static bool record(int64_t id, int score, Error *error)
{
    const Run run = {.id = id,
                     .used_step_time = id == 2,
                     .level.name = "Somewhere",
                     .game = {.skill = DEFAULT_SKILL, .players[0].inventory.score = score}};

    return high_scores_record(&run, &(PlayerName){.text = "ann\033[2J"}, fixture_paths(), error);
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
    ck_assert(scores.entries[0].used_step_time && !scores.entries[1].used_step_time);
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
    ck_assert_str_eq(scores.entries[2].level_name, "The Gatehouse");
}
END_TEST

START_TEST(an_empty_or_blank_file_is_an_empty_table)
{
    static const char *const blanks[] = {"", " \r\n\t\n"};
    HighScores scores;
    Error error;

    install_version_1();
    for (int i = 0; i < COUNT_OF(blanks); i++) {
        fixture_write("dimhall/scores", blanks[i]);
        read_table(&scores);
        ck_assert_int_eq(scores.count, 0);
        ck_assert(record(5, 20000, &error));
        read_table(&scores);
        ck_assert_int_eq(scores.count, 1);
    }
}
END_TEST

/* Changes to the released table, which has 37300 and 1500, and the table once 20000 is added. */
static const struct {
    const char *old, *new;
    int scores[3];
} damages[] = {
    {.old = "37300", .new = "97300", .scores = {97300, 20000, 1500}},
    {.old = "37300", .new = "100", .scores = {20000, 1500, 100}},
    {.old = "37300", .new = "37\xFF", .scores = {20000, 1500}},
    {.old = "place \"The Gatehouse\"", .new = "", .scores = {20000, 1500}},
    {.old = " 1500 4", .new = " 1500 9", .scores = {37300, 20000}},
    {.old = "dimhall-scores 1", .new = "", .scores = {37300, 20000, 1500}},
    {.old = "check", .new = "", .scores = {37300, 20000, 1500}},
};

START_TEST(a_damaged_table_is_set_aside_and_its_readable_entries_are_kept)
{
    const int *expected = damages[_i].scores;
    HighScores scores;
    Error error;

    install_version_1();
    fixture_replace("dimhall/scores", damages[_i].old, damages[_i].new);

    const char *before = fixture_read("dimhall/scores");
    ck_assert(!high_scores_read(&scores, fixture_paths(), &error));
    ck_assert_int_eq(error.kind, ERROR_DAMAGED);
    ck_assert(!record(5, 20000, &error));
    ck_assert_int_eq(error.kind, ERROR_DAMAGED);
    ck_assert_str_eq(error.text,
                     "The table of scores was damaged, and is kept as scores.damaged-1.");
    ck_assert_str_eq(fixture_read("dimhall/scores.damaged-1"), before);

    read_table(&scores);
    ck_assert_int_eq(scores.count, expected[2] != 0 ? 3 : 2);
    for (int i = 0; i < scores.count; i++)
        ck_assert_int_eq(scores.entries[i].score, expected[i]);
    ck_assert(record(6, 1, &error));
}
END_TEST

START_TEST(a_damaged_table_stays_in_place_if_the_disk_has_no_room_for_a_new_one)
{
    struct rlimit old_limit;
    Error error;

    install_version_1();
    fixture_replace("dimhall/scores", "37300", "97300");
    signal(SIGXFSZ, SIG_IGN);
    getrlimit(RLIMIT_FSIZE, &old_limit);
    setrlimit(RLIMIT_FSIZE, &(struct rlimit){.rlim_cur = 100, .rlim_max = old_limit.rlim_max});

    const bool recorded = record(5, 20000, &error);
    setrlimit(RLIMIT_FSIZE, &old_limit);
    ck_assert(!recorded && error.kind == ERROR_OTHER);
    ASSERT_CONTAINS(fixture_read("dimhall/scores"), "97300");
}
END_TEST

START_TEST(a_newer_table_is_left_as_it_is)
{
    Error error;

    install_version_1();
    fixture_replace("dimhall/scores", "dimhall-scores 1", "dimhall-scores 99");

    const char *before = fixture_read("dimhall/scores");
    ck_assert(!record(5, 20000, &error));
    ck_assert_int_eq(error.kind, ERROR_NEWER_VERSION);
    ck_assert_str_eq(fixture_read("dimhall/scores"), before);
}
END_TEST

static void random_printable_text(Rng *rng, char *text, int capacity)
{
    const int length = rng_below(rng, capacity);

    for (int i = 0; i < length; i++)
        text[i] = (char)(1 + rng_below(rng, UINT8_MAX));
    text[length] = '\0';
    utf8_make_printable(text);
}

static void assert_table_has(const Run *run, const PlayerName *name)
{
    HighScores scores;
    int at = 0;

    read_table(&scores);
    for (int i = 1; i < scores.count; i++)
        ck_assert_int_ge(scores.entries[i - 1].score, scores.entries[i].score);
    while (at < scores.count && scores.entries[at].id != run->id)
        at++;
    ck_assert_int_lt(at, scores.count);
    ck_assert_int_eq(scores.entries[at].score, run_player(run)->inventory.score);
    ck_assert_int_eq(scores.entries[at].skill, run->game.skill);
    ck_assert_str_eq(scores.entries[at].player, name->text);
    ck_assert_str_eq(scores.entries[at].level_name, run->level.name);
}

START_TEST(whatever_is_recorded_reads_back_equal)
{
    Rng rng = {1};
    Error error;

    for (int trial = 0; trial < 40; trial++) {
        Run run = {.id = INT64_MAX - trial};
        PlayerName name;

        run.game.skill = MIN_SKILL + rng_below(&rng, MAX_SKILL);
        run.game.players[0].inventory.score =
            trial == 0 ? MAX_SCORE : 1 + rng_below(&rng, MAX_SCORE);
        random_printable_text(&rng, run.level.name, LEVEL_NAME_CAPACITY);
        random_printable_text(&rng, name.text, PLAYER_NAME_CAPACITY);
        ck_assert_msg(high_scores_record(&run, &name, fixture_paths(), &error), "%s", error.text);
        assert_table_has(&run, &name);
    }
}
END_TEST

TEST_SUITE("high_scores", cases)
{
    tcase_add_test(cases, a_run_has_one_line_which_only_climbs);
    tcase_add_test(cases, games_that_end_at_once_lose_no_score_and_the_best_are_kept);
    tcase_add_test(cases, a_table_of_version_1_opens_whole_and_is_added_to);
    ADD_FOR_EACH(cases, a_damaged_table_is_set_aside_and_its_readable_entries_are_kept, damages);
    tcase_add_test(cases, an_empty_or_blank_file_is_an_empty_table);
    tcase_add_test(cases, a_damaged_table_stays_in_place_if_the_disk_has_no_room_for_a_new_one);
    tcase_add_test(cases, a_newer_table_is_left_as_it_is);
    tcase_add_test(cases, whatever_is_recorded_reads_back_equal);
}
