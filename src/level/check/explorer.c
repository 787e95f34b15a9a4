#include "level/check/explorer.h"

#include "base/memory.h"
#include "level/check/approach.h"
#include "level/level_rules.h"
#include "level/rules/rule_sets.h"

#include <stdlib.h>
#include <string.h>

typedef enum {
    GROUND_OPEN,
    GROUND_DOOR,
    GROUND_LAVA,
    GROUND_SECRET,
    GROUND_SIGNALLED,
    GROUND_BARRICADE,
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

    *explorer = (Explorer){.ground = NEW(uint8_t, area),
                           .is_lamp_lit = NEW(bool, level->lamp_spawn_count),
                           .max_steps = FLOOD_UNREACHED,
                           .gait = GAIT_DROP};
    signal_model_init(&explorer->model, level);
    flood_init(&explorer->flood, explorer->model.copy != NULL ? explorer->model.copy : level);
    if (explorer->model.copy != NULL)
        flood_init(&explorer->earlier, level);
    for (int i = 0; i < area; i++) {
        const bool is_lava = level->tiles[i].hazard == HAZARD_LAVA;

        explorer->ground[i] = is_blocked[i] ? GROUND_SOLID
                              : is_lava     ? GROUND_LAVA
                                            : grounds[level->tiles[i].kind];
    }
    for (int i = 0; i < level->mechanism_count; i++) {
        const Mechanism *mechanism = &level->mechanisms[i];
        const int index = level_index(level, mechanism->coord);

        if (mechanism->kind == MECHANISM_CASK)
            explorer->ground[index] = GROUND_OPEN; /* once it is broken */
        else if (mechanism->kind == MECHANISM_BARRICADE)
            explorer->ground[index] = GROUND_BARRICADE;
        else if (signal_model_is_way(mechanism) && !is_blocked[index])
            explorer->ground[index] = GROUND_SIGNALLED;
    }
    free(is_blocked);
}

void explorer_free(Explorer *explorer)
{
    flood_free(&explorer->flood);
    flood_free(&explorer->earlier);
    signal_model_free(&explorer->model);
    free(explorer->is_lamp_lit);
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
           (ground == GROUND_SIGNALLED && signal_model_at(&explorer->model, coord)->is_crossed) ||
           (ground == GROUND_BARRICADE && approach_fuse(&explorer->flood, coord)) ||
           (ground == GROUND_LAVA && (explorer->keys & EXPLORER_KEY_LAVA) != 0) ||
           (ground == GROUND_DOOR &&
            lock_opens_with(level_tile(explorer->flood.level, coord)->lock, explorer->keys));
}

static bool admits(const void *context, TileCoord coord)
{
    return explorer_can_enter(context, coord);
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
        const EnemyDef *def = &level_rules(level)->enemies[spawn->kind];
        ItemKind drop = 0;
        const bool is_at_every_skill = spawn->min_skill == MIN_SKILL;

        if (enemy_spawn_drops(spawn, def, &drop) && is_at_every_skill &&
            spawn->stance != STANCE_RESERVE && flood_reaches(&explorer->flood, spawn->coord) &&
            approach_enemy(&explorer->flood, spawn, NULL))
            explorer->keys |= item_keys(rule_sets_current(), drop);
    }
    explorer->keys &= ~explorer->withheld;
    return explorer->keys != before;
}

/* A wall that has come to rest hides what is behind it from a stone or a shot. */
static void set_tile_kind(Explorer *explorer, TileCoord coord, TileKind kind)
{
    if (explorer->model.copy != NULL)
        explorer->model.copy->tiles[level_index(explorer->model.copy, coord)].kind = (uint8_t)kind;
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
    set_tile_kind(explorer, end, TILE_SECRET);
    APPEND(explorer->pushed, explorer->pushed_count, ((PushedWall){from, end}));
    return true;
}

static void put_secrets_back(Explorer *explorer)
{
    while (explorer->pushed_count > 0) {
        const PushedWall wall = explorer->pushed[--explorer->pushed_count];

        explorer->ground[level_index(explorer->flood.level, wall.to)] = GROUND_OPEN;
        explorer->ground[level_index(explorer->flood.level, wall.from)] = GROUND_SECRET;
        set_tile_kind(explorer, wall.to, level_tile(explorer->model.design, wall.to)->kind);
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

static bool is_open(const Explorer *explorer, TileCoord exit)
{
    return !level_hears_signal(explorer->flood.level, exit) ||
           signal_model_at(&explorer->model, exit)->is_heard;
}

bool explorer_is_at_exit(const Explorer *explorer, TileCoord coord)
{
    const Level *level = explorer->flood.level;
    bool has_exit = level_tile(level, coord)->exit != EXIT_NONE && is_open(explorer, coord);

    for (Compass way = EAST; way < COMPASS_COUNT; way++)
        has_exit |= level_exit_faced(level, coord_step(coord, way), way) != EXIT_NONE &&
                    is_open(explorer, coord_step(coord, way));
    return has_exit;
}

bool explorer_can_leave(const Explorer *explorer)
{
    for (int i = explorer->flood.count - 1; i >= 0; i--) {
        if (explorer_is_at_exit(explorer, explorer->flood.coords[i]))
            return true;
    }
    return false;
}

bool explorer_has_lit_great_lamps(const Explorer *explorer)
{
    const Level *level = explorer->flood.level;

    for (int i = 0; i < level->lamp_spawn_count; i++) {
        if (level->lamp_spawns[i].kind == LAMP_GREAT && !level->lamp_spawns[i].is_lit &&
            !explorer->is_lamp_lit[i])
            return false;
    }
    return true;
}

static void light_lamps(Explorer *explorer)
{
    const Level *level = explorer->flood.level;

    for (int i = 0; i < level->lamp_spawn_count; i++) {
        const TileCoord lamp = level->lamp_spawns[i].coord;

        explorer->is_lamp_lit[i] |= approach_lamp(&explorer->flood, lamp, NULL) ||
                                    (level_hears_signal(level, lamp) && is_open(explorer, lamp));
    }
}

static void add_tiles(Flood *to, const Flood *from)
{
    for (int i = 0; i < from->count; i++)
        flood_seed(to, from->coords[i]);
}

/* How far a walk has got. */
typedef struct {
    int spread_count; /* of the flood's tiles, which have been stepped on from */
    int secret_rounds;
    int64_t tiles_left; /* that it may flood again for the sake of levers pulled once more */
} Walk;

/* Does the next thing that might lead further. False if there is none. */
static bool go_on(Explorer *explorer, Walk *walk, FloodFilter terrain)
{
    /* Bounds the work on a map that is nothing but secrets, each behind the last. */
    enum { MAX_SECRET_ROUNDS = 128 };

    /* Far less work is spent on seeing everything than on finding a way to win. */
    enum { CURIOSITY_COST = 16 };
    SignalModel *model = &explorer->model;
    Flood *flood = &explorer->flood;
    TileCoord place;

    light_lamps(explorer);
    if (take_keys(explorer)) {
        walk->spread_count = 0;
        return true;
    }

    Sent sent = signal_model_send(model, flood, terrain, &place);
    if (sent == SENT_NOTHING) {
        if (signal_model_cross(model, flood, terrain))
            return true;
        if ((explorer->withheld & EXPLORER_KEY_SECRETS) == 0 &&
            walk->secret_rounds++ < MAX_SECRET_ROUNDS && push_secrets(explorer)) {
            walk->spread_count = 0;
            return true;
        }
        explorer->is_won |= explorer_has_lit_great_lamps(explorer) && explorer_can_leave(explorer);
        walk->tiles_left -= flood->count * (int64_t)(explorer->is_won ? CURIOSITY_COST : 1);
        if (model->copy != NULL && walk->tiles_left > 0 &&
            !(explorer->is_won && explorer->stops_at_win))
            sent = signal_model_pull_again(model, flood, terrain, &place);
    }
    if (sent == SENT_AND_CUT_OFF) {
        add_tiles(&explorer->earlier, flood);
        flood_clear(flood);
        flood_seed(flood, place);
        walk->spread_count = 0;
    }
    return sent != SENT_NOTHING;
}

void explorer_reset(Explorer *explorer, KeyRing keys)
{
    if ((keys & EXPLORER_KEY_SECRETS) == 0)
        put_secrets_back(explorer);
    signal_model_reset(&explorer->model, &explorer->given);
    memset(explorer->is_lamp_lit, 0,
           (size_t)explorer->flood.level->lamp_spawn_count * sizeof(bool));
    explorer->is_won = false;
    explorer->keys = keys;
    flood_clear(&explorer->flood);
    flood_clear(&explorer->earlier);
}

void explorer_walk(Explorer *explorer, TileCoord start, KeyRing keys)
{
    enum { MAX_TILES_AGAIN = 8 * LEVEL_MAX_SIDE * LEVEL_MAX_SIDE };
    const FloodFilter terrain = {
        .can_enter = admits, .context = explorer, .gait = explorer->gait, .takes_lifts = true};
    Walk walk = {.tiles_left = MAX_TILES_AGAIN};

    explorer_reset(explorer, keys);
    set_ground_of_withheld_keys(explorer, GROUND_OPEN, GROUND_SHUNNED);
    if (explorer->model.copy != NULL)
        explorer->model.crossings[level_index(explorer->flood.level, start)] = 0;

    /* What has been reached stays so, even if a secret wall comes to rest on it later. */
    flood_seed(&explorer->flood, start);
    do {
        const int first = explorer->flood.count;

        flood_spread_on(&explorer->flood, walk.spread_count, terrain, explorer->max_steps);
        signal_model_note_crossings(&explorer->model, &explorer->flood, first);
        if (explorer->is_far_enough != NULL &&
            explorer->is_far_enough(explorer->context, walk.spread_count))
            break;
        walk.spread_count = explorer->flood.count;
    } while (go_on(explorer, &walk, terrain));
    explorer->last_count = explorer->flood.count;
    add_tiles(&explorer->flood, &explorer->earlier);
    set_ground_of_withheld_keys(explorer, GROUND_SHUNNED, GROUND_OPEN);
}
