#include "formats/tiled/tiled_reader.h"

#include "base/memory.h"
#include "formats/maze/maze_reader.h"
#include "formats/maze/meaning/mark_legend.h"
#include "formats/tiled/tiled_map.h"

#include <math.h>
#include <stdlib.h>
#include <strings.h>

/* How plainly a layer says that it has the walls. */
typedef enum { CLAIM_EMPTY, CLAIM_NONE, CLAIM_BY_TILES, CLAIM_BY_NAME, CLAIM_BY_PROPERTY } Claim;

static bool has_text(const LevelFile *file, const char *text)
{
    return memmem(file->bytes, file->size, text, strlen(text)) != NULL;
}

static bool is_xml(const LevelFile *file)
{
    return strcasecmp(path_suffix(file->path), ".tmx") == 0 ||
           (has_text(file, "<map ") && has_text(file, "<layer"));
}

/* Source code may hold a map too, after braces of its own; that is left to be read as an array. */
bool tiled_detect(const LevelFile *file)
{
    const char *brace = memchr(file->bytes, '{', file->size);
    const size_t before = brace != NULL ? (size_t)(brace - file->bytes) : 0;

    return is_xml(file) || (brace != NULL && memchr(file->bytes, '(', before) == NULL &&
                            has_text(file, "\"layers\"") && has_text(file, "\"tilewidth\""));
}

static int compare_tiles(const void *left, const void *right)
{
    return int64_compare(*(const uint32_t *)left, *(const uint32_t *)right);
}

static bool is_solid_tile(const TiledMap *map, uint32_t tile)
{
    return map->solid_tile_count > 0 &&
           bsearch(&tile, map->solid_tiles, (size_t)map->solid_tile_count, sizeof tile,
                   compare_tiles) != NULL;
}

/* It also widens `box` to the layer: to all of it, or in an infinite map to its tiles. */
static Claim weigh_layer(const TiledMap *map, const TiledLayer *layer, GridBox *box)
{
    Claim claim = CLAIM_EMPTY;

    for (const TiledChunk *chunk = layer->chunks; chunk < layer->chunks + layer->chunk_count;
         chunk++) {
        for (int i = 0; i < chunk->count; i++) {
            const TileCoord coord = {chunk->x + i % chunk->width, chunk->y + i / chunk->width};

            if (box->first.x > box->last.x && (chunk->tiles[i] != 0 || !map->is_infinite))
                *box = (GridBox){coord, coord};
            if (chunk->tiles[i] != 0 || !map->is_infinite)
                grid_box_include(box, coord);
            if (chunk->tiles[i] != 0 && claim != CLAIM_BY_TILES)
                claim = is_solid_tile(map, chunk->tiles[i]) ? CLAIM_BY_TILES : CLAIM_NONE;
        }
    }
    if (claim != CLAIM_EMPTY && layer->is_solid)
        return CLAIM_BY_PROPERTY;
    return claim != CLAIM_EMPTY && tiled_map_name_is_solid(layer->name) ? CLAIM_BY_NAME : claim;
}

/* Where a layer has a tile, that replaces what `tiles` has; with CLAIM_BY_TILES, if it is solid. */
static void lay_tiles(uint32_t *tiles, GridBox box, const TiledMap *map, const TiledLayer *layer,
                      Claim claim)
{
    for (const TiledChunk *chunk = layer->chunks; chunk < layer->chunks + layer->chunk_count;
         chunk++) {
        for (int i = 0; i < chunk->count; i++) {
            const TileCoord at = {chunk->x + i % chunk->width - box.first.x,
                                  chunk->y + i / chunk->width - box.first.y};

            if (chunk->tiles[i] != 0 &&
                (claim != CLAIM_BY_TILES || is_solid_tile(map, chunk->tiles[i])))
                tiles[at.y * grid_box_width(box) + at.x] = chunk->tiles[i];
        }
    }
}

static void place_objects(MazeGrid *grid, const TiledMap *map, GridBox box)
{
    /* An isometric map measures both ways by the height of a tile. */
    const int width = int_max(map->is_isometric ? map->tile_height : map->tile_width, 1);

    for (int i = 0; i < COUNT_OF(map->ends); i++) {
        const TiledShape *shape = &map->ends[i];
        const double x = floor((shape->x + shape->width / 2) / width) - box.first.x;
        const double y = floor((shape->y + shape->height / (shape->is_tile ? -2 : 2)) /
                               int_max(map->tile_height, 1)) -
                         box.first.y;

        if (map->has_ends[i] && x >= 0 && y >= 0 && x < grid_box_width(box) &&
            y < grid_box_height(box))
            *(i == 0 ? &grid->start : &grid->exit) =
                (StatedEnd){{(int)x, (int)y}, .line = 1, .is_by_format = true};
    }
}

/*
 * Where a layer says that it has the walls, and has empty cells too, any tile is wall. Otherwise
 * its numbers are marks like any others, and a lone one is only a rare tile.
 */
static MazeGrid *make_grid(const uint32_t *tiles, GridBox box, const TiledMap *map, int index,
                           bool are_walls)
{
    enum { WALL_KINDS = 9 };
    const TiledLayer *layer = &map->layers[index];
    const int area = grid_box_width(box) * grid_box_height(box);
    MazeGrid *grid = maze_grid_new(map->location.path, VIEW_PLAIN);
    bool has_gap = false;

    for (int i = 0; i < area; i++)
        has_gap |= tiles[i] == 0;
    are_walls &= has_gap;
    for (int i = 0; i < area; i++) {
        const uint32_t tile =
            are_walls && tiles[i] != 0 ? 1 + (tiles[i] - 1) % WALL_KINDS : tiles[i];
        char text[MARK_CAPACITY];

        if (i % grid_box_width(box) == 0)
            maze_grid_begin_row(grid, layer->line);
        maze_grid_add_cell(grid, text, (size_t)snprintf(text, sizeof text, "%u", (unsigned)tile),
                           layer->line, 1);
    }
    for (int i = MAZE_BLANK + 1; i < grid->mark_count && are_walls; i++) {
        grid->marks[i].role = grid->marks[i].symbol == L'0' ? MARK_FLOOR : MARK_WALL;
        grid->marks[i].is_stated = true;
    }
    memcpy(grid->name, layer->name, sizeof grid->name);
    grid->number = index + 1;
    grid->has_no_lone_ends = true;
    place_objects(grid, map, box);
    return grid;
}

/* Layers that claim alike to be walls are laid together. Any other is a grid of its own. */
static void offer_layers(MazeGrids *grids, const TiledMap *map, const Claim claims[], Claim wanted,
                         GridBox box)
{
    const int area = grid_box_width(box) * grid_box_height(box);
    uint32_t *tiles = NEW(uint32_t, area);
    int last = 0;

    for (int i = 0; i < map->layer_count; i++) {
        if (claims[i] != wanted)
            continue;
        last = i;
        if (wanted == CLAIM_NONE)
            memset(tiles, 0, (size_t)area * sizeof *tiles);
        lay_tiles(tiles, box, map, &map->layers[i], wanted);
        if (wanted == CLAIM_NONE)
            maze_grids_offer(grids, make_grid(tiles, box, map, i, false));
    }
    if (wanted != CLAIM_NONE)
        maze_grids_offer(grids, make_grid(tiles, box, map, last, true));
    free(tiles);
}

static bool find_grids(MazeGrids *grids, const TiledMap *map, const char *legend, Error *error)
{
    const FileLocation start = file_location_start(map->location.path);
    const GridName named = mark_legend_grid(legend);
    Claim claims[TILED_MAX_LAYERS] = {CLAIM_EMPTY};
    GridBox box = GRID_BOX_EMPTY;
    Claim best = CLAIM_EMPTY;
    int chosen = -1;

    for (int i = 0; i < map->layer_count; i++) {
        claims[i] = weigh_layer(map, &map->layers[i], &box);
        if (named.text[0] != '\0' &&
            (chosen >= 0 || !mark_legend_names_grid(named, i + 1, map->layers[i].name)))
            claims[i] = CLAIM_EMPTY;
        else
            chosen = i;
        best = claims[i] > best ? claims[i] : best;
    }
    if (named.text[0] != '\0' && best == CLAIM_EMPTY)
        return error_at(error, start, "of its %d tile layers, none that has a tile is '%s'",
                        map->layer_count, named.text);
    if (best == CLAIM_EMPTY)
        return error_at(error, start, "no layer has a tile");
    if (grid_box_width(box) > LEVEL_MAX_SIDE || grid_box_height(box) > LEVEL_MAX_SIDE)
        return error_at(error, start, "the grid is too large: the limit is %dx%d", LEVEL_MAX_SIDE,
                        LEVEL_MAX_SIDE);
    offer_layers(grids, map, claims, best, box);
    return true;
}

bool tiled_read(Level *level, const LevelFile *file, ReadOptions options, Error *error)
{
    TiledMap map = {.location = file_location_start(file->path), .error = error};
    MazeGrids grids = {0};
    bool is_read = (is_xml(file) ? tmx_read : tmj_read)(&map, file);

    if (map.solid_tile_count > 0)
        qsort(map.solid_tiles, (size_t)map.solid_tile_count, sizeof *map.solid_tiles,
              compare_tiles);
    is_read = is_read && find_grids(&grids, &map, options.legend, error) &&
              maze_read_grids(level, &(LevelFile){.path = file->path}, &grids, options, error);
    maze_grids_free(&grids);
    tiled_map_free(&map);
    return is_read;
}
