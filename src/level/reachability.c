#include "level/reachability.h"

#include "base/memory.h"
#include "level/rules/rule_sets.h"

#include <stdlib.h>

typedef enum { GROUND_OPEN, GROUND_DOOR, GROUND_SECRET, GROUND_SOLID } Ground;

typedef struct {
    Flood *flood;
    const Level *level;
    uint8_t *ground; /* a Ground for each tile */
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
            lock_opens_with(level_tile(explorer->level, coord)->lock, explorer->keys));
}

/* The floor must be dry, since water puts out the flame that would light the lamp. */
bool reachability_can_stand_beside(const Flood *flood, TileCoord coord)
{
    bool beside = false;

    for (Compass way = EAST; way < COMPASS_COUNT; way++)
        beside |= flood_reaches(flood, coord_step(coord, way)) &&
                  level_tile(flood->level, coord_step(coord, way))->hazard == HAZARD_NONE;
    return beside;
}

/* On a level with braziers, a boss can be hurt only by their light. */
static bool can_hurt_boss(const Flood *flood)
{
    bool has_brazier = false;

    for (int i = 0; i < flood->level->lamp_spawn_count; i++) {
        const LampSpawn *lamp = &flood->level->lamp_spawns[i];

        if (lamp->kind == LAMP_BRAZIER && reachability_can_stand_beside(flood, lamp->coord))
            return true;
        has_brazier |= lamp->kind == LAMP_BRAZIER;
    }
    return !has_brazier;
}

/* Takes every key that lies within reach or that an enemy there drops. True if any is new. */
static bool take_keys(Explorer *explorer)
{
    const Level *level = explorer->level;
    const KeyRing before = explorer->keys;

    for (int i = 0; i < level->item_spawn_count; i++) {
        if (flood_reaches(explorer->flood, level->item_spawns[i].coord))
            explorer->keys |= item_keys(rule_sets_current(), level->item_spawns[i].kind);
    }
    for (int i = 0; i < level->enemy_spawn_count; i++) {
        const EnemySpawn *spawn = &level->enemy_spawns[i];
        const EnemyDef *def = &rule_sets_current()->enemies[spawn->kind];
        const bool is_at_every_skill = spawn->min_skill == MIN_SKILL;

        if (def->drops_item && is_at_every_skill && spawn->stance != STANCE_RESERVE &&
            flood_reaches(explorer->flood, spawn->coord) &&
            (!def->is_boss || can_hurt_boss(explorer->flood)))
            explorer->keys |= item_keys(rule_sets_current(), def->drop);
    }
    return explorer->keys != before;
}

/* Moves a secret wall as far as it goes. False if it cannot move. */
static bool push(Explorer *explorer, TileCoord from, Compass way)
{
    TileCoord end = from;

    for (int i = 0;
         i < LEVEL_SECRET_TILES && ground_at(explorer, coord_step(end, way)) == GROUND_OPEN; i++)
        end = coord_step(end, way);
    if (coord_equal(end, from))
        return false;
    explorer->ground[level_index(explorer->level, from)] = GROUND_OPEN;
    explorer->ground[level_index(explorer->level, end)] = GROUND_SOLID;
    return true;
}

/* Each wall is pushed from the side that is reached first, as a player would. */
static bool push_secrets(Explorer *explorer)
{
    bool pushed = false;

    for (int i = 0; i < explorer->flood->count; i++) {
        for (Compass way = EAST; way < COMPASS_COUNT; way++) {
            const TileCoord wall = coord_step(explorer->flood->coords[i], way);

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
    Explorer explorer = {.flood = flood,
                         .level = level,
                         .ground = NEW(uint8_t, area),
                         .keys = through_shadow_locks ? 1U << LOCK_SHADOW : 0};
    const FloodFilter terrain = {.can_enter = admits, .context = &explorer};
    bool *is_blocked = level_find_blocked(level);

    for (int i = 0; i < area; i++) {
        const bool is_solid = is_blocked[i] || level->tiles[i].hazard == HAZARD_LAVA;

        explorer.ground[i] = is_solid ? GROUND_SOLID : grounds[level->tiles[i].kind];
    }
    free(is_blocked);

    /* What has been reached stays so, even if a secret wall comes to rest on it later. */
    flood_clear(flood);
    flood_seed(flood, level->start);
    for (int round = 0; round < MAX_ROUNDS; round++) {
        flood_spread(flood, terrain, FLOOD_UNREACHED);
        if (take_keys(&explorer))
            continue;
        if (!push_secrets(&explorer))
            break;
    }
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

/* With no exit at all, there is none to miss. `coord` gets the last that cannot be taken. */
static bool can_leave(const Flood *flood, TileCoord *coord)
{
    const Level *level = flood->level;
    bool has_exit = false;

    for (int i = 0; i < level->width * level->height; i++) {
        if (level->tiles[i].exit == EXIT_NONE)
            continue;
        if (can_take_exit(flood, level_coord(level, i)))
            return true;
        *coord = level_coord(level, i);
        has_exit = true;
    }
    return !has_exit;
}

/* Where a player can come, without shadow locks and with them. */
typedef struct {
    Flood plain;
    Flood shadow; /* has no level until it is needed */
} Walks;

static const Flood *shadow_walk(Walks *walks)
{
    if (walks->shadow.level == NULL) {
        flood_init(&walks->shadow, walks->plain.level);
        reachability_explore(&walks->shadow, true);
    }
    return &walks->shadow;
}

static void list_faults(Walks *walks, ReachabilityListener listener, void *context)
{
    const Level *level = walks->plain.level;
    bool goes_on = true;
    TileCoord coord = {0};
    TileCoord other = {0};

    for (int i = 0; i < level->item_spawn_count && goes_on; i++) {
        coord = level->item_spawns[i].coord;
        if (item_keys(rule_sets_current(), level->item_spawns[i].kind) == 0 ||
            flood_reaches(&walks->plain, coord))
            continue;
        goes_on =
            listener(context, coord,
                     flood_reaches(shadow_walk(walks), coord) ? "the key lies behind a shadow lock"
                                                              : "the key cannot be reached");
    }
    for (int i = 0; i < level->lamp_spawn_count && goes_on; i++) {
        const LampSpawn *lamp = &level->lamp_spawns[i];

        if (lamp->kind != LAMP_GREAT || lamp->is_lit ||
            reachability_can_stand_beside(&walks->plain, lamp->coord))
            continue;
        goes_on = listener(context, lamp->coord,
                           reachability_can_stand_beside(shadow_walk(walks), lamp->coord)
                               ? "the great lamp lies behind a shadow lock"
                               : "the great lamp cannot be reached");
    }
    if (goes_on && !can_leave(&walks->plain, &coord))
        listener(context, coord,
                 can_leave(shadow_walk(walks), &other) ? "the exit lies behind a shadow lock"
                                                       : "the exit cannot be reached");
}

void reachability_list_faults(const Level *level, ReachabilityListener listener, void *context)
{
    Walks walks = {0};

    flood_init(&walks.plain, level);
    reachability_explore(&walks.plain, false);
    list_faults(&walks, listener, context);
    flood_free(&walks.plain);
    flood_free(&walks.shadow);
}

typedef struct {
    TileCoord coord;
    const char *text;
} FirstFault;

static bool keep_first_fault(void *context, TileCoord coord, const char *fault)
{
    *(FirstFault *)context = (FirstFault){.coord = coord, .text = fault};
    return false;
}

const char *reachability_find_fault(const Level *level, TileCoord *coord)
{
    FirstFault first = {0};

    reachability_list_faults(level, keep_first_fault, &first);
    *coord = first.coord;
    return first.text;
}
