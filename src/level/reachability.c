#include "level/reachability.h"

#include "base/memory.h"

#include <stdlib.h>

typedef enum { GROUND_OPEN, GROUND_DOOR, GROUND_SECRET, GROUND_SOLID } Ground;

typedef struct {
    Flood *flood;
    const Level *level;
    uint8_t *ground; /* a Ground for each cell */
    KeyRing keys;
} Explorer;

static Ground ground_at(const Explorer *explorer, TileCoord coord)
{
    const Level *level = explorer->level;

    return level_contains(level, coord) ? explorer->ground[level_index(level, coord)]
                                        : GROUND_SOLID;
}

static bool admits(const void *context, TileCoord coord)
{
    const Explorer *explorer = context;
    const Ground ground = ground_at(explorer, coord);

    return ground == GROUND_OPEN ||
           (ground == GROUND_DOOR &&
            lock_yields_to(level_tile(explorer->level, coord)->lock, explorer->keys));
}

static bool take_keys(Explorer *explorer)
{
    const Level *level = explorer->level;
    const KeyRing before = explorer->keys;

    for (int i = 0; i < level->item_spawn_count; i++) {
        if (flood_reaches(explorer->flood, level->item_spawns[i].coord))
            explorer->keys |= item_keys(level->item_spawns[i].kind);
    }
    for (int i = 0; i < level->enemy_spawn_count; i++) {
        const EnemySpawn *spawn = &level->enemy_spawns[i];
        const EnemyDef *def = &enemy_defs[spawn->kind];
        const bool is_at_every_skill = spawn->min_skill == SKILL_MIN;

        if (def->drops_item && is_at_every_skill && flood_reaches(explorer->flood, spawn->coord))
            explorer->keys |= item_keys(def->drop);
    }
    return explorer->keys != before;
}

static bool push(Explorer *explorer, TileCoord from, Compass way)
{
    TileCoord rest = from;

    for (int i = 0;
         i < LEVEL_SECRET_TILES && ground_at(explorer, coord_step(rest, way)) == GROUND_OPEN; i++)
        rest = coord_step(rest, way);
    if (coord_equal(rest, from))
        return false;
    explorer->ground[level_index(explorer->level, from)] = GROUND_OPEN;
    explorer->ground[level_index(explorer->level, rest)] = GROUND_SOLID;
    return true;
}

/* Each wall is pushed from the side that is reached first, as a player would. */
static bool push_secrets(Explorer *explorer)
{
    bool pushed = false;

    for (int i = 0; i < explorer->flood->count; i++) {
        for (Compass way = EAST; way < COMPASS_COUNT; way++) {
            const TileCoord wall = coord_step(explorer->flood->cells[i], way);

            if (ground_at(explorer, wall) == GROUND_SECRET)
                pushed |= push(explorer, wall, way);
        }
    }
    return pushed;
}

void reachability_explore(Flood *flood, bool through_shadow_locks)
{
    /* Bounds the work on a map that is nothing but secrets, each behind the last. */
    enum { MAX_ROUNDS = 128 };
    static const uint8_t grounds[] = {[TILE_FLOOR] = GROUND_OPEN,
                                      [TILE_WALL] = GROUND_SOLID,
                                      [TILE_DOOR] = GROUND_DOOR,
                                      [TILE_SECRET] = GROUND_SECRET};
    const Level *level = flood->level;
    const int area = level->width * level->height;
    Explorer explorer = {flood, level, NEW(uint8_t, area),
                         (KeyRing)through_shadow_locks << LOCK_SHADOW};
    int rounds = 0;

    for (int i = 0; i < area; i++)
        explorer.ground[i] = grounds[level->tiles[i].kind];
    for (int i = 0; i < level->prop_count; i++) {
        if (level->props[i].blocks)
            explorer.ground[level_index(level, level->props[i].coord)] = GROUND_SOLID;
    }

    /* What has been reached stays so, even if a secret wall comes to rest on it later. */
    flood_clear(flood);
    flood_seed(flood, level->start);
    do
        flood_spread(flood, (Terrain){admits, &explorer}, FLOOD_UNREACHED);
    while (++rounds < MAX_ROUNDS && (take_keys(&explorer) || push_secrets(&explorer)));
    free(explorer.ground);
}

static bool can_take_exit(const Flood *flood, TileCoord coord)
{
    bool beside = false;

    for (Compass way = EAST; way < COMPASS_COUNT; way++)
        beside |= flood_reaches(flood, coord_step(coord, way)) &&
                  level_exit_faced(flood->level, coord, compass_opposite(way)) != EXIT_NONE;
    return level_is_wall(flood->level, coord) ? beside : flood_reaches(flood, coord);
}

typedef enum { LOST_NOTHING, LOST_KEY, LOST_EXIT } Lost;

static Lost find_lost(const Flood *flood, TileCoord *coord)
{
    const Level *level = flood->level;
    Lost lost = LOST_NOTHING;

    for (int i = 0; i < level->item_spawn_count; i++) {
        *coord = level->item_spawns[i].coord;
        if (item_keys(level->item_spawns[i].kind) != 0 && !flood_reaches(flood, *coord))
            return LOST_KEY;
    }
    for (int i = 0; i < level->width * level->height; i++) {
        if (level->tiles[i].exit == EXIT_NONE)
            continue;
        *coord = level_coord(level, i);
        if (can_take_exit(flood, *coord))
            return LOST_NOTHING;
        lost = LOST_EXIT;
    }
    return lost;
}

const char *reachability_find_fault(const Level *level, TileCoord *coord)
{
    static const char *const faults[][2] = {
        [LOST_KEY] = {"the key cannot be reached", "the key lies behind a shadow lock"},
        [LOST_EXIT] = {"the exit cannot be reached", "the exit lies behind a shadow lock"}};
    Flood flood;
    TileCoord other;

    flood_init(&flood, level);
    reachability_explore(&flood, false);

    const Lost lost = find_lost(&flood, coord);
    if (lost != LOST_NOTHING)
        reachability_explore(&flood, true);

    const bool only_shadow = find_lost(&flood, &other) == LOST_NOTHING;
    flood_free(&flood);
    return faults[lost][only_shadow];
}
