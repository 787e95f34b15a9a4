#include "formats/map/map_check.h"

#include "level/check/explorer.h"
#include "level/check/reachability.h"
#include "level/level_rules.h"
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
        flood_spread(
            &exposed,
            (FloodFilter){.can_enter = is_open_to_shots, .context = level, .gait = GAIT_SOUND},
            FLOOD_UNREACHED);
    for (int i = 0; i < level->enemy_spawn_count; i++) {
        const EnemySpawn *enemy = &level->enemy_spawns[i];

        if (!flood_reaches(&exposed, enemy->coord))
            advise_walled_in(checker, enemy->coord,
                             rules_enemy_info(level_rules(level), enemy->kind).name, "enemy");
    }
    flood_free(&exposed);
}

/* It leaves out the keys and great lamps that have been named as faults. */
static void advise_on_things(const Checker *checker)
{
    const Level *level = checker->level;
    const bool has_faults_named = checker->options.check_reachability;
    Explorer explorer;
    const Flood *flood = &explorer.flood;

    if (level->item_spawn_count + level->enemy_spawn_count + level->lamp_spawn_count == 0)
        return;
    explorer_init(&explorer, level);
    explorer_walk(&explorer, level->start, 1U << LOCK_SHADOW);
    for (int i = 0; i < level->item_spawn_count; i++) {
        const ItemSpawn *item = &level->item_spawns[i];
        const bool is_named = has_faults_named && item_keys(rule_sets_current(), item->kind) != 0;

        if (!is_named && !flood_reaches(flood, item->coord))
            advise_walled_in(checker, item->coord, item_names()[item->kind], "item");
    }
    advise_on_enemies(checker, flood);
    for (int i = 0; i < level->lamp_spawn_count; i++) {
        const LampSpawn *lamp = &level->lamp_spawns[i];
        const bool is_named = has_faults_named && lamp->kind == LAMP_GREAT;

        if (!is_named && !lamp->is_lit && !explorer.is_lamp_lit[i])
            advise_walled_in(checker, lamp->coord, lamp_names()[lamp->kind], "lamp");
    }
    explorer_free(&explorer);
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
        if (level->tiles[i].kind == TILE_SECRET && level->tiles[i].mechanism == 0 &&
            !can_secret_move(level, is_blocked, level_coord(level, i)))
            advise(checker, level_coord(level, i),
                   "the secret wall cannot move; it needs open floor before and behind it");
    }
    free(is_blocked);
}

/* Names each signal once. Returns whether to go on to what would follow from such a fault. */
static bool check_signals(const Checker *checker, const Legend *legend)
{
    const Level *level = checker->level;
    const Mechanism *senders[LEVEL_MAX_SIGNALS + 1] = {NULL};
    const Mechanism *hearers[LEVEL_MAX_SIGNALS + 1] = {NULL};

    for (int i = level->mechanism_count - 1; i >= 0; i--) {
        senders[level->mechanisms[i].sends] = &level->mechanisms[i];
        hearers[level->mechanisms[i].hears] = &level->mechanisms[i];
    }
    for (int signal = 1; signal <= legend->signal_count; signal++) {
        const Mechanism *lone = senders[signal] != NULL ? senders[signal] : hearers[signal];
        const bool is_heard = hearers[signal] != NULL || legend->goal_locations[signal].line > 0;
        const char *name = legend->signal_names[signal];

        if ((senders[signal] != NULL) == is_heard)
            continue;
        if (!(lone == NULL
                  ? faults_add_at(checker->faults, legend->goal_locations[signal],
                                  "nothing sends the signal '%s'", name)
                  : faults_add_at(checker->faults, map_rows_location(checker->rows, lone->coord),
                                  "cell %d,%d: nothing %s the signal '%s'", lone->coord.x,
                                  lone->coord.y, is_heard ? "sends" : "hears", name)))
            return false;
    }
    return true;
}

static void advise_on_reserves(const Checker *checker)
{
    const Level *level = checker->level;

    for (int i = 0; i < level->enemy_spawn_count; i++) {
        const EnemySpawn *enemy = &level->enemy_spawns[i];

        if (enemy->stance == STANCE_RESERVE && !level_hears_signal(level, enemy->coord) &&
            level_find_calling_lamp(level, enemy->coord) < 0)
            advise(checker, enemy->coord,
                   "nothing wakes this reserve; it needs on=NAME, or an unlit great lamp");
    }
}

void map_check_level(const Level *level, const MapRows *rows, const Legend *legend,
                     ReadOptions options, Faults *faults)
{
    Checker checker = {.level = level, .rows = rows, .options = options, .faults = faults};

    if (faults->has_stand_ins)
        return;
    if (options.check_reachability && check_signals(&checker, legend))
        reachability_list_faults(level, add_unreached_fault, &checker);
    if (!warnings_want_advice(options.warnings))
        return;
    if (level->lacks_start)
        advise(&checker, level->start, "there is no start, so play begins here");
    if (!level_has_exit(level))
        advise(&checker, (TileCoord){0, 0}, "there is no exit");
    advise_on_secrets(&checker);
    advise_on_reserves(&checker);
    advise_on_things(&checker);
}
