#include "bench/bench.h"

#include "base/common.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

int main(int argc, char **argv)
{
    static const struct {
        const char *name;
        void (*run)(void);
    } parts[] = {{"frames", bench_frames}, {"rungs", bench_rungs}, {"links", bench_links}};
    int ran = 0;

    setvbuf(stdout, NULL, _IOLBF, 0);
    for (int i = 0; i < COUNT_OF(parts); i++) {
        if (argc < 2 || strcmp(argv[1], parts[i].name) == 0) {
            parts[i].run();
            ran++;
        }
    }
    if (ran == 0)
        fputs("usage: run-bench [frames|rungs|links]\n", stderr);
    return ran > 0 ? EXIT_SUCCESS : EXIT_FAILURE;
}
