#include "bench/bench.h"

#include "base/memory.h"
#include "support/terminal.h"
#include "term/clock.h"

#include <math.h>
#include <poll.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { CROWD = 50, PARTY = 8 };

typedef struct {
    double fps, cpu_percent, bytes;
} Rate;

static void run_all(Terminal terminals[], int count, Micros duration)
{
    for (const Micros end = clock_now() + duration; clock_now() < end;) {
        poll(NULL, 0, 2);
        for (int i = 0; i < count; i++)
            terminal_step(&terminals[i]);
    }
}

/* Since the start, and so not yet rates. */
static Rate totals_of(const Terminal *terminal)
{
    return (Rate){terminal->frame_count, 100 * bench_cpu_seconds(terminal->program),
                  (double)terminal->bytes_written};
}

static void measure(Terminal terminals[], int count, int seconds, Rate rates[])
{
    for (int i = 0; i < count; i++)
        rates[i] = totals_of(&terminals[i]);
    run_all(terminals, count, seconds * SECOND);
    for (int i = 0; i < count; i++) {
        const Rate end = totals_of(&terminals[i]);

        rates[i] = (Rate){(end.fps - rates[i].fps) / seconds,
                          (end.cpu_percent - rates[i].cpu_percent) / seconds,
                          (end.bytes - rates[i].bytes) / seconds};
    }
}

static void end_all(Terminal terminals[], int count)
{
    for (int i = 0; i < count; i++)
        terminal_end(&terminals[i]);
    free(terminals);
}

static void measure_crowd(int count, int kbit, int round_trip_ms)
{
    enum { SECONDS = 15 };
    Terminal *terminals = NEW(Terminal, count);
    Rate rates[CROWD];
    Rate sum = {0};
    double min_fps = INFINITY;
    double max_mib = 0;
    double own_mib = 0;

    for (int i = 0; i < count; i++) {
        terminal_start(&terminals[i], (TerminalSetup){.arguments = {"--hosted=.", "--floor=1"},
                                                      .kbit = kbit,
                                                      .round_trip_ms = round_trip_ms});
        run_all(terminals, i + 1, MILLISECONDS(200));
    }
    run_all(terminals, count, 2 * SECOND);

    /* Players' terminals are on other machines, so these must not take the processors. */
    for (int i = 0; i < count; i++) {
        terminals[i].emulator.is_blind = true;
        terminal_send(&terminals[i], "\033[C");
        run_all(terminals, count, MILLISECONDS(60));
    }
    run_all(terminals, count, 5 * SECOND);
    measure(terminals, count, SECONDS, rates);
    for (int i = 0; i < count; i++) {
        sum = (Rate){sum.fps + rates[i].fps, sum.cpu_percent + rates[i].cpu_percent,
                     sum.bytes + rates[i].bytes};
        min_fps = fmin(min_fps, rates[i].fps);
        max_mib = fmax(max_mib, bench_mib(terminals[i].program, "VmHWM:"));
        own_mib += bench_mib(terminals[i].program, "RssAnon:");
    }
    printf("%7d %6d %4d %9.1f %8.1f %5.1f %8.1f %7.1f %5.0f\n", count, kbit, round_trip_ms, min_fps,
           sum.fps / count, sum.cpu_percent / count, max_mib, own_mib / count,
           sum.bytes / count / 1000);
    end_all(terminals, count);
}

void bench_crowd(void)
{
    puts("\nHosted players at 80x24, all turning on the spot; figures are for each\n"
         "players kbit/s  rtt least_fps mean_fps  cpu% peak_MiB own_MiB  kB/s");
    measure_crowd(1, 10000, 30);
    measure_crowd(CROWD / 2, 10000, 30);
    measure_crowd(CROWD, 10000, 30);
}

/* As the link's figures show it. */
static const char *check_of(Terminal *terminal)
{
    const char *check = strstr(emulator_text(&terminal->emulator), " tick ");

    return check != NULL ? check : "";
}

static int length_of_check(const char *check)
{
    const char *end = strstr(check, "reloads");

    return end != NULL ? (int)(end - check) + (int)strlen("reloads 0") : 0;
}

/* Each shows the last hash that it worked out, so they are read when all have reached one tick. */
static bool show_the_same(Terminal terminals[])
{
    const char *first = check_of(&terminals[0]);
    bool same = length_of_check(first) > 0;

    for (int i = 1; i < PARTY; i++)
        same &= strncmp(first, check_of(&terminals[i]), (size_t)length_of_check(first)) == 0;
    return same;
}

/* A mean would count the rests between rounds, when nothing moves. */
static void measure_median_fps(Terminal terminals[], int seconds, int fps[PARTY])
{
    Micros *counts = NEW(Micros, PARTY * seconds);

    for (int second = 0; second < seconds; second++) {
        Rate rates[PARTY];

        measure(terminals, PARTY, 1, rates);
        for (int i = 0; i < PARTY; i++)
            counts[i * seconds + second] = (Micros)rates[i].fps;
    }
    for (int i = 0; i < PARTY; i++)
        fps[i] = (int)bench_percentile(&counts[i * seconds], seconds, 50);
    free(counts);
}

void bench_party(void)
{
    enum { FIRST_SECONDS = 60, SLOW_SECONDS = 240, SLOW_KBIT = 56, MAX_LOOKS = 200 };
    Terminal *terminals = NEW(Terminal, PARTY);
    int fast[PARTY];
    int slow[PARTY];

    for (int i = 0; i < PARTY; i++) {
        terminal_start(&terminals[i],
                       (TerminalSetup){.arguments = {"--hosted=.", "--join", "--autoplay"},
                                       .kbit = 10000,
                                       .round_trip_ms = 30});
        run_all(terminals, i + 1, SECOND);
        terminal_send(&terminals[i], "\033[105u");
    }
    measure_median_fps(terminals, FIRST_SECONDS, fast);
    terminals[0].setup.kbit = SLOW_KBIT;
    measure_median_fps(terminals, SLOW_SECONDS, slow);
    for (int look = 0; look < MAX_LOOKS && !show_the_same(terminals); look++)
        run_all(terminals, PARTY, MILLISECONDS(50));

    puts("\nA deathmatch of eight at 80x24: a minute at 10 Mbit/s, then four with the first at 56 "
         "kbit/s\n"
         "  fps  then   MiB  last check");
    for (int i = 0; i < PARTY; i++) {
        const char *check = check_of(&terminals[i]);

        printf("%5d %5d %5.1f %.*s\n", fast[i], slow[i], bench_mib(terminals[i].program, "VmHWM:"),
               length_of_check(check), check);
    }
    end_all(terminals, PARTY);
}
