/* What the program does with no terminal: options, --check, --dump and the manual. */
#include "support/fixture.h"
#include "support/runner.h"
#include "terminal/game_driver.h"

#include "base/file.h"

#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/wait.h>
#include <unistd.h>

typedef struct {
    int status;
    FileData out, err;
} Result;

/* `words` are separated by spaces. */
static Result run(const char *words)
{
    Result result = {0};
    Error error;
    const pid_t child = fork();

    if (child == 0) {
        char *arguments[MAX_WORDS + 1] = {getenv("DIMHALL")};
        char *rest = strdup(words);

        for (int i = 1; i < MAX_WORDS && rest != NULL; i++)
            arguments[i] = strsep(&rest, " ");
        setenv("XDG_STATE_HOME", ".", true);
        dup2(open("/dev/null", O_RDONLY), STDIN_FILENO);
        dup2(creat("out", 0600), STDOUT_FILENO);
        dup2(creat("err", 0600), STDERR_FILENO);
        if (arguments[0] != NULL)
            execv(arguments[0], arguments);
        _exit(EXIT_FAILURE);
    }
    ck_assert_int_eq(waitpid(child, &result.status, 0), child);
    ck_assert(WIFEXITED(result.status));
    result.status = WEXITSTATUS(result.status);
    ck_assert(file_read(&result.out, "out", 1, &error) && file_read(&result.err, "err", 1, &error));
    return result;
}

static void result_free(Result *result)
{
    free(result->out.bytes);
    free(result->err.bytes);
}

static const struct {
    const char *words;
    int status;
    const char *out, *err; /* how each begins; "" means that it is empty */
} commands[] = {
    {"--version", 0, "dimhall " PACKAGE_VERSION "\n", ""},
    {"--help", 0, "Usage: dimhall", ""},
    {"--check room.txt", 0,
     "width=7 height=5 start=3,3 facing=N doors=1 secrets=0 treasure=0 enemies=0 name=room\n", ""},
    {"--check tab.txt 1-gatehouse", 1, "width=", "tab.txt:1:2: a tab"},
    {"tab.txt", 1, "", "tab.txt:1:2: a tab"},
    {"nowhere", 1, "", "nowhere:1:1: no such file"},
    {"room.txt", 1, "", "dimhall: needs a terminal; over SSH, use ssh -t\n"},
    {"--dump=9x3 --at=0.5,0.5,0 room.txt", 1, "", "dimhall: --at: cell 0,0 is not open floor"},
    {"--dump=9x3 --at=-4,2,0 room.txt", 1, "", "dimhall: --at: cell -4,2 is outside"},
    {"--dump=2x1 --look=columns --colors=8 room.txt", 0, "\033[3", ""},
    {"--look=pretty", 2, "", "dimhall: --look is auto, ascii"},
    {"--fov=400", 2, "", "dimhall: --fov takes a whole number from 30 to 140"},
    {"--dump=0x24", 2, "", "dimhall: --dump takes COLSxROWS"},
    {"--at=1,2", 2, "", "dimhall: --at takes X,Y,DEG"},
    {"--fps", 2, "", "dimhall: --fps needs a value"},
    {"--fly", 2, "", "dimhall: unknown option '--fly'"},
    {"--skill=5", 2, "", "dimhall: --skill takes"},
    {"--headless", 2, "", "dimhall: --headless"},
    {"--continue room.txt", 2, "", "dimhall: --continue"},
    {"--continue", 1, "", "dimhall: there is no saved game to continue\n"},
    {"--floor=2 room.txt", 1, "", "room.txt:1:1: has no floor 2; the last is 1\n"},
    {"--autoplay --headless room.txt", 0, "result=stuck ticks=", ""},
    {"--autoplay --headless 1-gatehouse", 0, "result=won ticks=", ""},
    {"--check open.cub", 0, "width=3 height=2 start=1,1 facing=N",
     "open.cub:1:1: warning: the element NO"},
    {"--check --strict open.cub", 1, "", "open.cub:1:1: the element NO is missing"},
    {"--dump=1x1 open.cub", 0, "@", "open.cub:1:1: warning: "},
    {"--strict room.txt", 2, "", "dimhall: --strict needs --check"},
    {"--join=../x", 2, "", "dimhall: a room's name is"},
    {"--join", 1, "", "dimhall: needs a terminal"},
    {"--join --mode=alone", 2, "", "dimhall: --mode is co-op or deathmatch"},
    {"--mode=coop", 2, "", "dimhall: --mode needs --join"},
    {"--name=thirteen-long", 2, "", "dimhall: a name is 1 to 12"},
    {"--idle=5", 2, "", "dimhall: --max-players and --idle need --hosted"},
    {"--hosted=. --check room.txt", 2, "", "dimhall: --join and --hosted are only"},
    {"--hosted=nowhere", 1, "", "dimhall: --hosted: nowhere is not a directory"},
    {"--check", 2, "", "dimhall: --check needs a level"},
    {"--check --dump=9x3 keep", 2, "", "dimhall: give only one of"},
    {"keep crypt", 2, "", "dimhall: one level at a time"},
};

static void write_room(void)
{
    fixture_write("room.txt", "###D###\n#.....#\n#.....#\n#..^..#\n#######\n");
    fixture_write("open.cub", "111\n1N1\n");
}

static void assert_begins(const char *text, const char *start)
{
    ck_assert_msg(strncmp(text, start, (size_t)int_max((int)strlen(start), 1)) == 0,
                  "expected '%s', got '%s'", start, text);
}

START_TEST(each_command_has_its_status_and_output)
{
    write_room();
    fixture_write("tab.txt", "#\t#\n");

    Result result = run(commands[_i].words);
    assert_begins(result.out.bytes, commands[_i].out);
    assert_begins(result.err.bytes, commands[_i].err);
    ck_assert_int_eq(result.status, commands[_i].status);
    result_free(&result);
}
END_TEST

START_TEST(a_dump_is_the_view_alone)
{
    write_room();

    Result result = run("--dump=40x10 --fov=90 --at=2.5,3.5,-70 room.txt");
    ck_assert_str_eq(result.out.bytes,
                     "                                        \n"
                     "                                        \n"
                     "_________                               \n"
                     "@@@@@@@@@@@@@@@@@______________________X\n"
                     "@@@@@@@@@@@@@@@@@/////|X|#########|XXXXX\n"
                     "@@@@@@@@@@@@@@@@@///O/|X|#########|XXXXX\n"
                     "@@@@@@@@@@@@@@@@@\"\"\"\"\"\"\"\"\"\"\"\"\"\"\"\"\"\"\"\"\"\"X\n"
                     "\"\"\"\"\"\"\"\"\"...............................\n"
                     "----------------------------------------\n"
                     "~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~\n");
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
    Result help = run("--help");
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

START_TEST(the_readme_shows_a_real_frame)
{
    const FileData readme = read_source("README");
    const char *command = strstr(readme.bytes, "$ dimhall ");
    char words[128];

    ck_assert_ptr_nonnull(command);
    command += strlen("$ dimhall ");
    snprintf(words, sizeof words, "%.*s", (int)strcspn(command, "\n"), command);

    Result dump = run(words);
    ck_assert_int_eq(dump.status, 0);
    for (char *rest = dump.out.bytes; rest != NULL;) {
        char *line = strsep(&rest, "\n");

        for (char *end = strchr(line, '\0'); end > line && end[-1] == ' '; end--)
            end[-1] = '\0';
        ASSERT_CONTAINS(readme.bytes, line);
    }
    result_free(&dump);
    free(readme.bytes);
}
END_TEST

TEST_SUITE("command_line", cases)
{
    ADD_FOR_EACH(cases, each_command_has_its_status_and_output, commands);
    tcase_add_test(cases, a_dump_is_the_view_alone);
    tcase_add_test(cases, the_manual_has_every_option_of_the_help);
    tcase_add_test(cases, the_readme_shows_a_real_frame);
}
