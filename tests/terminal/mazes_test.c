/* Tests of the real program on the mazes in tests/mazes, and on one that is piped to it. */
#include "support/fixture.h"
#include "support/runner.h"

#include "terminal/game_driver.h"
#include "terminal/program_run.h"

#include <stdlib.h>
#include <unistd.h>

static const char *const samples[] = {
    "array.json",
    "c-array.inc",
    "chars.csv",
    "dash-floor.txt",
    "digit-marks.csv",
    "folder",
    "gaps-sides.txt",
    "gaps.txt",
    "letter-marks.txt",
    "moving-ai.map",
    "notes-below.txt",
    "o-floor.txt",
    "pacman.lay",
    "piped.txt",
    "plus-dash.txt",
    "py-false.py",
    "py-underscore.py",
    "quoted.csv",
    "size-line.txt",
    "so-long.ber",
    "tabs.tsv",
    "tiled.tmx",
    "underscore.txt",
    "unknown-marks.txt",
    "zero-wall.txt",
    "json-objects.json",
    "path-below.txt",
    "texture-before-map.inc",
    "tiled-json-layer.json",
    "tmx-blank.tmx",
    "tmx-properties.tmx",
    "tmx-zlib.tmx",
    "wolf-own-suffix",
    "wolf-short-maphead",
    "wolf-spare-slot",
    "zero-wall-space-floor.cpp",
#ifdef HAVE_LIBPNG
    "picture.png",
    "png-grid-lines.png",
    "png-smoothed.png",
#endif
#ifdef HAVE_LIBARCHIVE
    "archive.zip",
#endif
};

static void link_samples(void)
{
    char path[PATH_CAPACITY];

    path_join(path, getenv("DIMHALL_SOURCE"), "tests/mazes");
    ck_assert_int_eq(symlink(path, "mazes"), 0);
}

START_TEST(each_sample_is_read_as_wanted_or_refused_with_its_cause)
{
    static const char refusal[] = "refuse: ";
    const char *name = samples[_i];
    char path[PATH_CAPACITY];
    char words[PATH_CAPACITY];

    link_samples();
    path_format(path, "mazes/%.*s.want", (int)(path_suffix(name) - name), name);
    path_format(words, "--print-map mazes/%s", name);

    const char *want = fixture_read(path);
    Result result = run_program(words);
    if (strncmp(want, refusal, strlen(refusal)) == 0) {
        path_format(words, "%.*s", (int)strcspn(want + strlen(refusal), "\n"),
                    want + strlen(refusal));
        ASSERT_CONTAINS(result.err.bytes, words);
        ck_assert_int_eq(result.status, 1);
    } else {
        ck_assert_str_eq(result.out.bytes, want);
        ck_assert_int_eq(result.status, 0);
    }
    result_free(&result);
}
END_TEST

/* None of these says which of its numbers is wall. */
static const struct {
    const char *name, *suffix, *legend;
} doubtful[] = {
    {"border-mark", "txt", "wall=9,wall=0,floor=1"},
    {"padded-numbers", "txt", "wall=1,floor=108"},
    {"tiled-json-open", "json", "wall=9,floor=8"},
    {"tmx-empty-layer", "tmx", "wall=1,floor=4"},
};

START_TEST(a_doubtful_sample_is_refused_with_the_legend_that_reads_it)
{
    const FilePath file = path_of("mazes/%s.%s", doubtful[_i].name, doubtful[_i].suffix);

    link_samples();

    Result result = run_program(path_of("--print-map %s", file.text).text);
    ASSERT_CONTAINS(result.err.bytes, path_of("--legend='%s'", doubtful[_i].legend).text);
    ck_assert(result.status == 1 && result.out.bytes[0] == '\0');
    result_free(&result);
    result =
        run_program(path_of("--print-map --legend=%s %s", doubtful[_i].legend, file.text).text);
    ck_assert_str_eq(result.out.bytes,
                     fixture_read(path_of("mazes/%s.want", doubtful[_i].name).text));
    result_free(&result);
}
END_TEST

START_TEST(on_a_terminal_the_player_picks_a_plan_and_is_not_asked_again)
{
    Terminal terminal;

    link_samples();
    terminal_start(&terminal, (TerminalSetup){.arguments = {"mazes/padded-numbers.txt"}});
    driver_wait_for(&terminal, "2: wall=108,floor=1");
    driver_type(&terminal, "7\r1\r", "Health");
    terminal_end(&terminal);

    fixture_write("renamed", fixture_read("mazes/padded-numbers.txt"));

    Result result = run_program("--print-map renamed");
    ck_assert_str_eq(result.out.bytes, fixture_read("mazes/padded-numbers.want"));
    result_free(&result);
}
END_TEST

START_TEST(on_a_terminal_the_player_says_what_each_unknown_mark_is)
{
    Terminal terminal;

    fixture_write("m", "#######\n#S.j.E#\n#.#j#.#\n#######\n");
    terminal_start(&terminal, (TerminalSetup){.arguments = {"m"}});
    driver_wait_for(&terminal, "What is 'j', which 2 cells have?");
    driver_type(&terminal, "tr\r", "Health");
    terminal_end(&terminal);
    ASSERT_CONTAINS(run_program_output("--check m"), "treasure=2");
}
END_TEST

START_TEST(a_spare_slot_is_no_faulty_floor)
{
    link_samples();
    ASSERT_CONTAINS(run_program_output("--check mazes/wolf-spare-slot"), "name=Small");
}
END_TEST

START_TEST(a_directory_of_mazes_is_played_through)
{
    int floors = 0;

    link_samples();
    for (const char *at = run_program_output("--autoplay --headless mazes/folder");
         (at = strstr(at, "result=won")) != NULL; at++)
        floors++;
    ck_assert_int_eq(floors, 3);
}
END_TEST

START_TEST(a_piped_maze_is_played_with_the_keys_of_the_terminal)
{
    Terminal terminal;

    link_samples();
    driver_start(&terminal,
                 (TerminalSetup){.program = "/bin/sh",
                                 .arguments = {"-c", "cat mazes/piped.txt | \"$DIMHALL\" -"}});
    driver_show_position(&terminal);
    driver_wait_for(&terminal, " 1.5,1.5 ");
    terminal_end(&terminal);
}
END_TEST

START_TEST(a_check_lists_every_fault_in_order)
{
    fixture_write("m", "par = soon\n# = fence\ngrid\n#Sz#\n#S.#\n");

    Result result = run_program("--check m");
    const char *at = result.err.bytes;
    static const char *const places[] = {"m:1:7: par", "m:2:5: expected", "m:4:3: 'z'",
                                         "m:5:2: a second"};
    for (int i = 0; i < COUNT_OF(places); i++) {
        ck_assert_msg(strncmp(at, places[i], strlen(places[i])) == 0, "%s", result.err.bytes);
        at += strcspn(at, "\n") + 1;
    }
    ck_assert_str_eq(at, "");
    ck_assert_int_eq(result.status, 1);
    result_free(&result);
}
END_TEST

TEST_SUITE("mazes", cases)
{
    ADD_FOR_EACH(cases, each_sample_is_read_as_wanted_or_refused_with_its_cause, samples);
    ADD_FOR_EACH(cases, a_doubtful_sample_is_refused_with_the_legend_that_reads_it, doubtful);
    tcase_add_test(cases, on_a_terminal_the_player_picks_a_plan_and_is_not_asked_again);
    tcase_add_test(cases, on_a_terminal_the_player_says_what_each_unknown_mark_is);
    tcase_add_test(cases, a_spare_slot_is_no_faulty_floor);
    tcase_add_test(cases, a_directory_of_mazes_is_played_through);
    tcase_add_test(cases, a_piped_maze_is_played_with_the_keys_of_the_terminal);
    tcase_add_test(cases, a_check_lists_every_fault_in_order);
#ifndef HAVE_LIBPNG
    runner_skip("the picture among the samples", "libpng");
#endif
}
