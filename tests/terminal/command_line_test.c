/* What the program does with no terminal: options, --check, --dump and the manual. */
#include "support/fixture.h"
#include "support/runner.h"
#include "terminal/game_driver.h"

#include "base/file.h"
#include "terminal/program_run.h"

#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/wait.h>
#include <unistd.h>

static const struct {
    const char *words;
    int status;
    const char *out, *err; /* how each begins; NULL means that it is empty */
} commands[] = {
    {.words = "--version", .status = 0, .out = "dimhall " PACKAGE_VERSION "\n"},
    {.words = "--generate --seed=1 --floor=3", .status = 0, .out = "dimhall-map 3\n"},
    {.words = "--scores", .status = 0, .out = "board\trank\tname\tscore\t"},
    {.words = "--scores=nonsense", .status = 1, .err = "dimhall: there is no board 'nonsense'"},
    {.words = "--scores daily", .status = 2, .err = "dimhall: no level is wanted"},
    {.words = "--who", .status = 0, .out = "pid\tname\tgame\t"},
    {.words = "--watch", .status = 1, .err = "dimhall: nobody is playing"},
    {.words = "--daily=2026-02-30", .status = 2, .err = "dimhall: --daily takes a date"},
    {.words = "--daily --descent", .status = 2, .err = "dimhall: give only one of"},
    {.words = "--cast=a", .status = 2, .err = "dimhall: --cast needs --replay"},
    {.words = "--replay=a --floor=2", .status = 2, .err = "dimhall: --replay shows a game"},
    {.words = "--replay=a --headless", .status = 1, .err = "a:1:1: No such file"},
    {.words = "--admin players", .status = 2, .err = "dimhall: --admin needs --hosted"},
    {.words = "--help", .status = 0, .out = "Usage: dimhall"},
    {.words = "--check room.txt",
     .status = 0,
     .out = "width=7 height=5 start=3,3 facing=N doors=1 secrets=0 treasure=0 enemies=0 lamps=0 "
            "name=room\n",
     .err = "room.txt:1:1: warning: there is no exit\n"},
    {.words = "--check --strict room.txt",
     .status = 0,
     .out = "width=7",
     .err = "room.txt:1:1: warning: there is no exit\n"},
    {.words = "--print-map room.txt",
     .status = 0,
     .out = "###+###\n#.....#\n#.....#\n#..@..#\n#######\n"},
    {.words = "--print-map --legend=exit=D room.txt", .status = 0, .out = "###>###\n"},
    {.words = "--print-map -", .status = 1, .err = "stdin:1:1: the file is empty\n"},
    {.words = "--print-map", .status = 2, .err = "dimhall: --print-map needs a level"},
    {.words = "--legend=hedge=1", .status = 2, .err = "dimhall: --legend takes"},
    {.words = "--legend=wall=1,floor", .status = 2, .err = "dimhall: --legend takes"},
    {.words = "--check tab.txt 1-gatehouse",
     .status = 1,
     .out = "width=",
     .err = "tab.txt:1:2: a tab"},
    {.words = "tab.txt", .status = 1, .err = "tab.txt:1:2: a tab"},
    {.words = "nowhere", .status = 1, .err = "nowhere:1:1: no such file"},
    {.words = "1-gatehouse",
     .status = 1,
     .err = "dimhall: needs a terminal; over SSH, use ssh -t\n"},
    {.words = "--dump=9x3 --at=0.5,0.5,0 room.txt",
     .status = 1,
     .err = "dimhall: --at: cell 0,0 is not open floor"},
    {.words = "--dump=9x3 --at=-4,2,0 room.txt",
     .status = 1,
     .err = "dimhall: --at: cell -4,2 is outside"},
    {.words = "--dump=2x1 --look=columns --colors=8 room.txt", .status = 0, .out = "\033[3"},
    {.words = "--look=pretty", .status = 2, .err = "dimhall: --look is auto, ascii"},
    {.words = "--fov=400",
     .status = 2,
     .err = "dimhall: --fov takes a whole number from 30 to 140"},
    {.words = "--dump=0x24", .status = 2, .err = "dimhall: --dump takes COLSxROWS"},
    {.words = "--at=1,2", .status = 2, .err = "dimhall: --at takes X,Y,DEG"},
    {.words = "--fps", .status = 2, .err = "dimhall: --fps needs a value"},
    {.words = "--fly", .status = 2, .err = "dimhall: unknown option '--fly'"},
    {.words = "--skill=5", .status = 2, .err = "dimhall: --skill takes"},
    {.words = "--headless", .status = 2, .err = "dimhall: --headless"},
    {.words = "--continue room.txt", .status = 2, .err = "dimhall: --continue"},
    {.words = "--continue", .status = 1, .err = "dimhall: there is no saved game to continue\n"},
    {.words = "--floor=2 room.txt",
     .status = 1,
     .err = "room.txt:1:1: has no floor 2; the last is 1\n"},
    {.words = "--autoplay --headless room.txt",
     .status = 0,
     .out = "result=won ticks=",
     .err = "room.txt:2:2: warning: the maze has no exit, so"},
    {.words = "--autoplay --headless 1-gatehouse", .status = 0, .out = "result=won ticks="},
    {.words = "--check open.cub",
     .status = 0,
     .out = "width=3 height=2 start=1,1 facing=N",
     .err = "open.cub:1:1: warning: the element NO"},
    {.words = "--check --strict open.cub",
     .status = 1,
     .err = "open.cub:1:1: the element NO is missing"},
    {.words = "--dump=1x1 open.cub", .status = 0, .out = "_", .err = "open.cub:1:1: warning: "},
    {.words = "--strict room.txt", .status = 2, .err = "dimhall: --strict needs --check"},
    {.words = "--join=../x", .status = 2, .err = "dimhall: a room's name is"},
    {.words = "--join", .status = 1, .err = "dimhall: needs a terminal"},
    {.words = "--join --mode=alone", .status = 2, .err = "dimhall: --mode is co-op or deathmatch"},
    {.words = "--mode=coop", .status = 2, .err = "dimhall: --mode needs --join"},
    {.words = "--name=thirteen-long", .status = 2, .err = "dimhall: a name is 1 to 12"},
    {.words = "--idle=5", .status = 2, .err = "dimhall: --max-players and --idle need --hosted"},
    {.words = "--hosted=. --check room.txt",
     .status = 2,
     .err = "dimhall: --join and --hosted are only"},
    {.words = "--hosted=nowhere",
     .status = 1,
     .err = "dimhall: --hosted: there is no such directory"},
    {.words = "--check", .status = 2, .err = "dimhall: --check needs a level"},
    {.words = "--check --dump=9x3 keep", .status = 2, .err = "dimhall: give only one of"},
    {.words = "keep crypt", .status = 2, .err = "dimhall: one level at a time"},
};

static void write_levels(void)
{
    fixture_write("room.txt", "###D###\n#.....#\n#.....#\n#..^..#\n#######\n");
    fixture_write("open.cub", "111\n1N1\n");
}

static void assert_begins(const char *text, const char *start)
{
    if (start == NULL)
        ck_assert_str_eq(text, "");
    else
        ck_assert_msg(strncmp(text, start, strlen(start)) == 0, "expected '%s', got '%s'", start,
                      text);
}

START_TEST(each_command_has_its_status_and_output)
{
    write_levels();
    fixture_write("tab.txt", "#\t#\n");

    Result result = run_program(commands[_i].words);
    assert_begins(result.out.bytes, commands[_i].out);
    assert_begins(result.err.bytes, commands[_i].err);
    ck_assert_int_eq(result.status, commands[_i].status);
    result_free(&result);
}
END_TEST

START_TEST(a_dump_is_the_view_alone)
{
    write_levels();

    Result result = run_program("--dump=40x10 --fov=90 --at=2.5,3.5,-70 room.txt");
    ck_assert_str_eq(result.out.bytes, "                                        \n"
                                       "                                        \n"
                                       "---------________      _               _\n"
                                       "++++++++ =======|-----/=---------------=\n"
                                       "++++++++ =======| |  o|=|=======::|=====\n"
                                       "++++++++ =======| |   |=|=======::|=====\n"
                                       "++++++++ ________-----\\_---------------_\n"
                                       "---------.   .   .   .   .   .   .   .  \n"
                                       ".    .     .     .    .     .    .     .\n"
                                       " .       .      .      .      .      .  \n");
    result_free(&result);
}
END_TEST

static FileData read_source(const char *name)
{
    char path[PATH_CAPACITY];
    FileData data;
    Error error;

    path_format(path, "%s/%s", getenv("DIMHALL_SOURCE"), name);
    ck_assert_msg(file_read(&data, path, 1, &error), "%s", error.text);
    return data;
}

START_TEST(the_manual_has_every_option_of_the_help)
{
    const FileData manual = read_source("man/dimhall.6.in");
    Result help = run_program("--help");
    int count = 0;

    for (const char *at = help.out.bytes; (at = strstr(at, "\n  --")) != NULL; count++) {
        char entry[64];

        at += strlen("\n  --");
        snprintf(entry, sizeof entry, ".It Fl -%.*s", (int)strcspn(at, "[= "), at);
        ck_assert_msg(strstr(manual.bytes, entry) != NULL, "the manual lacks %s", entry);
    }
    ck_assert_int_gt(count, 10);
    result_free(&help);
    free(manual.bytes);
}
END_TEST

TEST_SUITE("command_line", cases)
{
    ADD_FOR_EACH(cases, each_command_has_its_status_and_output, commands);
    tcase_add_test(cases, a_dump_is_the_view_alone);
    tcase_add_test(cases, the_manual_has_every_option_of_the_help);
}
