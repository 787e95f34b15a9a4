#include "level/map/map_builder.h"

#include "base/memory.h"
#include "base/utf8.h"
#include "level/actor_art.h"
#include "level/map/default_legend.h"
#include "level/reachability.h"
#include "level/start_finder.h"

#include <assert.h>

typedef struct {
    Level *level;
    const ArtSource *art;
    const MapRows *rows;
    Legend *legend;
    Error *error;
    FileLocation start_location; /* its line is 0 until a start is seen */
    bool start_has_facing;
} Builder;

static FileLocation location_of(const Builder *builder, TileCoord coord)
{
    const MapRow *row = &builder->rows->rows[coord.y];
    const int column = coord.x < row->length ? row->columns[coord.x] : coord.x + 1;

    return (FileLocation){
        .path = builder->art->level_path, .line = row->line + 1, .column = column};
}

/* Short rows are padded with spaces, so trailing spaces never matter. */
static wchar_t symbol_at(const Builder *builder, TileCoord coord)
{
    const MapRow *row = &builder->rows->rows[coord.y];

    return coord.x < row->length ? row->symbols[coord.x] : L' ';
}

static bool fail_unknown_symbol(wchar_t symbol, FileLocation location, Error *error)
{
    char shown[UTF8_MAX_BYTES + 1];

    utf8_encode((const wchar_t[]){symbol, L'\0'}, shown, sizeof shown);
    return error_at(error, location,
                    "'%s' (U+%04X) means nothing here; a legend can say '%s = wall', "
                    "see dimhall-map(5)",
                    shown, (unsigned)symbol, shown);
}

static bool add_default_entry(const Builder *builder, TileCoord coord, const SymbolCounts *counts)
{
    const wchar_t symbol = symbol_at(builder, coord);
    const FileLocation location = location_of(builder, coord);
    const DefaultEntry *defaults = default_legend_find(symbol, counts);

    if (defaults == NULL)
        return fail_unknown_symbol(symbol, location, builder->error);

    LegendEntry entry = {.symbol = symbol,
                         .meaning = defaults->meaning,
                         .facing = (int)defaults->facing,
                         .light = defaults->light,
                         .has_art = defaults->art != NULL,
                         .has_facing = defaults->has_facing};
    if (entry.has_art &&
        !art_load(builder->art, defaults->art, location, &entry.art, builder->error))
        return false;
    return legend_add(builder->legend, &entry, location, builder->error);
}

/* Gives each symbol of the grid that the legend lacks its default meaning. */
static bool complete_legend(const Builder *builder)
{
    const Level *level = builder->level;
    const int area = level->width * level->height;
    SymbolCounts counts = {0};

    for (int i = 0; i < area; i++) {
        const wchar_t symbol = symbol_at(builder, level_coord(level, i));

        if (symbol < ASCII_COUNT)
            counts.count[symbol]++;
    }
    for (int i = 0; i < area; i++) {
        const TileCoord coord = level_coord(level, i);

        if (legend_find(builder->legend, symbol_at(builder, coord)) != NULL)
            continue;
        if (!add_default_entry(builder, coord, &counts))
            return false;
    }
    return true;
}

/* NULL outside the level. */
static const LegendEntry *entry_at(const Builder *builder, TileCoord coord)
{
    if (!level_contains(builder->level, coord))
        return NULL;
    return legend_find(builder->legend, symbol_at(builder, coord));
}

/*
 * The floor that most of a tile's neighbours have, or NULL. One with its own art wins a tie, so
 * that a carpet runs on under a lamp. Lava never does.
 */
static const LegendEntry *commonest_floor_around(const Builder *builder, TileCoord coord)
{
    const LegendEntry *floors[COMPASS_COUNT];
    const LegendEntry *best = NULL;
    int max_votes = 0;

    for (int direction = 0; direction < COMPASS_COUNT; direction++) {
        const LegendEntry *entry = entry_at(builder, coord_step(coord, (Compass)direction));
        int votes = 0;

        floors[direction] = entry;
        if (entry == NULL || entry->meaning != MEANS_FLOOR || entry->hazard == HAZARD_LAVA)
            continue;
        for (int earlier = 0; earlier <= direction; earlier++)
            votes += floors[earlier] == entry;
        if (votes > max_votes || (votes == max_votes && entry->has_art)) {
            max_votes = votes;
            best = entry;
        }
    }
    return best;
}

static void set_floor_and_ceiling(const Builder *builder, TileCoord coord, const LegendEntry *own,
                                  Tile *tile)
{
    const bool is_wall = own->meaning == MEANS_WALL || own->meaning == MEANS_EXIT;
    const bool needs_floor = own->meaning != MEANS_FLOOR && !is_wall;
    const LegendEntry *floor = needs_floor ? commonest_floor_around(builder, coord) : own;

    if (floor != NULL && floor->has_art && !is_wall)
        tile->floor = floor->art;
    if (floor != NULL)
        tile->hazard = (uint8_t)floor->hazard;
    if (floor != NULL && floor->has_ceiling)
        tile->ceiling = floor->ceiling;
    if (own->has_ceiling)
        tile->ceiling = own->ceiling;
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
                                    .min_skill = entry->min_skill};

    return level_add_enemy_spawn(builder->level, enemy_spawn, location_of(builder, coord),
                                 builder->error);
}

/* Gives the tile the stock wall `name`, unless its legend entry names art. */
static bool load_default_wall(const Builder *builder, TileCoord coord, const char *name, Tile *tile)
{
    if (entry_at(builder, coord)->has_art)
        return true;
    return art_load(builder->art, name, location_of(builder, coord), &tile->wall, builder->error);
}

static bool add_prop(const Builder *builder, TileCoord coord, const LegendEntry *entry)
{
    const Prop prop = {.coord = coord,
                       .art = entry->art,
                       .facing = facing_of(entry),
                       .blocks = entry->meaning == MEANS_PROP,
                       .light = entry->light};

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
    return load_default_wall(builder, coord, door_art[entry->lock], tile);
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
        .colour = entry->light != RGB_BLACK ? entry->light : lamp_defs[entry->kind].colour,
        .is_lit = entry->is_lit};

    return level_add_lamp_spawn(builder->level, lamp_spawn, location_of(builder, coord),
                                builder->error);
}

static bool add_item_spawn(const Builder *builder, TileCoord coord, const LegendEntry *entry)
{
    const ItemSpawn item_spawn = {.coord = coord, .kind = (ItemKind)entry->kind};

    return level_add_item_spawn(builder->level, item_spawn, location_of(builder, coord),
                                builder->error);
}

static bool build_tile(Builder *builder, TileCoord coord)
{
    Level *level = builder->level;
    const LegendEntry *entry = entry_at(builder, coord);
    Tile *tile = &level->tiles[level_index(level, coord)];

    *tile = level->outside;
    tile->kind = TILE_FLOOR;
    tile->note = (uint8_t)entry->note;
    if (entry->has_turn)
        tile->patrol_heading = (uint8_t)(angle_heading(compass_angle((Compass)entry->turn)) + 1);
    if (entry->has_art)
        tile->wall = entry->art;
    set_floor_and_ceiling(builder, coord, entry, tile);
    if (!add_light(builder, coord, entry))
        return false;

    switch (entry->meaning) {
    case MEANS_FLOOR:
    case MEANS_NOTE:
        break;
    case MEANS_WALL:
        tile->kind = TILE_WALL;
        break;
    case MEANS_SECRET:
        tile->kind = TILE_SECRET;
        break;
    case MEANS_DOOR:
        return add_door(builder, coord, entry, tile);
    case MEANS_PROP:
    case MEANS_DECOR:
        return add_prop(builder, coord, entry);
    case MEANS_EXIT:
        tile->kind = TILE_WALL;
        tile->exit = EXIT_ONWARD;
        return load_default_wall(builder, coord, "stairs", tile);
    case MEANS_GOAL:
        tile->exit = EXIT_ONWARD;
        if (entry->has_art)
            return add_prop(builder, coord, entry);
        break;
    case MEANS_ITEM:
        return add_item_spawn(builder, coord, entry);
    case MEANS_ENEMY:
        return add_enemy_spawn(builder, coord, entry);
    case MEANS_LAMP:
        return add_lamp_spawn(builder, coord, entry);
    case MEANS_START:
        return set_start(builder, coord, entry);
    }
    return true;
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

    if (!has_start)
        has_start = start_finder_choose_coord(level, &level->start);
    if (!has_start || is_walled_in)
        return error_at(builder->error, location_of(builder, (TileCoord){0, 0}),
                        "the grid has no floor to walk on; use spaces or dots, or a legend");
    if (!builder->start_has_facing)
        level->facing = start_finder_choose_facing(level, level->start);
    return true;
}

static bool require_reachable(const Builder *builder)
{
    TileCoord coord;
    const char *fault = reachability_find_fault(builder->level, &coord);

    if (fault != NULL)
        return error_at(builder->error, location_of(builder, coord), "cell %d,%d: %s", coord.x,
                        coord.y, fault);
    return true;
}

bool map_build_level(const ArtSource *art, const MapRows *rows, Legend *legend, ReadOptions options,
                     Error *error)
{
    Level *level = art->level;
    Builder builder = {.level = level, .art = art, .rows = rows, .legend = legend, .error = error};

    assert(rows->count > 0 && rows->width > 0);
    level->width = rows->width;
    level->height = rows->count;
    level->tiles = NEW(Tile, level->width * level->height);
    if (!complete_legend(&builder))
        return false;
    for (int i = 0; i < level->width * level->height; i++) {
        if (!build_tile(&builder, level_coord(level, i)))
            return false;
    }
    if (!complete_start(&builder) ||
        !level_check_doors(level, location_of(&builder, (TileCoord){0, 0}), error) ||
        !actor_art_load(art, error))
        return false;
    if (options.check_reachability)
        return require_reachable(&builder);
    return true;
}
