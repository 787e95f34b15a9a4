/* Runs and measures many simulated terminals at once. */
#include "bench/terminal_group.h"

#include "base/memory.h"
#include "bench/bench.h"
#include "term/clock.h"

#include <poll.h>
#include <stdlib.h>

/* Since the program started. */
typedef struct {
    int frames;
    double cpu_seconds;
    int64_t bytes;
} Totals;

void terminal_group_run(Terminal terminals[], int count, Micros duration)
{
    enum { PAUSE_MS = 2 };

    for (const Micros end = clock_now() + duration; clock_now() < end;) {
        poll(NULL, 0, PAUSE_MS);
        for (int i = 0; i < count; i++)
            terminal_step(&terminals[i]);
    }
}

static Totals totals_of(const Terminal *terminal)
{
    return (Totals){.frames = terminal->frame_count,
                    .cpu_seconds = bench_cpu_seconds(terminal->program),
                    .bytes = terminal->bytes_written};
}

void terminal_group_measure(Terminal terminals[], int count, int seconds, Load loads[])
{
    Totals *before = NEW(Totals, count);

    for (int i = 0; i < count; i++)
        before[i] = totals_of(&terminals[i]);
    terminal_group_run(terminals, count, seconds * SECOND);
    for (int i = 0; i < count; i++) {
        const Totals after = totals_of(&terminals[i]);

        loads[i] =
            (Load){.fps = (double)(after.frames - before[i].frames) / seconds,
                   .cpu_percent = 100 * (after.cpu_seconds - before[i].cpu_seconds) / seconds,
                   .bytes_per_second = (double)(after.bytes - before[i].bytes) / seconds};
    }
    free(before);
}

void terminal_group_free(Terminal terminals[], int count)
{
    for (int i = 0; i < count; i++)
        terminal_end(&terminals[i]);
    free(terminals);
}
