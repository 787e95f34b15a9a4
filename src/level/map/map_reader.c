#include "level/map/map_reader.h"

#include "base/memory.h"
#include "base/utf8.h"
#include "level/actor_art.h"
#include "level/map/map_header.h"
#include "level/map/map_rows.h"
#include "level/maze/default_symbols.h"
#include "level/maze/start_finder.h"
#include "level/reachability.h"

#include <stdlib.h>

enum { MAX_MIB = 8, SMALLEST_ROOM = 3 * 3 };

typedef struct {
    Level *level;
    Error *error;
    ArtSource art;
    TextFile text;
    Legend legend;
    MapRows rows;
    SymbolCounts counts;
    FileLocation start_location; /* line 0 until a start is seen */
    bool start_has_facing;
} Builder;

static FileLocation place_of(const Builder *builder, TileCoord coord)
{
    const MapRow *row = &builder->rows.rows[coord.y];
    const int column = coord.x < row->length ? row->columns[coord.x] : coord.x + 1;

    return (FileLocation){builder->text.path, row->line + 1, column};
}

/* Short rows are padded with spaces, so trailing spaces never matter. */
static wchar_t symbol_at(const Builder *builder, TileCoord coord)
{
    const MapRow *row = &builder->rows.rows[coord.y];

    return coord.x < row->length ? row->symbols[coord.x] : L' ';
}

/* Gives a character that the legend lacks its customary meaning. */
static bool adopt_habit(Builder *builder, wchar_t symbol, FileLocation location)
{
    const DefaultSymbol *habit = symbols_default(symbol, &builder->counts);

    if (habit == NULL) {
        char shown[UTF8_MAX_BYTES + 1];

        utf8_encode((const wchar_t[]){symbol, L'\0'}, shown, sizeof shown);
        return error_at(builder->error, location,
                        "'%s' (U+%04X) means nothing here; a legend can say '%s = wall', "
                        "see dimhall-map(5)",
                        shown, (unsigned)symbol, shown);
    }

    LegendEntry entry = {.symbol = symbol,
                         .meaning = habit->meaning,
                         .facing = int_max(habit->facing, 0),
                         .light = habit->light,
                         .has_art = habit->art != NULL,
                         .has_facing = habit->facing >= 0};
    if (entry.has_art && !art_load(&builder->art, habit->art, location, &entry.art, builder->error))
        return false;
    return legend_add(&builder->legend, &entry, location, builder->error);
}

static bool complete_legend(Builder *builder)
{
    const Level *level = builder->level;
    const int area = level->width * level->height;

    for (int i = 0; i < area; i++) {
        const wchar_t symbol = symbol_at(builder, level_coord(level, i));

        if (symbol < ASCII_COUNT)
            builder->counts.count[symbol]++;
    }
    for (int i = 0; i < area; i++) {
        const TileCoord coord = level_coord(level, i);
        const wchar_t symbol = symbol_at(builder, coord);

        if (legend_find(&builder->legend, symbol) == NULL &&
            !adopt_habit(builder, symbol, place_of(builder, coord)))
            return false;
    }
    return true;
}

static const LegendEntry *entry_at(const Builder *builder, TileCoord coord)
{
    if (!level_contains(builder->level, coord))
        return NULL;
    return legend_find(&builder->legend, symbol_at(builder, coord));
}

/* The floor that most of a cell's neighbours have. A carpet wins a tie, so it runs under lamps. */
static const LegendEntry *floor_around(const Builder *builder, TileCoord coord)
{
    const LegendEntry *floors[COMPASS_COUNT];
    const LegendEntry *best = NULL;
    int max_votes = 0;

    for (int way = 0; way < COMPASS_COUNT; way++) {
        const LegendEntry *entry = entry_at(builder, coord_step(coord, (Compass)way));
        int votes = 0;

        floors[way] = entry;
        if (entry == NULL || entry->meaning != MEANS_FLOOR)
            continue;
        for (int earlier = 0; earlier <= way; earlier++)
            votes += floors[earlier] == entry;
        if (votes > max_votes || (votes == max_votes && entry->has_art)) {
            max_votes = votes;
            best = entry;
        }
    }
    return best;
}

static void lay_floor(const Builder *builder, TileCoord coord, const LegendEntry *own, Tile *tile)
{
    const bool is_wall = own->meaning == MEANS_WALL || own->meaning == MEANS_EXIT;
    const bool needs_floor = own->meaning != MEANS_FLOOR && !is_wall;
    const LegendEntry *floor = needs_floor ? floor_around(builder, coord) : own;

    if (floor != NULL && floor->has_art && !is_wall)
        tile->floor = floor->art;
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
    const EnemySpawn enemy_spawn = {coord, (EnemyKind)entry->kind, (Stance)entry->stance,
                                    facing_of(entry), entry->min_skill};

    return level_add_enemy_spawn(builder->level, enemy_spawn, place_of(builder, coord),
                                 builder->error);
}

static bool default_art(const Builder *builder, TileCoord coord, const char *name, Tile *tile)
{
    return entry_at(builder, coord)->has_art ||
           art_load(&builder->art, name, place_of(builder, coord), &tile->wall, builder->error);
}

static bool add_prop(const Builder *builder, TileCoord coord, const LegendEntry *entry)
{
    const Prop prop = {coord, entry->art, facing_of(entry), entry->meaning == MEANS_PROP,
                       entry->light};

    return level_add_prop(builder->level, prop, place_of(builder, coord), builder->error);
}

static bool add_door(const Builder *builder, TileCoord coord, const LegendEntry *entry, Tile *tile)
{
    static const char *const leaves[LOCK_COUNT] = {"door-oak", "door-gold", "door-silver",
                                                   "door-shadow"};

    tile->kind = TILE_DOOR;
    tile->lock = (uint8_t)entry->lock;
    return default_art(builder, coord, leaves[entry->lock], tile);
}

static bool set_start(Builder *builder, TileCoord coord, const LegendEntry *entry)
{
    const FileLocation first = builder->start_location;

    if (first.line > 0)
        return error_at(builder->error, place_of(builder, coord),
                        "a second start; the first is at line %d, column %d", first.line,
                        first.column);
    builder->start_location = place_of(builder, coord);
    builder->start_has_facing = entry->has_facing;
    builder->level->start = coord;
    builder->level->facing = (Compass)entry->facing;
    return true;
}

static bool build_cell(Builder *builder, TileCoord coord)
{
    Level *level = builder->level;
    const LegendEntry *entry = entry_at(builder, coord);
    Tile *tile = &level->tiles[level_index(level, coord)];

    *tile = level->outside;
    tile->kind = TILE_FLOOR;
    tile->note = (uint8_t)entry->note;
    tile->turn = (uint8_t)(entry->has_turn ? 2 * entry->turn + 1 : 0);
    if (entry->has_art)
        tile->wall = entry->art;
    lay_floor(builder, coord, entry, tile);
    if (entry->light != RGB_BLACK && !level_add_light(level, (Light){coord, entry->light},
                                                      place_of(builder, coord), builder->error))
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
        return default_art(builder, coord, "stairs", tile);
    case MEANS_GOAL:
        tile->exit = EXIT_ONWARD;
        return !entry->has_art || add_prop(builder, coord, entry);
    case MEANS_ITEM:
        return level_add_item_spawn(level, (ItemSpawn){coord, (ItemKind)entry->kind},
                                    place_of(builder, coord), builder->error);
    case MEANS_ENEMY:
        return add_enemy_spawn(builder, coord, entry);
    case MEANS_START:
        return set_start(builder, coord, entry);
    }
    return true;
}

static bool build_level(Builder *builder)
{
    Level *level = builder->level;
    int grid_line = 0;

    if (!map_header_read(&builder->text, &builder->art, &builder->legend, &grid_line,
                         builder->error) ||
        !map_rows_read(&builder->rows, &builder->text, grid_line, builder->error))
        return false;

    level->width = builder->rows.width;
    level->height = builder->rows.count;
    level->tiles = NEW(Tile, level->width * level->height);
    if (!complete_legend(builder))
        return false;
    for (int i = 0; i < level->width * level->height; i++) {
        if (!build_cell(builder, level_coord(level, i)))
            return false;
    }

    /* In a grid of any size, a start that is the only floor means that its floor was taken for
     * wall. */
    const bool walled_in =
        level_count_tiles(level, TILE_FLOOR) == 1 && level->width * level->height > SMALLEST_ROOM;
    if (walled_in || (builder->start_location.line == 0 && !start_find_coord(level, &level->start)))
        return error_at(builder->error, place_of(builder, (TileCoord){0, 0}),
                        "the grid has no floor to walk on; use spaces or dots, or a legend");
    if (!builder->start_has_facing)
        level->facing = start_find_facing(level, level->start);
    return level_check_doors(level, place_of(builder, (TileCoord){0, 0}), builder->error) &&
           actor_art_load(&builder->art, builder->error);
}

static bool prove(const Builder *builder)
{
    TileCoord coord;
    const char *fault = reachability_find_fault(builder->level, &coord);

    return fault == NULL || error_at(builder->error, place_of(builder, coord), "cell %d,%d: %s",
                                     coord.x, coord.y, fault);
}

bool map_read(Level *level, const char *path, ReadOptions options, Error *error)
{
    Builder builder = {
        .level = level, .error = error, .art = {level, path, options.stock_directory}};

    if (!text_read(&builder.text, path, MAX_MIB, error))
        return false;

    const bool built = build_level(&builder) && (!options.prove || prove(&builder));
    map_rows_free(&builder.rows);
    text_free(&builder.text);
    return built;
}
