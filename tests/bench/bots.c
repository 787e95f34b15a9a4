/* Times the bot where a level is vast: alone in a maze, and in a deathmatch. */
#include "bench/bench.h"

#include "base/memory.h"
#include "game/bot/bot.h"
#include "game/multiplayer.h"
#include "term/clock.h"

#include <stdio.h>
#include <stdlib.h>

static void make_level(Level *level, int side, TileKind fill)
{
    *level = (Level){.width = side,
                     .height = side,
                     .tiles = NEW(Tile, side * side),
                     .outside = {.kind = TILE_WALL},
                     .start = {1, 1}};
    for (int i = 0; i < side * side; i++)
        level->tiles[i].kind = (uint8_t)fill;
}

static Tile *tile_at(Level *level, TileCoord coord)
{
    return &level->tiles[level_index(level, coord)];
}

/* Depth first, which makes the longest ways. The exit is in the far corner. */
static void carve_maze(Level *level)
{
    TileCoord *path = NEW(TileCoord, level->width * level->height);
    Rng rng = {.state = 1};
    int length = 1;

    path[0] = level->start;
    tile_at(level, level->start)->kind = TILE_FLOOR;
    while (length > 0) {
        const TileCoord from = path[--length];
        const int first = rng_below(&rng, COMPASS_COUNT);

        for (int i = 0; i < COMPASS_COUNT; i++) {
            const Compass way = (Compass)((first + i) % COMPASS_COUNT);
            const TileCoord to = coord_step(coord_step(from, way), way);

            if (level_contains(level, to) && level_is_wall(level, to)) {
                tile_at(level, coord_step(from, way))->kind = TILE_FLOOR;
                tile_at(level, to)->kind = TILE_FLOOR;
                path[++length] = to;
                length++;
                break;
            }
        }
    }
    tile_at(level, (TileCoord){level->width - 2, level->height - 2})->exit = EXIT_ONWARD;
    free(path);
}

/* Plays until the level is over, with a bot in each of the first seats. */
static void measure(const char *label, Level *level, GameMode mode, int bot_count)
{
    const Micros start = clock_now();
    Command commands[GAME_MAX_PLAYERS] = {{0}};
    Bot bots[GAME_MAX_PLAYERS];
    Game game;

    game_init(&game, level, game_setup(DEFAULT_SKILL, 1));
    if (mode != GAME_SOLO)
        multiplayer_begin(&game, mode);
    for (int i = 0; i < bot_count; i++) {
        multiplayer_enter(&game, i);
        bot_init(&bots[i], level);
    }
    while (game.phase == PHASE_PLAYING) {
        for (int i = 0; i < bot_count; i++)
            commands[i] = bot_command(&bots[i], &game, &game.players[i]);
        game_tick(&game, commands);
    }

    const double seconds = (double)(clock_now() - start) / SECOND;
    printf("%-32s %7d %8.2f %8.3f\n", label, game.ticks, seconds, seconds * 1000 / game.ticks);
    for (int i = 0; i < bot_count; i++)
        bot_free(&bots[i]);
    game_free(&game);
    level_free(level);
}

void bench_bots(void)
{
    enum { MAZE_SIDE = 301, DEATHMATCH_BOTS = 4 };
    Level level;

    printf("\nThe bot, flat out\n%-32s   ticks  seconds  ms a tick\n", "level");
    make_level(&level, MAZE_SIDE, TILE_WALL);
    carve_maze(&level);
    measure("a maze of 301x301", &level, GAME_SOLO, 1);
    make_level(&level, LEVEL_MAX_SIDE, TILE_FLOOR);
    measure("four bots on 1024x1024", &level, GAME_DEATHMATCH, DEATHMATCH_BOTS);
}
