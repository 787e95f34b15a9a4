/* Times the making of the descent's floors, proves each winnable, and has the bot play some. */
#include "bench/bench.h"

#include "formats/level_reader.h"
#include "game/bot/bot.h"
#include "game/game.h"
#include "generator/generator.h"
#include "term/clock.h"

#include <stdio.h>
#include <stdlib.h>

enum { SEED_COUNT = 250, DEPTHS_PER_SEED = 40, RUN_COUNT = 40, MAX_PLAYED_DEPTH = 25 };

/* What became of the runs that reached one depth. */
typedef struct {
    int won, died, stuck;
    int enemies;    /* in all of them */
    int won_ticks;  /* in all that were won */
    int most_ticks; /* in the slowest that was won */
} DepthTally;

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

/* True if the bot won, and then `setup` is that of the next floor. */
static bool play_floor(const Level *level, GameSetup *setup, DepthTally *tally)
{
    Command commands[GAME_MAX_PLAYERS] = {{0}};
    Game game;
    Bot bot;

    game_init(&game, level, *setup);
    bot_init(&bot, level);
    while (game.phase == PHASE_PLAYING && !bot_is_stuck(&bot)) {
        commands[0] = bot_command(&bot, &game, &game.players[0]);
        game_tick(&game, commands);
    }

    const bool won = game.phase == PHASE_WON;
    tally->won += won;
    tally->died += game.phase == PHASE_LOST;
    tally->stuck += game.phase == PHASE_PLAYING;
    tally->enemies += level_count_enemies(level, game.skill);
    if (won) {
        tally->won_ticks += game.ticks;
        tally->most_ticks = int_max(tally->most_ticks, game.ticks);
    }
    setup->inventory = game.players[0].inventory;
    setup->seed = game.rng.state;
    bot_free(&bot);
    game_free(&game);
    return won;
}

static void play_run(uint32_t seed, DepthTally tallies[MAX_PLAYED_DEPTH])
{
    GameSetup setup = game_setup(DEFAULT_SKILL, seed);
    bool goes_on = true;

    for (int depth = 1; depth <= MAX_PLAYED_DEPTH && goes_on; depth++) {
        Level level;

        read_and_prove(&level, generator_make_floor(seed, depth), seed, depth);
        goes_on = play_floor(&level, &setup, &tallies[depth - 1]);
        level_free(&level);
    }
}

static void measure_playing(void)
{
    DepthTally tallies[MAX_PLAYED_DEPTH] = {{0}};

    for (uint32_t seed = 0; seed < RUN_COUNT; seed++)
        play_run(seed, tallies);
    printf("\nThe descent: %d runs by the bot, with one life at skill %d\n"
           "depth  enemies  won  died  stuck  mean s  worst s\n",
           RUN_COUNT, DEFAULT_SKILL);
    for (int i = 0; i < MAX_PLAYED_DEPTH; i++) {
        const DepthTally *tally = &tallies[i];
        const int played = tally->won + tally->died + tally->stuck;

        if (played > 0)
            printf("%5d %8d %4d %5d %6d %7d %8d\n", i + 1, tally->enemies / played, tally->won,
                   tally->died, tally->stuck,
                   tally->won_ticks / int_max(tally->won, 1) / GAME_TICKS_PER_SECOND,
                   tally->most_ticks / GAME_TICKS_PER_SECOND);
    }
}

void bench_descent(void)
{
    measure_making();
    measure_playing();
}
