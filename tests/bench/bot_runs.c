/* Has the bot play runs of floors, and says how far it came and how long it took. */
#include "bench/bench.h"

#include "base/memory.h"
#include "campaign/campaign.h"
#include "game/bot/bot.h"

#include <stdio.h>
#include <stdlib.h>

enum { RUN_COUNT = 40 };

/* What became of the runs that reached one depth. */
typedef struct {
    int won, died, stuck;
    int enemies;    /* in all of them */
    int won_ticks;  /* in all that were won */
    int most_ticks; /* in the slowest that was won */
} DepthTally;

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

/* Returns the last depth that was played. */
static int play_run(FloorMaker make_floor, uint32_t seed, GameSetup setup, DepthTally tallies[],
                    int depths)
{
    int depth = 0;

    for (bool goes_on = true; depth < depths && goes_on; depth++) {
        Level level;

        make_floor(&level, seed, depth + 1);
        goes_on = play_floor(&level, &setup, &tallies[depth]);
        level_free(&level);
    }
    return depth;
}

BotReach bench_bot_reach(FloorMaker make_floor, uint32_t seed, GameSetup setup, int depths)
{
    DepthTally *tallies = NEW(DepthTally, depths);
    const int depth = play_run(make_floor, seed, setup, tallies, depths);
    const BotReach reach = {.depth = depth, .is_stuck = tallies[depth - 1].stuck > 0};

    free(tallies);
    return reach;
}

void bench_bot_runs(const char *title, FloorMaker make_floor, int depths)
{
    DepthTally *tallies = NEW(DepthTally, depths);

    for (uint32_t seed = 0; seed < RUN_COUNT; seed++)
        play_run(make_floor, seed, game_setup(DEFAULT_SKILL, seed), tallies, depths);
    printf("\n%s: %d runs by the bot, with one life at skill %d\n"
           "depth  enemies  won  died  stuck  mean s  worst s\n",
           title, RUN_COUNT, DEFAULT_SKILL);
    for (int i = 0; i < depths; i++) {
        const DepthTally *tally = &tallies[i];
        const int played = tally->won + tally->died + tally->stuck;

        if (played > 0)
            printf("%5d %8d %4d %5d %6d %7d %8d\n", i + 1, tally->enemies / played, tally->won,
                   tally->died, tally->stuck,
                   tally->won_ticks / int_max(tally->won, 1) / GAME_TICKS_PER_SECOND,
                   tally->most_ticks / GAME_TICKS_PER_SECOND);
    }
    free(tallies);
}

static void read_floor_of_keep(Level *level, uint32_t seed, int floor)
{
    Paths paths = {0};
    Campaign keep;
    Error error;

    (void)seed;
    path_format(paths.maps, "%s", getenv("DIMHALL_MAPS"));
    path_join(paths.art, paths.maps, "art");
    if (!campaign_open(&keep, &paths, "", &error) ||
        !campaign_read_floor(&keep, &paths, level, (ReadOptions){.floor = floor}, &error)) {
        fprintf(stderr, "%s\n", error.text);
        exit(EXIT_FAILURE);
    }
    campaign_free(&keep);
}

void bench_keep(void)
{
    enum { FLOORS = 8 };

    bench_bot_runs("The keep", read_floor_of_keep, FLOORS);
}
