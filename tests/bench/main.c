#include "bench/bench.h"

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
    qsort(times, (size_t)count, sizeof(Micros), compare_micros);
    return times[count * percent / 100];
}

int main(int argc, char **argv)
{
    static const struct {
        const char *name;
        void (*run)(void);
    } parts[] = {{"frames", bench_frames}, {"rungs", bench_rungs}, {"links", bench_links},
                 {"fights", bench_fights}, {"ticks", bench_ticks}, {"crowd", bench_crowd},
                 {"party", bench_party}};
    int ran = 0;

    setvbuf(stdout, NULL, _IOLBF, 0);
    for (int i = 0; i < COUNT_OF(parts); i++) {
        if (argc < 2 || strcmp(argv[1], parts[i].name) == 0) {
            parts[i].run();
            ran++;
        }
    }
    if (ran == 0)
        fputs("usage: run-bench [frames|rungs|links|fights|ticks|crowd|party]\n", stderr);
    return ran > 0 ? EXIT_SUCCESS : EXIT_FAILURE;
}
