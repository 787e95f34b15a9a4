/* Times the making of the descent's floors, proves each winnable, and has the bot play some. */
#include "bench/bench.h"

#include "formats/level_reader.h"
#include "generator/generator.h"
#include "term/clock.h"

#include <stdio.h>
#include <stdlib.h>

enum { SEED_COUNT = 250, DEPTHS_PER_SEED = 40, MAX_PLAYED_DEPTH = 25 };

/* Frees the text. A floor that cannot be won, or has a warning, ends the benchmark. */
static void read_and_prove(Level *level, FileData text, uint32_t seed, int depth)
{
    char art[PATH_CAPACITY];
    Warnings warnings = {0};
    Error error = {.text = "it has warnings"};

    path_format(art, "%s/art", getenv("DIMHALL_MAPS"));

    const ReadOptions options = {
        .stock_directory = art, .check_reachability = true, .warnings = &warnings};
    if (!level_read_memory(level, text.bytes, text.size, "descent.map", options, &error) ||
        warnings_count(&warnings) > 0) {
        fprintf(stderr, "seed %u, depth %d: %s\n", (unsigned)seed, depth, error.text);
        exit(EXIT_FAILURE);
    }
    free(text.bytes);
}

static void measure_making(void)
{
    const int count = SEED_COUNT * DEPTHS_PER_SEED;
    Micros total = 0;
    Micros worst = 0;

    for (int i = 0; i < count; i++) {
        const uint32_t seed = (uint32_t)(i / DEPTHS_PER_SEED);
        const int depth = 1 + i % DEPTHS_PER_SEED;
        const Micros start = clock_now();
        const FileData text = generator_make_floor(seed, depth);
        const Micros time = clock_now() - start;
        Level level;

        total += time;
        worst = micros_max(worst, time);
        read_and_prove(&level, text, seed, depth);
        level_free(&level);
    }
    printf("\nThe descent: making a floor\nproved winnable  mean ms  worst ms\n%15d %8.2f %9.2f\n",
           count, (double)total / count / MILLISECONDS(1), (double)worst / MILLISECONDS(1));
}

static void make_floor(Level *level, uint32_t seed, int depth)
{
    read_and_prove(level, generator_make_floor(seed, depth), seed, depth);
}

void bench_descent(void)
{
    measure_making();
    bench_bot_runs("The descent", make_floor, MAX_PLAYED_DEPTH);
}
