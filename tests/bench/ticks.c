/* Times game_tick on a large level that is crowded with enemies. */
#include "bench/bench.h"

#include "base/memory.h"
#include "game/game.h"
#include "game/inventory_limits.h"
#include "term/clock.h"

#include <stdio.h>
#include <stdlib.h>

enum { SIDE = 256, SPAWN_COUNT = 1000, TICKS = 3000 };

/* Fills in the kinds that are not bosses, and returns how many there are. */
static int list_ordinary_kinds(EnemyKind kinds[ENEMY_COUNT])
{
    int count = 0;

    for (EnemyKind kind = 0; kind < ENEMY_COUNT; kind++) {
        if (!enemy_defs[kind].is_boss)
            kinds[count++] = kind;
    }
    return count;
}

/* A hall with pillars, the player in the middle, and enemies within `spread_tiles` of there. */
static void build_level(Level *level, int spread_tiles)
{
    enum { PILLAR_ODDS = 8 };
    Rng rng = {.state = 1};
    EnemyKind kinds[ENEMY_COUNT];
    const int kind_count = list_ordinary_kinds(kinds);
    bool *taken = NEW(bool, SIDE *SIDE);

    *level = (Level){.width = SIDE,
                     .height = SIDE,
                     .tiles = NEW(Tile, SIDE * SIDE),
                     .outside = {.kind = TILE_WALL},
                     .start = {SIDE / 2, SIDE / 2},
                     .enemy_spawns = NEW(EnemySpawn, SPAWN_COUNT)};
    taken[level_index(level, level->start)] = true;
    while (level->enemy_spawn_count < SPAWN_COUNT) {
        const TileCoord coord = {SIDE / 2 - spread_tiles + rng_below(&rng, 2 * spread_tiles),
                                 SIDE / 2 - spread_tiles + rng_below(&rng, 2 * spread_tiles)};
        const EnemyKind kind = kinds[rng_below(&rng, kind_count)];

        if (!taken[level_index(level, coord)])
            level->enemy_spawns[level->enemy_spawn_count++] = (EnemySpawn){.coord = coord,
                                                                           .kind = kind,
                                                                           .stance = STANCE_STAND,
                                                                           .facing = EAST,
                                                                           .min_skill = MIN_SKILL};
        taken[level_index(level, coord)] = true;
    }
    for (int i = 0; i < SIDE * SIDE; i++)
        level->tiles[i].kind =
            !taken[i] && rng_below(&rng, PILLAR_ODDS) == 0 ? TILE_WALL : TILE_FLOOR;
    free(taken);
}

static void measure(const char *label, int spread_tiles, EnemyState state)
{
    static const Command command = {.forward = SPEED_WALK, .turn = ANGLE_DEGREES(2), .fire = true};
    static Micros times[TICKS];
    Micros total = 0;
    Level level;
    Game game;

    build_level(&level, spread_tiles);
    game_init(&game, &level, game_setup(MAX_SKILL, 0));
    for (int i = 0; i < game.enemy_count; i++)
        game.enemies[i].state = state;
    for (int tick = 0; tick < TICKS; tick++) {
        const Micros start = clock_now();

        /* So that the fight lasts. */
        game.players[0].inventory.health = MAX_HEALTH;
        game.players[0].inventory.ammo = MAX_AMMO;
        game_tick(&game, &command);
        times[tick] = clock_now() - start;
        total += times[tick];
    }
    printf("%-28s %6.3f %6.3f\n", label, (double)total / TICKS / MILLISECONDS(1),
           (double)bench_percentile(times, TICKS, 99) / MILLISECONDS(1));
    game_free(&game);
    level_free(&level);
}

void bench_ticks(void)
{
    enum { NEARBY_TILES = 24 };

    printf("\nA tick with %d enemies on %dx%d cells; times in ms\n%-28s   mean    p99\n",
           SPAWN_COUNT, SIDE, SIDE, "enemies");
    measure("all over, on patrol", SIDE / 2, ENEMY_PATROLLING);
    measure("all over, chasing", SIDE / 2, ENEMY_CHASING);
    measure("within 24 cells, chasing", NEARBY_TILES, ENEMY_CHASING);
}
