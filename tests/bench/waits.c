/* Times what a person waits for, through the real program on a terminal with no slow link. */
#include "bench/bench.h"

#include "base/file.h"
#include "bench/ssh_game.h"
#include "term/clock.h"

#include <stdio.h>
#include <stdlib.h>
#include <sys/wait.h>
#include <unistd.h>

enum { MAX_ARGUMENTS = 4, MAX_REPEATS = 7, FAILED = -1 };

#define RECORDING "waits.rec"
#define CAST "waits.cast"
#define PACK "waits.zip"

typedef struct {
    const char *name;
    const char *arguments[MAX_ARGUMENTS];
    const char *level;       /* within the directory of maps; or NULL */
    const char *first_text;  /* which shows that it has started; NULL to wait for its end */
    const char *keys, *text; /* if not NULL, what is timed is from these keys to this text */
    const char *output;      /* a file that it writes; or NULL */
    bool is_long;            /* so it is timed only once */
    bool is_new;             /* the release cannot do it */
} Wait;

/* In this order, since later rows read the recording. */
static const Wait waits[] = {
    {.name = "the title screen", .first_text = "Best scores"},
    {.name = "floor 1", .arguments = {"--floor=1"}, .first_text = "Health"},
    {.name = "floor 8", .arguments = {"--floor=8"}, .first_text = "Health"},
    {.name = "depth 20 of the descent",
     .arguments = {"--descent", "--seed=91", "--floor=20"},
     .first_text = "Health"},
    {.name = "a new room with bots", .arguments = {"--join"}, .first_text = "Health"},
    {.name = "the bot's run of the keep",
     .arguments = {"--autoplay", "--headless", "--record=" RECORDING},
     .output = RECORDING,
     .is_long = true},
    {.name = "its first frame, replayed",
     .arguments = {"--replay=" RECORDING},
     .first_text = "Health"},
    {.name = "a seek to its floor 2",
     .arguments = {"--replay=" RECORDING},
     .first_text = "Health",
     .keys = "]",
     .text = "Kennels"},
    {.name = "its cast",
     .arguments = {"--replay=" RECORDING, "--cast=" CAST},
     .output = CAST,
     .is_long = true},
    {.name = "--check of floor 1", .arguments = {"--check"}, .level = "1-gatehouse.map"},
    {.name = "--check of the keep", .arguments = {"--check"}, .level = ".", .is_new = true},
    {.name = "--pack of the keep",
     .arguments = {"--pack=" PACK},
     .level = ".",
     .output = PACK,
     .is_new = true},
    {.name = "floor 1 in the editor",
     .arguments = {"--edit"},
     .level = "1-gatehouse.map",
     .first_text = "Brush"},
};

/* Returns how long it took from `start`, or FAILED. */
static Micros time_on(Terminal *terminal, const Wait *wait, Micros start)
{
    if (wait->first_text == NULL) {
        while (!terminal->ended)
            terminal_pump(terminal);
        return WIFEXITED(terminal->status) && WEXITSTATUS(terminal->status) == 0
                   ? clock_now() - start
                   : FAILED;
    }
    if (!ssh_game_wait_until(terminal, wait->first_text, true))
        return FAILED;
    if (wait->keys != NULL) {
        start = clock_now();
        terminal_send(terminal, wait->keys);
        if (!ssh_game_wait_until(terminal, wait->text, true))
            return FAILED;
    }
    return clock_now() - start;
}

/* Each run has a new directory for its state, so that none finds a save or a room of the last. */
static Micros time_once(const Wait *wait, Build build)
{
    char state[] = "state-XXXXXX";
    char here[PATH_CAPACITY];
    char state_variable[PATH_CAPACITY];
    char maps_variable[PATH_CAPACITY];
    char level[PATH_CAPACITY];
    const BuildPaths paths = ssh_game_build_paths(build);
    Terminal terminal;

    if (mkdtemp(state) == NULL || getcwd(here, sizeof here) == NULL)
        return FAILED;
    path_format(state_variable, "XDG_STATE_HOME=%s/%s", here, state);
    path_format(maps_variable, "DIMHALL_MAPS=%s", paths.maps);
    path_join(level, paths.maps, wait->level != NULL ? wait->level : "");
    if (wait->output != NULL)
        unlink(wait->output);

    TerminalSetup setup = {.program = paths.program,
                           .level = wait->level != NULL ? level : NULL,
                           .environment = {state_variable, maps_variable}};
    for (int i = 0; i < MAX_ARGUMENTS; i++)
        setup.arguments[i] = wait->arguments[i];

    const Micros start = clock_now();
    terminal_start(&terminal, setup);

    const Micros time = time_on(&terminal, wait, start);
    terminal_end(&terminal);
    return time;
}

static Micros median_time(const Wait *wait, Build build)
{
    const int count = wait->is_long ? 1 : MAX_REPEATS;
    Micros times[MAX_REPEATS];

    if (wait->is_new && build == BUILD_RELEASE)
        return FAILED;
    for (int i = 0; i < count; i++)
        times[i] = time_once(wait, build);
    return bench_percentile(times, count, 50);
}

void bench_waits(void)
{
    Micros times[BUILD_COUNT][COUNT_OF(waits)];

    for (Build build = BUILD_RELEASE; build < BUILD_COUNT; build++) {
        for (int i = 0; i < COUNT_OF(waits); i++)
            times[build][i] = median_time(&waits[i], build);
    }
    printf("\nWaits at 80x24, each build on its own floors; median times in ms\n%-28s release    "
           "this\n",
           "for");
    for (int i = 0; i < COUNT_OF(waits); i++) {
        printf("%-28s", waits[i].name);
        for (Build build = BUILD_RELEASE; build < BUILD_COUNT; build++) {
            if (times[build][i] == FAILED)
                printf(" %7s", "-");
            else
                printf(" %7d", (int)(times[build][i] / MILLISECONDS(1)));
        }
        putchar('\n');
    }
}
