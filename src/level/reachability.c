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

static Ground ground_at(const Explorer *explorer, Spot spot)
{
    const Level *level = explorer->level;

    return level_contains(level, spot) ? explorer->ground[level_index(level, spot)] : GROUND_SOLID;
}

static bool admits(const void *context, Spot spot)
{
    const Explorer *explorer = context;
    const Ground ground = ground_at(explorer, spot);

    return ground == GROUND_OPEN ||
           (ground == GROUND_DOOR &&
            lock_yields_to(level_tile(explorer->level, spot)->lock, explorer->keys));
}

static bool take_keys(Explorer *explorer)
{
    const Level *level = explorer->level;
    const KeyRing before = explorer->keys;

    for (int i = 0; i < level->pickup_count; i++) {
        if (flood_reaches(explorer->flood, level->pickups[i].spot))
            explorer->keys |= item_keys(level->pickups[i].kind);
    }
    for (int i = 0; i < level->post_count; i++) {
        const Post *post = &level->posts[i];

        if (post->kind == ENEMY_CASTELLAN && post->least_skill == SKILL_LEAST &&
            flood_reaches(explorer->flood, post->spot))
            explorer->keys |= item_keys(ITEM_GOLD_KEY);
    }
    return explorer->keys != before;
}

static bool push(Explorer *explorer, Spot from, Compass way)
{
    Spot rest = from;

    for (int i = 0;
         i < LEVEL_SECRET_CELLS && ground_at(explorer, spot_step(rest, way)) == GROUND_OPEN; i++)
        rest = spot_step(rest, way);
    if (spot_equal(rest, from))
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
            const Spot wall = spot_step(explorer->flood->cells[i], way);

            if (ground_at(explorer, wall) == GROUND_SECRET)
                pushed |= push(explorer, wall, way);
        }
    }
    return pushed;
}

void proof_explore(Flood *flood, bool through_shadow_locks)
{
    /* Bounds the work on a map that is nothing but secrets, each behind the last. */
    enum { MOST_ROUNDS = 128 };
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
    for (int i = 0; i < level->thing_count; i++) {
        if (level->things[i].blocks)
            explorer.ground[level_index(level, level->things[i].spot)] = GROUND_SOLID;
    }

    /* What has been reached stays so, even if a secret wall comes to rest on it later. */
    flood_clear(flood);
    flood_seed(flood, level->start);
    do
        flood_spread(flood, (Terrain){admits, &explorer}, FLOOD_UNREACHED);
    while (++rounds < MOST_ROUNDS && (take_keys(&explorer) || push_secrets(&explorer)));
    free(explorer.ground);
}

static bool can_take_exit(const Flood *flood, Spot spot)
{
    bool beside = false;

    for (Compass way = EAST; way < COMPASS_COUNT; way++)
        beside |= flood_reaches(flood, spot_step(spot, way)) &&
                  level_exit_faced(flood->level, spot, compass_opposite(way)) != EXIT_NONE;
    return level_is_wall(flood->level, spot) ? beside : flood_reaches(flood, spot);
}

typedef enum { LOST_NOTHING, LOST_KEY, LOST_EXIT } Lost;

static Lost find_lost(const Flood *flood, Spot *spot)
{
    const Level *level = flood->level;
    Lost lost = LOST_NOTHING;

    for (int i = 0; i < level->pickup_count; i++) {
        *spot = level->pickups[i].spot;
        if (item_keys(level->pickups[i].kind) != 0 && !flood_reaches(flood, *spot))
            return LOST_KEY;
    }
    for (int i = 0; i < level->width * level->height; i++) {
        if (level->tiles[i].exit == EXIT_NONE)
            continue;
        *spot = level_spot(level, i);
        if (can_take_exit(flood, *spot))
            return LOST_NOTHING;
        lost = LOST_EXIT;
    }
    return lost;
}

const char *proof_find_fault(const Level *level, Spot *spot)
{
    static const char *const faults[][2] = {
        [LOST_KEY] = {"the key cannot be reached", "the key lies behind a shadow lock"},
        [LOST_EXIT] = {"the exit cannot be reached", "the exit lies behind a shadow lock"}};
    Flood flood;
    Spot other;

    flood_init(&flood, level);
    proof_explore(&flood, false);

    const Lost lost = find_lost(&flood, spot);
    if (lost != LOST_NOTHING)
        proof_explore(&flood, true);

    const bool only_shadow = find_lost(&flood, &other) == LOST_NOTHING;
    flood_free(&flood);
    return faults[lost][only_shadow];
}
