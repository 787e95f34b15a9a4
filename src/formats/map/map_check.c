#include "formats/map/map_check.h"

#include "level/explorer.h"
#include "level/reachability.h"
#include "level/rules/rule_sets.h"

#include <stdlib.h>

typedef struct {
    const Level *level;
    const MapRows *rows;
    ReadOptions options;
    Faults *faults;
} Checker;

static bool add_unreached_fault(void *context, TileCoord coord, const char *cause)
{
    const Checker *checker = context;

    return faults_add_at(checker->faults, map_rows_location(checker->rows, coord), "cell %d,%d: %s",
                         coord.x, coord.y, cause);
}

static void advise(const Checker *checker, TileCoord coord, const char *advice)
{
    warnings_add(checker->options.warnings, WARNING_ADVICE, map_rows_location(checker->rows, coord),
                 "%s", advice);
}

static void advise_walled_in(const Checker *checker, TileCoord coord, const char *kind,
                             const char *sort)
{
    warnings_add(checker->options.warnings, WARNING_ADVICE, map_rows_location(checker->rows, coord),
                 "cell %d,%d: the %s '%s' is walled in", coord.x, coord.y, sort, kind);
}

static bool is_open_to_shots(const void *context, TileCoord coord)
{
    const Section section = heights_section(context, coord);
    const TileKind kind = level_tile(context, coord)->kind;

    return kind == TILE_FLOOR || kind == TILE_GRATE ||
           (kind == TILE_WALL && section.top - section.floor < HEIGHT_TILE);
}

/* An enemy on a perch or behind bars can still shoot and be shot. */
static void advise_on_enemies(const Checker *checker, const Flood *reached)
{
    const Level *level = checker->level;
    Flood exposed;

    flood_init(&exposed, level);
    for (int i = 0; i < reached->count; i++)
        flood_seed(&exposed, reached->coords[i]);
    if (level_has_heights(level) || level_count_tiles(level, TILE_GRATE) > 0)
        flood_spread(&exposed, (FloodFilter){is_open_to_shots, level, GAIT_SOUND}, FLOOD_UNREACHED);
    for (int i = 0; i < level->enemy_spawn_count; i++) {
        const EnemySpawn *enemy = &level->enemy_spawns[i];

        if (!flood_reaches(&exposed, enemy->coord))
            advise_walled_in(checker, enemy->coord, enemy_names()[enemy->kind], "enemy");
    }
    flood_free(&exposed);
}

/* It leaves out the keys and great lamps that have been named as faults. */
static void advise_on_things(const Checker *checker)
{
    const Level *level = checker->level;
    const bool has_faults_named = checker->options.check_reachability;
    Flood flood;

    if (level->item_spawn_count + level->enemy_spawn_count + level->lamp_spawn_count == 0)
        return;
    flood_init(&flood, level);
    reachability_explore(&flood, true);
    for (int i = 0; i < level->item_spawn_count; i++) {
        const ItemSpawn *item = &level->item_spawns[i];
        const bool is_named = has_faults_named && item_keys(rule_sets_current(), item->kind) != 0;

        if (!is_named && !flood_reaches(&flood, item->coord))
            advise_walled_in(checker, item->coord, item_names()[item->kind], "item");
    }
    advise_on_enemies(checker, &flood);
    for (int i = 0; i < level->lamp_spawn_count; i++) {
        const LampSpawn *lamp = &level->lamp_spawns[i];
        const bool is_named = has_faults_named && lamp->kind == LAMP_GREAT;

        if (!is_named && !lamp->is_lit && !explorer_can_stand_beside(&flood, lamp->coord))
            advise_walled_in(checker, lamp->coord, lamp_names()[lamp->kind], "lamp");
    }
    flood_free(&flood);
}

/*
 * A secret wall needs a tile to be pushed from, and free floor on the opposite side. The first may
 * hold another secret wall, since that may move away.
 */
static bool can_secret_move(const Level *level, const bool *is_blocked, TileCoord coord)
{
    for (Compass way = EAST; way < COMPASS_COUNT; way++) {
        const TileCoord from = coord_step(coord, compass_opposite(way));
        const TileCoord to = coord_step(coord, way);

        if (level_tile(level, from)->kind == TILE_WALL ||
            level_tile(level, to)->kind != TILE_FLOOR || !heights_let_wall_slide(level, coord, to))
            continue;
        if (!is_blocked[level_index(level, from)] && !is_blocked[level_index(level, to)])
            return true;
    }
    return false;
}

static void advise_on_secrets(const Checker *checker)
{
    const Level *level = checker->level;
    const int area = level->width * level->height;
    bool *is_blocked = level_find_blocked(level);

    for (int i = 0; i < area; i++) {
        if (level->tiles[i].kind == TILE_SECRET &&
            !can_secret_move(level, is_blocked, level_coord(level, i)))
            advise(checker, level_coord(level, i),
                   "the secret wall cannot move; it needs open floor before and behind it");
    }
    free(is_blocked);
}

void map_check_level(const Level *level, const MapRows *rows, ReadOptions options, Faults *faults)
{
    Checker checker = {.level = level, .rows = rows, .options = options, .faults = faults};

    if (faults->has_stand_ins)
        return;
    if (options.check_reachability)
        reachability_list_faults(level, add_unreached_fault, &checker);
    if (!warnings_want_advice(options.warnings))
        return;
    if (level->lacks_start)
        advise(&checker, level->start, "there is no start, so play begins here");
    if (!level_has_exit(level))
        advise(&checker, (TileCoord){0, 0}, "there is no exit");
    advise_on_secrets(&checker);
    advise_on_things(&checker);
}
