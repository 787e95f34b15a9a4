/* Recordings, casts and scores, through the real program. */
#include "support/fixture.h"
#include "support/runner.h"
#include "terminal/game_driver.h"
#include "terminal/program_run.h"

#include "support/emulator.h"

#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

static const char purse[] = "dimhall-map 1\nname = Purse\nc = item coins\ngrid\n>c.G\n";

static const char *const bot_games[] = {"--descent --seed=4 --skill=4",
                                        "--daily=2026-01-01 --floor=9", "--floor=7"};

START_TEST(a_replay_prints_the_lines_that_the_bot_did)
{
    char words[PATH_CAPACITY];

    path_format(words, "--autoplay --headless --record=a.rec %s", bot_games[_i]);

    const char *lines = run_program_output(words);
    ASSERT_CONTAINS(lines, "result=");
    ck_assert_str_eq(run_program_output("--replay=a.rec --headless"), lines);
    ck_assert(!file_exists("dimhall"));
}
END_TEST

START_TEST(a_recording_or_a_cast_replaces_only_its_own_kind)
{
    Result result = {0};

    fixture_write("purse.map", purse);
    result = run_program("--autoplay --headless --record purse.map");
    ck_assert_int_eq(result.status, 1);
    result_free(&result);
    run_program_output("--autoplay --headless --record=a.rec purse.map");
    result = run_program("--replay=a.rec --cast=purse.map");
    ck_assert_int_eq(result.status, 1);
    result_free(&result);
    ck_assert_str_eq(fixture_read("purse.map"), purse);

    /* This cast fits in the pipe's buffer. */
    ck_assert_int_eq(mkfifo("pipe", 0600), 0);

    const int reader = open("pipe", O_RDONLY | O_NONBLOCK);
    char first = 0;
    run_program_output("--replay=a.rec --cast=pipe --look=ascii --colors=none");
    ck_assert(read(reader, &first, 1) == 1 && first == '{' && !file_is_regular("pipe"));
}
END_TEST

START_TEST(a_run_is_recorded_whole_across_a_dropped_link)
{
    Terminal terminal;

    driver_start(&terminal, (TerminalSetup){.arguments = {"--floor=1"}});
    driver_type(&terminal, "\033[C", " NE ");
    terminal_hang_up(&terminal);
    AWAIT(&terminal, terminal.ended);
    terminal_end(&terminal);
    driver_start(&terminal, (TerminalSetup){.arguments = {"--continue", "--record=a.rec"}});
    driver_type(&terminal, "p\033[C", " SE ");
    driver_quit(&terminal);
    ASSERT_CONTAINS(run_program_output("--replay=a.rec --headless"), "result=quit ");

    /* It begins at the start, facing north, and not where the link dropped. */
    terminal_start(&terminal,
                   (TerminalSetup){.arguments = {"--replay=a.rec"}, .cols = 100, .rows = 30});
    driver_wait_for(&terminal, "THE END");
    driver_wait_for(&terminal, "Gatehouse S");
    driver_type(&terminal, " p[", "Gatehouse N ");
    terminal_end(&terminal);
}
END_TEST

static const struct {
    const char *option;
    bool is_ranked;
} starts[] = {{"--skill=2", true}, {"--at=2.5,0.5,0", false}, {"--floor=2", false}};

START_TEST(only_a_game_from_the_start_is_ranked)
{
    Terminal terminal;

    mkdir("d", 0700);
    fixture_write("d/1.map", purse);
    fixture_write("d/2.map", purse);
    driver_start(&terminal,
                 (TerminalSetup){.arguments = {"--name==1+1", starts[_i].option}, .level = "d"});
    driver_type(&terminal, "\033[119u", "FLOOR CLEARED");
    driver_sync(&terminal);
    terminal_end(&terminal);
    ASSERT_CONTAINS(fixture_read("dimhall/scores.log"), "name==1+1\t");
    ck_assert_int_eq(strstr(run_program_output("--scores"), "level-d\t1\t'=1+1\t10100\t") != NULL,
                     starts[_i].is_ranked);
}
END_TEST

/* The strings of a cast have no escapes but \u00XX and those of one character. */
static void play_event(Emulator *emulator, const char *line)
{
    const char *at = strstr(line, ", \"o\", \"");

    ck_assert(line[0] == '[' && at != NULL);
    for (at += strlen(", \"o\", \""); *at != '"'; at++) {
        char byte = *at;

        if (strncmp(at, "\\u00", 4) == 0) {
            byte = (char)strtol((const char[]){at[4], at[5], '\0'}, NULL, 16);
            at += 5;
        } else if (byte == '\\') {
            static const char letters[] = "bnr\"\\";
            const char *letter = strchr(letters, *++at);

            ck_assert_ptr_nonnull(letter);
            byte = "\b\n\r\"\\"[letter - letters];
        }
        emulator_feed(emulator, &byte, 1);
        if (strstr(at, "\"]\n") == at + 1 && strstr(emulator_text(emulator), "THE END") != NULL)
            fixture_write("ending", emulator_text(emulator));
    }
    ck_assert_str_eq(at, "\"]\n");
}

START_TEST(a_cast_shows_the_game_to_its_end)
{
    char *line = NULL;
    size_t capacity = 0;
    Emulator emulator;

    fixture_write("purse.map", purse);
    unsetenv("COLUMNS");
    unsetenv("LINES");
    run_program_output("--autoplay --headless --record=a.rec purse.map");
    run_program_output("--replay=a.rec --cast=a.cast");
    emulator_init(&emulator, PROFILE_MUTE, NULL, NULL);
    emulator_resize(&emulator, 80, 24);

    FILE *stream = fopen("a.cast", "r");
    ck_assert_int_gt(getline(&line, &capacity, stream), 0);
    ASSERT_CONTAINS(line, "{\"version\": 2, \"width\": 80, \"height\": 24");
    while (getline(&line, &capacity, stream) > 0)
        play_event(&emulator, line);
    ASSERT_CONTAINS(fixture_read("ending"), "Score 10100");
    ASSERT_CONTAINS(fixture_read("ending"), "Health 100 ########");
    fclose(stream);
    free(line);
    emulator_free(&emulator);
}
END_TEST

static const struct {
    const char *option;
    double bytes_per_second;
} rates[] = {{"", 2e6 / 60}, {"--max-rate=80", 10000}};

START_TEST(a_cast_keeps_to_its_rate)
{
    enum { FIRST_FRAME_BYTES = 20000 };
    char words[PATH_CAPACITY];

    fixture_write("corridor.map",
                  "#########\n#>......#\n#######.#\n#.......#\n#.#######\n#.......E\n#########\n");
    run_program_output("--autoplay --headless --record=a.rec corridor.map");
    path_format(words, "--replay=a.rec --cast=a.cast %s", rates[_i].option);
    run_program_output(words);

    const char *cast = fixture_read("a.cast");
    const char *last_line = cast;
    for (const char *at = cast; (at = strstr(at + 1, "\n[")) != NULL;)
        last_line = at;

    const double seconds = strtod(last_line + strlen("\n["), NULL) - 1;
    ck_assert_double_gt(seconds, 3);
    ck_assert_double_gt((double)strlen(cast), rates[_i].bytes_per_second * seconds / 2);
    ck_assert_double_lt((double)strlen(cast),
                        rates[_i].bytes_per_second * seconds + FIRST_FRAME_BYTES);
}
END_TEST

START_TEST(a_cast_may_be_of_one_floor)
{
    static const char *const names[] = {"Alpha", "Bravo", "Charlie"};
    char text[PATH_CAPACITY];
    char path[PATH_CAPACITY];

    mkdir("d", 0700);
    for (int i = 0; i < COUNT_OF(names); i++) {
        path_format(path, "d/%d.map", i + 1);
        path_format(text, "name = %s\ngrid\n#####\n#>..E\n#####\n", names[i]);
        fixture_write(path, text);
    }
    run_program_output("--autoplay --headless --record=a.rec d");
    path_format(text, "--replay=a.rec --cast=a.cast --floor=%d", _i + 1);
    run_program_output(text);
    for (int i = 0; i < COUNT_OF(names); i++)
        ck_assert((strstr(fixture_read("a.cast"), names[i]) != NULL) == (i == _i));

    Result result = run_program("--replay=a.rec --cast=a.cast --floor=4");
    ck_assert_int_eq(result.status, 1);
    ASSERT_CONTAINS(result.err.bytes, "has no floor 4");
    result_free(&result);
}
END_TEST

static const char *const others_work[] = {
    "{\"version\": \"1.0\", \"name\": \"a package\"}\n",
    "{\"version\": 2, \"width\": 80, \"height\": 24, \"title\": \"A talk\"}\n"};

START_TEST(a_cast_replaces_only_one_that_dimhall_made)
{
    fixture_write("purse.map", purse);
    run_program_output("--autoplay --headless --record=a.rec purse.map");
    run_program_output("--replay=a.rec --cast=a.cast --look=ascii");
    run_program_output("--replay=a.rec --cast=a.cast --look=ascii");
    fixture_write("a.cast", others_work[_i]);

    Result result = run_program("--replay=a.rec --cast=a.cast");
    ck_assert_int_eq(result.status, 1);
    result_free(&result);
    ck_assert_str_eq(fixture_read("a.cast"), others_work[_i]);
}
END_TEST

START_TEST(a_cast_past_the_limit_on_file_size_fails_and_leaves_nothing)
{
    Terminal terminal;

    fixture_write("purse.map", purse);
    run_program_output("--autoplay --headless --record=a.rec purse.map");
    mkdir("casts", 0700);
    terminal_start(
        &terminal,
        (TerminalSetup){
            .program = "/bin/sh",
            .arguments = {
                "-c", "ulimit -f 1; \"$DIMHALL\" --replay=a.rec --cast=casts/a; echo status=$?"}});
    driver_wait_for_exit(&terminal);
    ck_assert(driver_sees(&terminal, "cannot write") && driver_sees(&terminal, "status=1 "));
    terminal_end(&terminal);
    ck_assert_int_eq(rmdir("casts"), 0);
}
END_TEST

TEST_SUITE("recordings", cases)
{
    ADD_FOR_EACH(cases, a_replay_prints_the_lines_that_the_bot_did, bot_games);
    tcase_add_test(cases, a_recording_or_a_cast_replaces_only_its_own_kind);
    tcase_add_test(cases, a_run_is_recorded_whole_across_a_dropped_link);
    ADD_FOR_EACH(cases, only_a_game_from_the_start_is_ranked, starts);
    tcase_add_test(cases, a_cast_shows_the_game_to_its_end);
    ADD_FOR_EACH(cases, a_cast_keeps_to_its_rate, rates);
    tcase_add_loop_test(cases, a_cast_may_be_of_one_floor, 0, 3);
    ADD_FOR_EACH(cases, a_cast_replaces_only_one_that_dimhall_made, others_work);
    tcase_add_test(cases, a_cast_past_the_limit_on_file_size_fails_and_leaves_nothing);
}
