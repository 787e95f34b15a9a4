#include "formats/map/map_builder.h"

#include "base/memory.h"
#include "base/utf8.h"
#include "level/actor_art.h"
#include "level/start_finder.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

typedef struct {
    Level *level;
    const ArtSource *art;
    const MapRows *rows;
    Legend *legend;
    uint16_t *entry_indexes; /* by level_index: into the legend */
    Faults *faults;
    Error *error;                /* of the step being taken */
    FileLocation start_location; /* its line is 0 until a start is seen */
    bool start_has_facing;
} Builder;

static FileLocation location_of(const Builder *builder, TileCoord coord)
{
    return map_rows_location(builder->rows, coord);
}

/* Returns whether to go on. */
static bool refuse_symbol(wchar_t symbol, FileLocation location, Faults *faults)
{
    char shown[UTF8_MAX_BYTES + 1];

    utf8_encode((const wchar_t[]){symbol, L'\0'}, shown, sizeof shown);
    faults->has_stand_ins = true;
    return faults_add_at(faults, location,
                         "'%s' (U+%04X) means nothing here; a legend can say '%s = wall', "
                         "see dimhall-map(5)",
                         shown, (unsigned)symbol, shown);
}

bool map_build_default_entry(LegendEntry *entry, const DefaultEntry *defaults, const ArtSource *art,
                             FileLocation location, Error *error)
{
    entry->meaning = defaults->meaning;
    entry->facing = (int)defaults->facing;
    entry->light = defaults->light;
    entry->has_art = defaults->art != NULL;
    entry->has_facing = defaults->has_facing;
    return !entry->has_art || art_load(art, defaults->art, location, &entry->art, error);
}

/* False if a fault stopped it. */
static bool add_default_entry(const Builder *builder, TileCoord coord, const SymbolCounts *counts)
{
    LegendEntry entry = {.symbol = map_rows_symbol(builder->rows, coord)};
    const FileLocation location = location_of(builder, coord);
    const DefaultEntry *defaults = default_legend_find(entry.symbol, counts);
    Faults *faults = builder->faults;

    if (defaults == NULL && !refuse_symbol(entry.symbol, location, faults))
        return false;
    if (defaults != NULL &&
        !map_build_default_entry(&entry, defaults, builder->art, location, builder->error))
        return faults_add_last(faults, builder->error);
    if (entry.meaning == MEANS_GOAL && warnings_want_advice(faults->warnings))
        warnings_add(
            faults->warnings, WARNING_ADVICE, location,
            "'%c' is not in the legend, so it is an exit; if that is meant, say '%c = goal "
            "lantern'",
            (char)entry.symbol, (char)entry.symbol);
    if (!legend_add(builder->legend, &entry, location, builder->error))
        return faults_add_last(faults, builder->error);
    return true;
}

static SymbolCounts count_symbols(const Builder *builder)
{
    const Level *level = builder->level;
    SymbolCounts counts = {0};

    for (int i = 0; i < level->width * level->height; i++) {
        const wchar_t symbol = map_rows_symbol(builder->rows, level_coord(level, i));

        if (symbol < ASCII_COUNT)
            counts.count[symbol]++;
    }
    return counts;
}

/* Finds each tile's entry, giving a symbol that the legend lacks its default meaning. */
static bool find_entries(const Builder *builder)
{
    enum { CACHE_SLOTS = 2 * LEGEND_MAX_ENTRIES };
    const Level *level = builder->level;
    const SymbolCounts counts = count_symbols(builder);
    const LegendEntry *cache[CACHE_SLOTS] = {NULL};

    for (int i = 0; i < level->width * level->height; i++) {
        const TileCoord coord = level_coord(level, i);
        const wchar_t symbol = map_rows_symbol(builder->rows, coord);
        const LegendEntry **entry = &cache[symbol % CACHE_SLOTS];

        if (*entry == NULL || (*entry)->symbol != symbol) {
            const bool is_listed = legend_find(builder->legend, symbol) != NULL;

            if (!is_listed && !add_default_entry(builder, coord, &counts))
                return false;
            *entry = legend_find(builder->legend, symbol);
        }
        builder->entry_indexes[i] = (uint16_t)(*entry - builder->legend->entries);
    }
    return true;
}

/* NULL outside the level. */
static const LegendEntry *entry_at(const Builder *builder, TileCoord coord)
{
    if (!level_contains(builder->level, coord))
        return NULL;
    return &builder->legend->entries[builder->entry_indexes[level_index(builder->level, coord)]];
}

/*
 * The floor or the wall that most of a tile's neighbours have, or NULL. One with its own art wins a
 * tie, so that a carpet runs on under a lamp. Lava never does.
 */
static const LegendEntry *commonest_around(const Builder *builder, TileCoord coord,
                                           SymbolMeaning meaning)
{
    const LegendEntry *around[COMPASS_COUNT];
    const LegendEntry *best = NULL;
    int max_votes = 0;

    for (int direction = 0; direction < COMPASS_COUNT; direction++) {
        const LegendEntry *entry = entry_at(builder, coord_step(coord, (Compass)direction));
        int votes = 0;

        around[direction] = entry;
        if (entry == NULL || entry->meaning != meaning || entry->hazard == HAZARD_LAVA)
            continue;
        for (int earlier = 0; earlier <= direction; earlier++)
            votes += around[earlier] == entry;
        if (votes > max_votes || (votes == max_votes && entry->has_art)) {
            max_votes = votes;
            best = entry;
        }
    }
    return best;
}

/* Unless it names art, a secret wall or a lever looks like the walls beside it. */
static void match_walls(const Builder *builder, TileCoord coord, const LegendEntry *own, Tile *tile)
{
    const LegendEntry *wall = own->has_art ? own : commonest_around(builder, coord, MEANS_WALL);

    if (wall != NULL && wall->has_art)
        tile->wall = wall->art;

    /* A wall that a signal sinks is drawn by its side. */
    if (!own->has_side && (own->meaning == MEANS_LEVER || own->hears != NO_SIGNAL))
        tile->side = tile->wall;
}

static Footing footing_of(const Builder *builder, const LegendEntry *floor, ArtId art)
{
    const char *name = builder->level->art[art].name;

    if (floor != NULL && floor->has_footing)
        return (Footing)floor->footing;
    if (strcmp(name, "floor-carpet") == 0)
        return FOOTING_SOFT;
    return strcmp(name, "floor-gravel") == 0 ? FOOTING_LOUD : FOOTING_PLAIN;
}

/* A thing that has no signal of its own stands on a lift that more than half surrounds it. */
static const LegendEntry *lift_under(const Builder *builder, TileCoord coord,
                                     const LegendEntry *own)
{
    static const bool can_ride[MEANS_COUNT] = {
        [MEANS_PROP] = true,  [MEANS_DECOR] = true, [MEANS_START] = true, [MEANS_ITEM] = true,
        [MEANS_ENEMY] = true, [MEANS_NOTE] = true,  [MEANS_LAMP] = true};
    int counts[MEANS_COUNT] = {0};

    if (own->meaning == MEANS_LIFT)
        return own;
    if (!can_ride[own->meaning] || own->sends != NO_SIGNAL || own->hears != NO_SIGNAL)
        return NULL;
    for (Compass way = EAST; way < COMPASS_COUNT; way++) {
        const LegendEntry *beside = entry_at(builder, coord_step(coord, way));

        counts[beside != NULL ? beside->meaning : MEANS_WALL]++;
    }
    return counts[MEANS_LIFT] > int_max(counts[MEANS_FLOOR], 1)
               ? commonest_around(builder, coord, MEANS_LIFT)
               : NULL;
}

static void set_floor_and_ceiling(const Builder *builder, TileCoord coord, const LegendEntry *own,
                                  Tile *tile)
{
    const bool is_wall =
        own->meaning == MEANS_WALL || own->meaning == MEANS_EXIT || own->meaning == MEANS_LEVER;
    const bool needs_floor = own->meaning != MEANS_FLOOR && !is_wall;
    const LegendEntry *floor = needs_floor ? lift_under(builder, coord, own) : own;

    if (floor == NULL)
        floor = commonest_around(builder, coord, MEANS_FLOOR);
    if (floor != NULL && floor->has_art && !is_wall)
        tile->floor = floor->art;
    if (floor != NULL) {
        tile->hazard = (uint8_t)floor->hazard;
        tile->has_oil = floor->has_oil && own->meaning != MEANS_DOOR;
    }
    tile->footing = (uint8_t)footing_of(builder, floor, tile->floor);
    if (floor != NULL && floor->has_ceiling)
        tile->ceiling = floor->ceiling;
    if (own->has_ceiling)
        tile->ceiling = own->ceiling;
}

static ArtId side_of_wall(const Builder *builder, const LegendEntry *wall)
{
    if (wall != NULL && wall->has_side)
        return wall->side;
    return wall != NULL && wall->has_art ? wall->art : builder->level->outside.wall;
}

static bool is_plain_wall(const LegendEntry *entry)
{
    return entry != NULL && entry->meaning == MEANS_WALL;
}

/* A doorway or a window is of the wall that it pierces, and an open floor of the level's wall. */
static ArtId side_of(const Builder *builder, TileCoord coord, const LegendEntry *own)
{
    const bool is_in_wall = own->meaning == MEANS_EXIT || own->meaning == MEANS_SECRET ||
                            own->meaning == MEANS_DOOR || own->meaning == MEANS_GRATE ||
                            own->meaning == MEANS_GATE;
    bool is_flanked = false;

    if (own->has_side || own->meaning == MEANS_WALL)
        return side_of_wall(builder, own);
    for (Compass way = EAST; way <= SOUTH; way++)
        is_flanked |= is_plain_wall(entry_at(builder, coord_step(coord, way))) &&
                      is_plain_wall(entry_at(builder, coord_step(coord, compass_opposite(way))));
    return side_of_wall(
        builder, is_in_wall || is_flanked ? commonest_around(builder, coord, MEANS_WALL) : NULL);
}

static Compass facing_of(const LegendEntry *entry)
{
    return entry->has_facing ? (Compass)entry->facing : SOUTH;
}

static bool add_enemy_spawn(const Builder *builder, TileCoord coord, const LegendEntry *entry)
{
    const EnemySpawn enemy_spawn = {.coord = coord,
                                    .kind = (EnemyKind)entry->kind,
                                    .stance = (Stance)entry->stance,
                                    .facing = facing_of(entry),
                                    .min_skill = entry->min_skill,
                                    .drop = entry->drop};

    return level_add_enemy_spawn(builder->level, enemy_spawn, location_of(builder, coord),
                                 builder->error);
}

/* Gives `id` the art that the tile's legend entry names, or else the stock art `name`. */
static bool load_art(const Builder *builder, TileCoord coord, const char *name, ArtId *id)
{
    *id = entry_at(builder, coord)->art;
    return entry_at(builder, coord)->has_art ||
           art_load(builder->art, name, location_of(builder, coord), id, builder->error);
}

static bool add_mechanism(const Builder *builder, TileCoord coord, const LegendEntry *entry)
{
    /* Some are mechanisms in themselves, and the rest only by a signal. */
    static const struct {
        MechanismKind kind;
        bool is_always;
    } kinds[MEANS_COUNT] = {
        [MEANS_LEVER] = {MECHANISM_LEVER, true},         [MEANS_PLATE] = {MECHANISM_PLATE, true},
        [MEANS_CASK] = {MECHANISM_CASK, true},           [MEANS_GATE] = {MECHANISM_GATE, true},
        [MEANS_LIFT] = {MECHANISM_LIFT, true},           [MEANS_FLOOR] = {MECHANISM_FLOOR, false},
        [MEANS_NOTE] = {MECHANISM_FLOOR, false},         [MEANS_LAMP] = {MECHANISM_LAMP, false},
        [MEANS_ITEM] = {MECHANISM_ITEM, false},          [MEANS_ENEMY] = {MECHANISM_ENEMY, false},
        [MEANS_DOOR] = {MECHANISM_DOOR, false},          [MEANS_SECRET] = {MECHANISM_SECRET, false},
        [MEANS_EXIT] = {MECHANISM_EXIT, false},          [MEANS_GOAL] = {MECHANISM_EXIT, false},
        [MEANS_BARRICADE] = {MECHANISM_BARRICADE, true},
    };
    const Mechanism mechanism = {.coord = coord,
                                 .kind = kinds[entry->meaning].kind,
                                 .sends = entry->sends,
                                 .hears = entry->hears,
                                 .needs_all = entry->needs_all,
                                 .begins_open = entry->begins_open,
                                 .is_pen = entry->is_pen,
                                 .delay_seconds = entry->delay_seconds,
                                 .to_height = entry->to_height};

    if (!kinds[entry->meaning].is_always && !entry->is_pen && entry->sends == NO_SIGNAL &&
        entry->hears == NO_SIGNAL)
        return true;
    return level_add_mechanism(builder->level, mechanism, location_of(builder, coord),
                               builder->error);
}

static bool add_lift(const Builder *builder, TileCoord coord, const LegendEntry *lift, Tile *tile)
{
    const FileLocation location = location_of(builder, coord);
    const bool is_sluice = lift->hazard == HAZARD_WATER;

    if (lift->has_side)
        tile->side = lift->side;
    return (lift->has_art || art_load(builder->art, is_sluice ? "floor-water" : "floor-lift",
                                      location, &tile->floor, builder->error)) &&
           (lift->has_side || is_sluice ||
            art_load(builder->art, "lift-side", location, &tile->side, builder->error)) &&
           add_mechanism(builder, coord, lift);
}

static bool add_prop(const Builder *builder, TileCoord coord, const LegendEntry *entry)
{
    const Prop prop = {.coord = coord,
                       .art = entry->art,
                       .facing = facing_of(entry),
                       .blocks = entry->meaning == MEANS_PROP,
                       .light = entry->light,
                       .size_percent = entry->size_percent};

    return level_add_prop(builder->level, prop, location_of(builder, coord), builder->error);
}

static bool add_door(const Builder *builder, TileCoord coord, const LegendEntry *entry, Tile *tile)
{
    static const char *const door_art[LOCK_COUNT] = {
        [LOCK_NONE] = "door-oak",
        [LOCK_GOLD] = "door-gold",
        [LOCK_SILVER] = "door-silver",
        [LOCK_SHADOW] = "door-shadow",
    };

    tile->kind = TILE_DOOR;
    tile->lock = (uint8_t)entry->lock;
    return load_art(builder, coord, door_art[entry->lock], &tile->wall);
}

static bool set_start(Builder *builder, TileCoord coord, const LegendEntry *entry)
{
    const FileLocation first = builder->start_location;

    if (first.line > 0)
        return error_at(builder->error, location_of(builder, coord),
                        "a second start; the first is at line %d, column %d", first.line,
                        first.column);
    builder->start_location = location_of(builder, coord);
    builder->start_has_facing = entry->has_facing;
    builder->level->start = coord;
    builder->level->facing = (Compass)entry->facing;
    return true;
}

static bool add_light(const Builder *builder, TileCoord coord, const LegendEntry *entry)
{
    const Light light = {.coord = coord, .colour = entry->light};

    if (light.colour == RGB_BLACK || entry->meaning == MEANS_LAMP)
        return true;
    return level_add_light(builder->level, light, location_of(builder, coord), builder->error);
}

static bool add_lamp_spawn(const Builder *builder, TileCoord coord, const LegendEntry *entry)
{
    const LampSpawn lamp_spawn = {
        .coord = coord,
        .kind = (LampKind)entry->kind,
        .colour = entry->light != RGB_BLACK ? entry->light : lamp_info[entry->kind].colour,
        .is_lit = entry->is_lit || lamp_info[entry->kind].hangs};

    return level_add_lamp_spawn(builder->level, lamp_spawn, location_of(builder, coord),
                                builder->error);
}

static ExitKind exit_of(const LegendEntry *entry)
{
    if (entry->exit != EXIT_NONE)
        return entry->exit;
    return entry->is_second ? EXIT_SECRET : EXIT_ONWARD;
}

static bool add_contents(Builder *builder, TileCoord coord, const LegendEntry *entry, Tile *tile)
{
    Level *level = builder->level;

    switch (entry->meaning) {
    case MEANS_FLOOR:
    case MEANS_NOTE:
    case MEANS_CASK:
    case MEANS_BARRICADE:
    case MEANS_LIFT:
    case MEANS_COUNT:
        break;
    case MEANS_WALL:
        tile->kind = TILE_WALL;
        break;
    case MEANS_SECRET:
        tile->kind = TILE_SECRET;
        match_walls(builder, coord, entry, tile);
        break;
    case MEANS_DOOR:
        return add_door(builder, coord, entry, tile);
    case MEANS_GRATE:
        tile->kind = TILE_GRATE;
        tile->is_see_through = true;
        return load_art(builder, coord, "grate", &tile->wall);
    case MEANS_GATE:
        tile->kind = TILE_DOOR;
        tile->is_see_through = true;
        return load_art(builder, coord, "gate", &tile->wall);
    case MEANS_LEVER:
        tile->kind = TILE_WALL;
        match_walls(builder, coord, entry, tile);
        break;
    case MEANS_PLATE:
        tile->hazard = HAZARD_NONE;
        return load_art(builder, coord, "floor-plate", &tile->floor);
    case MEANS_PROP:
    case MEANS_DECOR:
        return add_prop(builder, coord, entry);
    case MEANS_EXIT:
        tile->kind = TILE_WALL;
        tile->exit = (uint8_t)exit_of(entry);
        return load_art(builder, coord, "stairs", &tile->wall);
    case MEANS_GOAL:
        tile->exit = (uint8_t)exit_of(entry);
        if (entry->has_art)
            return add_prop(builder, coord, entry);
        break;
    case MEANS_ITEM:
        return level_add_item_spawn(level,
                                    (ItemSpawn){.coord = coord, .kind = (ItemKind)entry->kind},
                                    location_of(builder, coord), builder->error);
    case MEANS_ENEMY:
        return add_enemy_spawn(builder, coord, entry);
    case MEANS_LAMP:
        return add_lamp_spawn(builder, coord, entry);
    case MEANS_START:
        return set_start(builder, coord, entry);
    }
    return true;
}

static bool build_tile(Builder *builder, TileCoord coord)
{
    Level *level = builder->level;
    const LegendEntry *entry = entry_at(builder, coord);
    Tile *tile = &level->tiles[level_index(level, coord)];

    *tile = level->outside;
    tile->kind = TILE_FLOOR;
    tile->note = (uint8_t)entry->note;
    tile->side = side_of(builder, coord, entry);
    if (entry->has_turn)
        tile->patrol_heading = (uint8_t)(angle_heading(compass_angle((Compass)entry->turn)) + 1);
    if (entry->has_art)
        tile->wall = entry->art;
    set_floor_and_ceiling(builder, coord, entry, tile);

    const LegendEntry *lift = lift_under(builder, coord, entry);
    return add_light(builder, coord, entry) &&
           (lift != NULL ? add_lift(builder, coord, lift, tile)
                         : add_mechanism(builder, coord, entry)) &&
           add_contents(builder, coord, entry, tile);
}

/* Finds a start and its facing, where the grid does not give them. */
static bool complete_start(const Builder *builder)
{
    enum { SMALLEST_ROOM_TILES = 3 * 3 };
    Level *level = builder->level;
    bool has_start = builder->start_location.line > 0;

    /* One floor tile in a grid larger than the smallest room: the rest was mistaken for wall. */
    const bool is_walled_in = level_count_tiles(level, TILE_FLOOR) == 1 &&
                              level->width * level->height > SMALLEST_ROOM_TILES;

    level->lacks_start = !has_start;
    if (!has_start)
        has_start = start_finder_choose_coord(level, &level->start);
    if (!has_start || is_walled_in)
        return error_at(builder->error, location_of(builder, (TileCoord){0, 0}),
                        "the grid has no floor to walk on; use spaces or dots, or a legend");
    if (!builder->start_has_facing)
        level->facing = start_finder_choose_facing(level, level->start);
    return true;
}

/*
 * False if a fault stopped it. It goes on after a second start, but not after a limit is exceeded,
 * since that fault would only repeat.
 */
static bool build_tiles(Builder *builder)
{
    const Level *level = builder->level;

    for (int i = 0; i < level->width * level->height; i++) {
        const TileCoord coord = level_coord(level, i);

        if (build_tile(builder, coord))
            continue;
        if (!faults_add(builder->faults, builder->error) ||
            entry_at(builder, coord)->meaning != MEANS_START)
            return false;
    }
    return true;
}

bool map_build_level(const ArtSource *art, const MapRows *rows, Legend *legend, Faults *faults)
{
    Level *level = art->level;
    Error fault;
    Builder builder = {.level = level,
                       .art = art,
                       .rows = rows,
                       .legend = legend,
                       .faults = faults,
                       .error = &fault};

    assert(rows->count > 0 && rows->width > 0);
    level->width = rows->width;
    level->height = rows->count;
    level->tiles = NEW(Tile, level->width * level->height);
    builder.entry_indexes = NEW(uint16_t, level->width * level->height);

    const bool has_tiles = find_entries(&builder) && build_tiles(&builder);
    free(builder.entry_indexes);
    if (!has_tiles)
        return false;
    if (!complete_start(&builder) ||
        !level_check_doors(level, location_of(&builder, (TileCoord){0, 0}), &fault) ||
        !actor_art_load(art, &fault))
        return faults_add_last(faults, &fault);
    return true;
}
