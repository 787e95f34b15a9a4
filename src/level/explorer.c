#include "level/explorer.h"

#include "base/memory.h"
#include "level/rules/rule_sets.h"

#include <stdlib.h>

typedef enum {
    GROUND_OPEN,
    GROUND_DOOR,
    GROUND_LAVA,
    GROUND_SECRET,
    GROUND_SHUNNED,
    GROUND_SOLID
} Ground;

void explorer_init(Explorer *explorer, const Level *level)
{
    static const uint8_t grounds[] = {[TILE_FLOOR] = GROUND_OPEN,
                                      [TILE_WALL] = GROUND_SOLID,
                                      [TILE_DOOR] = GROUND_DOOR,
                                      [TILE_SECRET] = GROUND_SECRET,
                                      [TILE_GRATE] = GROUND_SOLID};
    const int area = level->width * level->height;
    bool *is_blocked = level_find_blocked(level);

    *explorer = (Explorer){.ground = NEW(uint8_t, area), .max_steps = FLOOD_UNREACHED};
    flood_init(&explorer->flood, level);
    for (int i = 0; i < area; i++) {
        const bool is_lava = level->tiles[i].hazard == HAZARD_LAVA;

        explorer->ground[i] = is_blocked[i] ? GROUND_SOLID
                              : is_lava     ? GROUND_LAVA
                                            : grounds[level->tiles[i].kind];
    }
    free(is_blocked);
}

void explorer_free(Explorer *explorer)
{
    flood_free(&explorer->flood);
    free(explorer->ground);
    free(explorer->pushed);
    *explorer = (Explorer){0};
}

static Ground ground_at(const Explorer *explorer, TileCoord coord)
{
    const Level *level = explorer->flood.level;

    return level_contains(level, coord) ? explorer->ground[level_index(level, coord)]
                                        : GROUND_SOLID;
}

bool explorer_can_enter(const Explorer *explorer, TileCoord coord)
{
    const Ground ground = ground_at(explorer, coord);

    return ground == GROUND_OPEN ||
           (ground == GROUND_LAVA && (explorer->keys & EXPLORER_KEY_LAVA) != 0) ||
           (ground == GROUND_DOOR &&
            lock_opens_with(level_tile(explorer->flood.level, coord)->lock, explorer->keys));
}

static bool admits(const void *context, TileCoord coord)
{
    return explorer_can_enter(context, coord);
}

/* The floor must be dry, since water puts out the flame that would light the lamp. */
bool explorer_can_stand_beside(const Flood *flood, TileCoord coord)
{
    bool beside = false;

    for (Compass way = EAST; way < COMPASS_COUNT; way++)
        beside |= flood_reaches(flood, coord_step(coord, way)) &&
                  level_tile(flood->level, coord_step(coord, way))->hazard == HAZARD_NONE &&
                  heights_are_in_reach(flood->level, coord, coord_step(coord, way));
    return beside;
}

/* On a level with braziers, a boss can be hurt only by their light. */
static bool can_hurt_boss(const Flood *flood)
{
    bool has_brazier = false;

    for (int i = 0; i < flood->level->lamp_spawn_count; i++) {
        const LampSpawn *lamp = &flood->level->lamp_spawns[i];

        if (lamp->kind == LAMP_BRAZIER && explorer_can_stand_beside(flood, lamp->coord))
            return true;
        has_brazier |= lamp->kind == LAMP_BRAZIER;
    }
    return !has_brazier;
}

/* Takes every key that lies within reach or that an enemy there drops. True if any is new. */
static bool take_keys(Explorer *explorer)
{
    const Level *level = explorer->flood.level;
    const KeyRing before = explorer->keys;

    for (int i = 0; i < level->item_spawn_count; i++) {
        if (flood_reaches(&explorer->flood, level->item_spawns[i].coord))
            explorer->keys |= item_keys(rule_sets_current(), level->item_spawns[i].kind);
    }
    for (int i = 0; i < level->enemy_spawn_count; i++) {
        const EnemySpawn *spawn = &level->enemy_spawns[i];
        const EnemyDef *def = &rule_sets_current()->enemies[spawn->kind];
        const bool is_at_every_skill = spawn->min_skill == MIN_SKILL;

        if (def->drops_item && is_at_every_skill && spawn->stance != STANCE_RESERVE &&
            flood_reaches(&explorer->flood, spawn->coord) &&
            (!def->is_boss || can_hurt_boss(&explorer->flood)))
            explorer->keys |= item_keys(rule_sets_current(), def->drop);
    }
    explorer->keys &= ~explorer->withheld;
    return explorer->keys != before;
}

/* Moves a secret wall as far as it goes. False if it cannot move. */
static bool push(Explorer *explorer, TileCoord from, Compass way)
{
    TileCoord end = from;

    for (int i = 0;
         i < LEVEL_SECRET_TILES && ground_at(explorer, coord_step(end, way)) == GROUND_OPEN &&
         heights_let_wall_slide(explorer->flood.level, end, coord_step(end, way));
         i++)
        end = coord_step(end, way);
    if (coord_equal(end, from))
        return false;
    explorer->ground[level_index(explorer->flood.level, from)] = GROUND_OPEN;
    explorer->ground[level_index(explorer->flood.level, end)] = GROUND_SOLID;
    APPEND(explorer->pushed, explorer->pushed_count, ((PushedWall){from, end}));
    return true;
}

void explorer_put_secrets_back(Explorer *explorer)
{
    while (explorer->pushed_count > 0) {
        const PushedWall wall = explorer->pushed[--explorer->pushed_count];

        explorer->ground[level_index(explorer->flood.level, wall.to)] = GROUND_OPEN;
        explorer->ground[level_index(explorer->flood.level, wall.from)] = GROUND_SECRET;
    }
}

/* A key that lies in a passage cannot be missed, so without it the passage is shut. */
static void set_ground_of_withheld_keys(Explorer *explorer, Ground from, Ground to)
{
    const Level *level = explorer->flood.level;

    for (int i = 0; i < level->item_spawn_count && explorer->withheld != 0; i++) {
        const ItemSpawn *item = &level->item_spawns[i];
        uint8_t *ground = &explorer->ground[level_index(level, item->coord)];

        if ((item_keys(rule_sets_current(), item->kind) & explorer->withheld) != 0 &&
            *ground == from)
            *ground = (uint8_t)to;
    }
}

/* Each wall is pushed from the side that is reached first, as a player would. */
static bool push_secrets(Explorer *explorer)
{
    bool pushed = false;

    for (int i = 0; i < explorer->flood.count; i++) {
        for (Compass way = EAST; way < COMPASS_COUNT; way++) {
            const TileCoord wall = coord_step(explorer->flood.coords[i], way);

            if (ground_at(explorer, wall) == GROUND_SECRET &&
                heights_let_use(explorer->flood.level, explorer->flood.coords[i], wall))
                pushed |= push(explorer, wall, way);
        }
    }
    return pushed;
}

void explorer_walk(Explorer *explorer, TileCoord start, KeyRing keys)
{
    /* Bounds the work on a map that is nothing but secrets, each behind the last. */
    enum { MAX_ROUNDS = 128 };
    const FloodFilter terrain = {.can_enter = admits, .context = explorer, .gait = GAIT_DROP};

    if ((keys & EXPLORER_KEY_SECRETS) == 0)
        explorer_put_secrets_back(explorer);
    set_ground_of_withheld_keys(explorer, GROUND_OPEN, GROUND_SHUNNED);

    /* What has been reached stays so, even if a secret wall comes to rest on it later. */
    explorer->keys = keys;
    flood_clear(&explorer->flood);
    flood_seed(&explorer->flood, start);
    for (int round = 0; round < MAX_ROUNDS; round++) {
        flood_spread(&explorer->flood, terrain, explorer->max_steps);
        if (!take_keys(explorer) &&
            ((explorer->withheld & EXPLORER_KEY_SECRETS) != 0 || !push_secrets(explorer)))
            break;
    }
    set_ground_of_withheld_keys(explorer, GROUND_SHUNNED, GROUND_OPEN);
}

bool explorer_is_at_exit(const Level *level, TileCoord coord)
{
    bool has_exit = level_tile(level, coord)->exit != EXIT_NONE;

    for (Compass way = EAST; way < COMPASS_COUNT; way++)
        has_exit |= level_exit_faced(level, coord_step(coord, way), way) != EXIT_NONE;
    return has_exit;
}

bool explorer_can_leave(const Flood *flood)
{
    for (int i = 0; i < flood->count; i++) {
        if (explorer_is_at_exit(flood->level, flood->coords[i]))
            return true;
    }
    return false;
}
