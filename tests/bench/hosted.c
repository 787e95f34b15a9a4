/* Benchmarks many hosted games on one machine. */
#include "bench/bench.h"

#include "base/memory.h"
#include "bench/terminal_group.h"

#include <math.h>
#include <stdio.h>

enum { MAX_HOSTED = 100 };

static void measure_hosted(int count, int kbit, int round_trip_ms)
{
    enum { SECONDS = 15 };
    Terminal *terminals = NEW(Terminal, count);
    Load loads[MAX_HOSTED];
    Load sum = {0};
    double min_fps = INFINITY;
    double max_mib = 0;
    double own_mib = 0;

    for (int i = 0; i < count; i++) {
        terminal_start(
            &terminals[i],
            (TerminalSetup){.arguments = {"--hosted=.", "--max-players=100", "--floor=1"},
                            .kbit = kbit,
                            .round_trip_ms = round_trip_ms});
        terminal_group_run(terminals, i + 1, MILLISECONDS(200));
    }
    terminal_group_run(terminals, count, 2 * SECOND);

    /* Players' terminals are on other machines, so these must not take the processors. */
    for (int i = 0; i < count; i++) {
        terminals[i].emulator.skips_drawing = true;
        terminal_send(&terminals[i], "\033[C");
        terminal_group_run(terminals, count, MILLISECONDS(60));
    }
    terminal_group_run(terminals, count, 5 * SECOND);
    terminal_group_measure(terminals, count, SECONDS, loads);
    for (int i = 0; i < count; i++) {
        sum.fps += loads[i].fps;
        sum.cpu_percent += loads[i].cpu_percent;
        sum.bytes_per_second += loads[i].bytes_per_second;
        min_fps = fmin(min_fps, loads[i].fps);
        max_mib = fmax(max_mib, bench_mib(terminals[i].program, "VmHWM:"));
        own_mib += bench_mib(terminals[i].program, "RssAnon:");
    }
    printf("%7d %6d %4d %9.1f %8.1f %5.1f %8.1f %7.1f %5.0f\n", count, kbit, round_trip_ms, min_fps,
           sum.fps / count, sum.cpu_percent / count, max_mib, own_mib / count,
           sum.bytes_per_second / count / 1000);
    terminal_group_free(terminals, count);
}

void bench_hosted(void)
{
    puts("\nHosted players at 80x24, all turning on the spot; figures are for each\n"
         "players kbit/s  rtt least_fps mean_fps  cpu% peak_MiB own_MiB  kB/s");
    measure_hosted(1, 10000, 30);
    measure_hosted(MAX_HOSTED / 2, 10000, 30);
    measure_hosted(MAX_HOSTED, 10000, 30);
}

static void measure_watched(const char *game, int watcher_count)
{
    enum { SECONDS = 10 };
    const int count = 1 + watcher_count;
    Terminal *terminals = NEW(Terminal, count);
    Load loads[MAX_HOSTED];
    Load watcher = {0};

    for (int i = 0; i < count; i++) {
        terminal_start(&terminals[i],
                       (TerminalSetup){.arguments = {"--hosted=.", i == 0 ? game : "--watch",
                                                     i == 0 ? "--floor=1" : NULL},
                                       .kbit = 10000,
                                       .round_trip_ms = 30});
        terminal_group_run(terminals, i + 1, i == 0 ? SECOND : MILLISECONDS(200));
    }
    terminal_group_run(terminals, count, SECOND);
    for (int i = 0; i < count; i++)
        terminals[i].emulator.skips_drawing = true;
    terminal_send(&terminals[0], "\033[C");
    terminal_group_run(terminals, count, 3 * SECOND);
    terminal_group_measure(terminals, count, SECONDS, loads);
    for (int i = 1; i < count; i++) {
        watcher.fps += loads[i].fps / watcher_count;
        watcher.cpu_percent += loads[i].cpu_percent / watcher_count;
    }
    printf("%-9s %8d %10.1f %5.1f %11.1f %5.1f\n", game, watcher_count, loads[0].fps,
           loads[0].cpu_percent, watcher.fps, watcher.cpu_percent);
    terminal_group_free(terminals, count);
}

void bench_watchers(void)
{
    enum { WATCHERS = 20 };

    puts("\nOne hosted player who turns on the spot, and those who watch, all at 80x24\n"
         "game      watchers player_fps  cpu% watcher_fps  cpu%");
    measure_watched("--skill=2", 0);
    measure_watched("--skill=2", WATCHERS);
    measure_watched("--join", 0);
    measure_watched("--join", WATCHERS);
}
