/* Times the making of the descent's floors, proves each winnable, and has the bot play some. */
#include "bench/bench.h"

#include "formats/level_reader.h"
#include "generator/generator.h"
#include "generator/omens.h"
#include "level/rules/rule_sets.h"
#include "term/clock.h"

#include <stdio.h>
#include <stdlib.h>

enum { SEED_COUNT = 250, DEPTHS_PER_SEED = 40, MAX_PLAYED_DEPTH = 25 };

/* Frees the text. A floor that cannot be won, or has a warning, ends the benchmark. */
static void read_and_prove(Level *level, FileData text, FloorRequest request)
{
    char art[PATH_CAPACITY];
    Warnings warnings = {0};
    Error error = {.text = "it has warnings"};

    path_format(art, "%s/art", getenv("DIMHALL_MAPS"));

    const ReadOptions options = {
        .stock_directory = art, .check_reachability = true, .warnings = &warnings};
    if (!level_read_memory(level, text.bytes, text.size, "descent.map", options, &error) ||
        warnings_count(&warnings) > 0) {
        fprintf(stderr, "seed %u, depth %d: %s\n", (unsigned)request.seed, request.depth,
                error.text);
        exit(EXIT_FAILURE);
    }
    free(text.bytes);
}

static FloorRequest request_for(uint32_t seed, int depth)
{
    return (FloorRequest){.seed = seed, .day = (int)seed, .depth = depth};
}

static void measure_making(void)
{
    const int count = SEED_COUNT * DEPTHS_PER_SEED;
    Micros total = 0;
    Micros worst = 0;

    for (int i = 0; i < count; i++) {
        FloorRequest request =
            request_for((uint32_t)(i / DEPTHS_PER_SEED), 1 + i % DEPTHS_PER_SEED);
        Level level;

        request.is_rich = request.depth > 1 && i % 3 == 0;

        const Micros start = clock_now();
        const FileData text = generator_make_floor(request);
        const Micros time = clock_now() - start;
        total += time;
        worst = micros_max(worst, time);
        read_and_prove(&level, text, request);
        level_free(&level);
    }
    printf("\nThe descent: making a floor\nproved winnable  mean ms  worst ms\n%15d %8.2f %9.2f\n",
           count, (double)total / count / MILLISECONDS(1), (double)worst / MILLISECONDS(1));
}

static void make_floor(Level *level, uint32_t seed, int depth)
{
    read_and_prove(level, generator_make_floor(request_for(seed, depth)), request_for(seed, depth));
}

static void make_rich_floor(Level *level, uint32_t seed, int depth)
{
    FloorRequest request = request_for(seed, depth);

    request.is_rich = depth > 1;
    read_and_prove(level, generator_make_floor(request), request);
}

void bench_descent(void)
{
    measure_making();
    bench_bot_runs("The descent by the green stairs", make_floor, MAX_PLAYED_DEPTH);
    bench_bot_runs("The descent by the red stairs", make_rich_floor, MAX_PLAYED_DEPTH);
}

/* Seeds take the omens in turn, so each omen has its own. */
void bench_omens(void)
{
    enum { RUNS_PER_OMEN = 20 };
    const OmenList *list = omens_stock();

    printf("\nDepth by omen: %d runs each by the bot\nomen             mean  least  most  floors  "
           "stuck\n",
           RUNS_PER_OMEN);
    for (int omen = 0; omen < list->count; omen++) {
        int least = MAX_PLAYED_DEPTH;
        int most = 0;
        int floors = 0;
        int stuck = 0;

        for (int run = 0; run < RUNS_PER_OMEN; run++) {
            const uint32_t seed = (uint32_t)(omen + run * list->count);
            const BotReach reach = bench_bot_reach(
                make_floor, seed, game_setup(DEFAULT_SKILL, seed), MAX_PLAYED_DEPTH);

            least = int_min(least, reach.depth);
            most = int_max(most, reach.depth);
            floors += reach.depth;
            stuck += reach.is_stuck;
        }
        printf("%-15s %5.1f %6d %5d %7d %6d\n", list->omens[omen].title,
               (double)floors / RUNS_PER_OMEN, least, most, floors, stuck);
    }
}

/* The bot has one lens from the start, or with LENS_COUNT none, and is offered no other. */
static BotReach reach_with_lens(LensKind lens, uint32_t seed)
{
    RuleSet rules = *rule_sets_current();
    GameSetup setup = game_setup(DEFAULT_SKILL, seed);

    for (LensKind other = 0; other < LENS_COUNT; other++)
        rules.lenses[other].is_offered = false;
    setup.rules = &rules;
    setup.inventory.lenses = lens < LENS_COUNT ? 1U << lens : 0;
    return bench_bot_reach(make_floor, seed, setup, MAX_PLAYED_DEPTH);
}

static int count_pairs(int count)
{
    return count * (count - 1) / 2;
}

/* A player chooses among three, so "best" is the share of all such offers on all seeds in which the
 * lens went at least as deep as both others, and one of them less. */
void bench_lenses(void)
{
    enum { SEEDS = 26 };
    int depths[LENS_COUNT + 1][SEEDS];
    int stuck[LENS_COUNT + 1] = {0};

    printf("\nDepth by lens: %d seeds, by the bot with that lens alone\nlens               mean  "
           "best of three  stuck\n",
           SEEDS);
    for (int i = 0; i < (LENS_COUNT + 1) * SEEDS; i++) {
        const BotReach reach = reach_with_lens((LensKind)(i / SEEDS), (uint32_t)(i % SEEDS));

        depths[i / SEEDS][i % SEEDS] = reach.depth;
        stuck[i / SEEDS] += reach.is_stuck;
    }
    for (LensKind lens = 0; lens <= LENS_COUNT; lens++) {
        int floors = 0;
        int wins = 0;

        for (int seed = 0; seed < SEEDS; seed++) {
            int worse = 0;
            int no_better = 0;

            floors += depths[lens][seed];
            for (LensKind other = 0; other < LENS_COUNT; other++) {
                worse += depths[other][seed] < depths[lens][seed];
                no_better += other != lens && depths[other][seed] <= depths[lens][seed];
            }
            wins += count_pairs(no_better) - count_pairs(no_better - worse);
        }
        printf("%-17s %5.1f %13d%% %6d\n", lens < LENS_COUNT ? lens_info[lens].title : "none",
               (double)floors / SEEDS,
               100 * wins / (SEEDS * count_pairs(LENS_COUNT - (lens < LENS_COUNT))), stuck[lens]);
    }
}
