/* Times game_tick on a large level that is crowded with enemies. */
#include "bench/bench.h"

#include "base/memory.h"
#include "game/enemy/enemy_suspicion.h"
#include "game/fire/oil.h"
#include "game/game.h"
#include "game/light/lamp_lighting.h"
#include "game/world/doors.h"
#include "level/rules/rule_set.h"
#include "level/rules/rule_sets.h"
#include "term/clock.h"

#include <stdio.h>
#include <stdlib.h>

enum { SIDE = 256, SPAWN_COUNT = 1000, TICKS = 3000 };

typedef enum { LIT, DARK, DARK_STAIRS, DARK_FIRE, DARK_NOISE } Setting;

/* Fills in the kinds that are not bosses, and returns how many there are. */
static int list_ordinary_kinds(EnemyKind kinds[ENEMY_COUNT])
{
    int count = 0;

    for (EnemyKind kind = 0; kind < ENEMY_COUNT; kind++) {
        if (!rule_sets_current()->enemies[kind].is_boss)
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

/* Makes the level dark, with a lamp in place of some pillars and a door in place of others. */
static void add_lamps_and_doors(Level *level)
{
    enum { LAMP_EVERY = 10, DOOR_EVERY = 4, GREAT_EVERY = 5 };
    int pillars = 0;

    level->lamp_spawns = NEW(LampSpawn, LEVEL_MAX_LAMP_SPAWNS);
    for (int i = 0; i < SIDE * SIDE; i++) {
        const int count = level->lamp_spawn_count;
        const LampKind kind = count % GREAT_EVERY == 0 ? LAMP_GREAT : LAMP_SMALL;

        if (level->tiles[i].kind != TILE_WALL)
            continue;
        pillars++;
        if (pillars % LAMP_EVERY == 0 && count < LEVEL_MAX_LAMP_SPAWNS) {
            level->tiles[i].kind = TILE_FLOOR;
            level->lamp_spawns[level->lamp_spawn_count++] =
                (LampSpawn){.coord = level_coord(level, i),
                            .kind = kind,
                            .colour = lamp_info[kind].colour,
                            .is_lit = count % 2 != 0};
        } else if (pillars % DOOR_EVERY == 1) {
            level->tiles[i].kind = TILE_DOOR;
        }
    }
}

/* Terraces a step apart every two tiles, which rise and fall, with stripes of roof and of sky. */
static void add_stairs(Level *level)
{
    enum { RUN = 2, FLIGHT = 8, STRIPE = 8, HEADROOM = 12 };

    for (int i = 0; i < SIDE * SIDE; i++) {
        const TileCoord coord = level_coord(level, i);
        const int floor =
            abs(coord.x / RUN % (2 * FLIGHT) - FLIGHT) + abs(coord.y / RUN % (2 * FLIGHT) - FLIGHT);

        level->tiles[i].floor_height = (uint8_t)floor;
        level->tiles[i].ceiling_height =
            (uint8_t)(coord.y / STRIPE % 2 == 0 ? CEILING_SKY : floor + HEADROOM);
    }
    heights_derive(level);
}

static void print_times(const char *label, Micros times[], int count)
{
    Micros total = 0;

    for (int i = 0; i < count; i++)
        total += times[i];
    printf("%-32s %6.3f %6.3f\n", label, (double)total / count / MILLISECONDS(1),
           (double)bench_percentile(times, count, 99) / MILLISECONDS(1));
}

/* The dearest tick of each lamp's bloom and of each door's opening, on a level with no enemies. */
static void measure_light(const char *label, bool opens_doors)
{
    enum { TRIES = 300 };
    static Micros times[TRIES];
    Level level;
    Game game;

    build_level(&level, SIDE / 2);
    add_lamps_and_doors(&level);
    level.enemy_spawn_count = 0;
    game_init(&game, &level, game_setup(MAX_SKILL, 0));
    for (int i = 0; i < TRIES; i++) {
        Micros start = clock_now();

        if (opens_doors)
            doors_open(&game, game.world.doors[i].coord);
        else
            lamp_lighting_light(&game, &game.players[0], 2 * i);
        times[i] = 0;
        for (int tick = 0; tick <= LAMP_BLOOM_TICKS; tick++, start = clock_now()) {
            game_tick(&game, &(Command){0});
            times[i] = micros_max(times[i], clock_now() - start);
        }
    }
    print_times(label, times, TRIES);
    game_free(&game);
    level_free(&level);
}

/* Oil covers 48x48 tiles round the start, and is lit there. */
static void set_hall_on_fire(Game *game)
{
    enum { RADIUS = 24 };
    const TileCoord start = game->world.level->start;

    for (int i = 0; i < 4 * RADIUS * RADIUS; i++) {
        TileState *state =
            world_tile_state_at(&game->world, (TileCoord){start.x - RADIUS + i % (2 * RADIUS),
                                                          start.y - RADIUS + i / (2 * RADIUS)});

        state->oil = state->kind == TILE_STATE_OPEN ? OIL_SPILT : OIL_NONE;
    }
    oil_ignite(game, start, 0);
}

static void measure(const char *label, int spread_tiles, EnemyState state, Setting setting)
{
    static const Command command = {.forward = SPEED_WALK, .turn = ANGLE_DEGREES(2), .fire = true};
    static Micros times[TICKS];
    Level level;
    Game game;

    build_level(&level, spread_tiles);
    if (setting != LIT)
        add_lamps_and_doors(&level);
    if (setting == DARK_STAIRS)
        add_stairs(&level);
    game_init(&game, &level, game_setup(MAX_SKILL, 0));
    for (int i = 0; i < game.enemy_count; i++) {
        game.enemies[i].state = state;
        game.enemies[i].search_ticks = TICKS;
    }
    for (int tick = 0; tick < TICKS; tick++) {
        const Micros start = clock_now();

        /* So that the fight lasts. */
        game.players[0].inventory.health = MAX_HEALTH;
        game.players[0].inventory.ammo = MAX_AMMO;
        if (setting == DARK_FIRE && game.world.flame_count == 0)
            set_hall_on_fire(&game);
        if (setting == DARK_NOISE && tick % GAME_TICKS_PER_SECOND == 0)
            enemy_suspicion_hear(&game, coord_centre(level.enemy_spawns[tick % SPAWN_COUNT].coord),
                                 game.rules->loud_run_steps, NULL);
        game_tick(&game, setting == DARK_NOISE ? &(Command){.shutter = tick == 0} : &command);
        times[tick] = clock_now() - start;
    }
    print_times(label, times, TICKS);
    game_free(&game);
    level_free(&level);
}

void bench_ticks(void)
{
    enum { NEARBY_TILES = 24 };

    printf("\nA tick with %d enemies on %dx%d cells; times in ms\n%-32s   mean    p99\n",
           SPAWN_COUNT, SIDE, SIDE, "enemies");
    measure("all over, on patrol", SIDE / 2, ENEMY_PATROLLING, LIT);
    measure("all over, chasing", SIDE / 2, ENEMY_CHASING, LIT);
    measure("within 24 cells, chasing", NEARBY_TILES, ENEMY_CHASING, LIT);
    measure("dark, all over, on patrol", SIDE / 2, ENEMY_PATROLLING, DARK);
    measure("dark, all over, chasing", SIDE / 2, ENEMY_CHASING, DARK);
    measure("dark, within 24 cells, chasing", NEARBY_TILES, ENEMY_CHASING, DARK);
    measure("dark stairs, all over, on patrol", SIDE / 2, ENEMY_PATROLLING, DARK_STAIRS);
    measure("dark stairs, all over, chasing", SIDE / 2, ENEMY_CHASING, DARK_STAIRS);
    measure("dark stairs, within 24, chasing", NEARBY_TILES, ENEMY_CHASING, DARK_STAIRS);
    measure("dark, a hall of 48x48 on fire", SIDE / 2, ENEMY_CHASING, DARK_FIRE);
    measure("dark, within 24, suspicious", NEARBY_TILES, ENEMY_STANDING, DARK_NOISE);
    measure_light("none, lighting a lamp", false);
    measure_light("none, opening a door", true);
}
