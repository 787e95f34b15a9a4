/* Benchmarks a full room, and shows whether its copies of the game stay in step. */
#include "bench/bench.h"

#include "base/memory.h"
#include "bench/terminal_group.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { PLAYERS = 8 };

/* The screen's text from where the link's figures show the last hash check, or "". */
static const char *hash_check_text(Terminal *terminal)
{
    const char *check = strstr(emulator_text(&terminal->emulator), " tick ");

    return check != NULL ? check : "";
}

static int hash_check_length(const char *check)
{
    const char *end = strstr(check, "reloads");

    return end != NULL ? (int)(end - check) + (int)strlen("reloads 0") : 0;
}

/* Each terminal shows its last hash check, so they agree only when all have reached one tick. */
static bool hash_checks_agree(Terminal terminals[])
{
    const char *first = hash_check_text(&terminals[0]);
    bool same = hash_check_length(first) > 0;

    for (int i = 1; i < PLAYERS; i++)
        same &=
            strncmp(first, hash_check_text(&terminals[i]), (size_t)hash_check_length(first)) == 0;
    return same;
}

/* A mean would count the rests between rounds, when nothing moves. */
static void measure_median_fps(Terminal terminals[], int seconds, int fps[PLAYERS])
{
    Micros *counts = NEW(Micros, PLAYERS * seconds);

    for (int second = 0; second < seconds; second++) {
        Load loads[PLAYERS];

        terminal_group_measure(terminals, PLAYERS, 1, loads);
        for (int i = 0; i < PLAYERS; i++)
            counts[i * seconds + second] = (Micros)loads[i].fps;
    }
    for (int i = 0; i < PLAYERS; i++)
        fps[i] = (int)bench_percentile(&counts[i * seconds], seconds, 50);
    free(counts);
}

void bench_room(void)
{
    enum { FIRST_SECONDS = 60, SLOW_SECONDS = 240, SLOW_KBIT = 56, MAX_TRIES = 200 };
    Terminal *terminals = NEW(Terminal, PLAYERS);
    int fast[PLAYERS];
    int slow[PLAYERS];

    for (int i = 0; i < PLAYERS; i++) {
        terminal_start(&terminals[i],
                       (TerminalSetup){.arguments = {"--hosted=.", "--join", "--autoplay"},
                                       .kbit = 10000,
                                       .round_trip_ms = 30});
        terminal_group_run(terminals, i + 1, SECOND);
        terminal_send(&terminals[i], "\033[105u"); /* I, for the link's figures */
    }
    measure_median_fps(terminals, FIRST_SECONDS, fast);
    terminals[0].setup.kbit = SLOW_KBIT;
    measure_median_fps(terminals, SLOW_SECONDS, slow);
    for (int tries = 0; tries < MAX_TRIES && !hash_checks_agree(terminals); tries++)
        terminal_group_run(terminals, PLAYERS, MILLISECONDS(50));

    puts("\nA deathmatch of eight at 80x24: a minute at 10 Mbit/s, then four with the first at 56 "
         "kbit/s\n"
         "  fps  then   MiB  last check");
    for (int i = 0; i < PLAYERS; i++) {
        const char *check = hash_check_text(&terminals[i]);

        printf("%5d %5d %5.1f %.*s\n", fast[i], slow[i], bench_mib(terminals[i].program, "VmHWM:"),
               hash_check_length(check), check);
    }
    terminal_group_free(terminals, PLAYERS);
}
