/* Runs every part of the benchmark, or the one that is named. */
#include "bench/bench.h"

#include <assert.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static int compare_micros(const void *left, const void *right)
{
    const Micros *a = left;
    const Micros *b = right;

    return (*a > *b) - (*a < *b);
}

Micros bench_percentile(Micros times[], int count, int percent)
{
    assert(count > 0 && percent < 100);
    qsort(times, (size_t)count, sizeof(Micros), compare_micros);
    return times[count * percent / 100];
}

int main(int argc, char **argv)
{
    static const struct {
        const char *name;
        void (*run)(void);
    } parts[] = {
        {.name = "frames", .run = bench_frames},
        {.name = "quality", .run = bench_quality},
        {.name = "links", .run = bench_links},
        {.name = "multiplexers", .run = bench_multiplexers},
        {.name = "ticks", .run = bench_ticks},
        {.name = "hosted", .run = bench_hosted},
        {.name = "room", .run = bench_room},
        {.name = "release", .run = bench_release},
        {.name = "heights", .run = bench_heights},
        {.name = "ssh", .run = bench_ssh},
        {.name = "picture", .run = bench_picture},
        {.name = "waits", .run = bench_waits},
        {.name = "darkness", .run = bench_darkness},
        {.name = "bots", .run = bench_bots},
        {.name = "omens", .run = bench_omens},
        {.name = "lenses", .run = bench_lenses},
        {.name = "keep", .run = bench_keep},
        {.name = "descent", .run = bench_descent},
        {.name = "boards", .run = bench_boards},
        {.name = "editor", .run = bench_editor},
        {.name = "watchers", .run = bench_watchers},
    };
    int ran = 0;

    setvbuf(stdout, NULL, _IOLBF, 0);
    for (int i = 0; i < COUNT_OF(parts); i++) {
        if (argc < 2 || strcmp(argv[1], parts[i].name) == 0) {
            parts[i].run();
            ran++;
        }
    }
    if (ran > 0)
        return EXIT_SUCCESS;
    fputs("usage: run-bench [PART], where the parts are", stderr);
    for (int i = 0; i < COUNT_OF(parts); i++)
        fprintf(stderr, " %s", parts[i].name);
    fputs("\n", stderr);
    return EXIT_FAILURE;
}
