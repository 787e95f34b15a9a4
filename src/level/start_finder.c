#include "level/start_finder.h"

#include "base/memory.h"
#include "level/flood_fill.h"

#include <stdlib.h>

typedef struct {
    const Level *level;
    bool *taken; /* by level_index: blocked by a prop, or in a region already found */
} RegionSearch;

static bool is_free_floor(const void *context, TileCoord coord)
{
    const RegionSearch *search = context;
    const int index = level_index(search->level, coord);

    return search->level->tiles[index].kind == TILE_FLOOR && !search->taken[index];
}

/* Marks what lies before the first wall of each row and after the last. */
static void find_margins(const Level *level, bool *margin)
{
    for (int y = 0; y < level->height; y++) {
        for (TileCoord at = {0, y}; !level_is_wall(level, at); at.x++)
            margin[level_index(level, at)] = true;
        for (TileCoord at = {level->width - 1, y}; !level_is_wall(level, at); at.x--)
            margin[level_index(level, at)] = true;
    }
}

/* Margins do not count, so that the space beside an indented grid never wins. At least 1. */
static int region_size(const Flood *flood, const bool *margin)
{
    int size = 1;

    for (int i = 0; i < flood->count; i++)
        size += !margin[level_index(flood->level, flood->coords[i])];
    return size;
}

static TileCoord region_middle(const Flood *flood)
{
    int64_t sum_x = 0;
    int64_t sum_y = 0;
    int64_t min_distance = INT64_MAX;
    TileCoord nearest = flood->coords[0];

    for (int i = 0; i < flood->count; i++) {
        sum_x += flood->coords[i].x;
        sum_y += flood->coords[i].y;
    }
    for (int i = 0; i < flood->count; i++) {
        const int64_t distance = llabs((int64_t)flood->coords[i].x * flood->count - sum_x) +
                                 llabs((int64_t)flood->coords[i].y * flood->count - sum_y);

        if (distance < min_distance) {
            min_distance = distance;
            nearest = flood->coords[i];
        }
    }
    return nearest;
}

bool start_finder_choose_coord(const Level *level, TileCoord *coord)
{
    const int area = level->width * level->height;
    const RegionSearch search = {.level = level, .taken = level_find_blocked(level)};
    bool *margin = NEW(bool, area);
    const FloodFilter free_floor = {.can_enter = is_free_floor, .context = &search};
    Flood flood;
    int largest = 0;

    flood_init(&flood, level);
    find_margins(level, margin);
    for (int i = 0; i < area; i++) {
        if (!is_free_floor(&search, level_coord(level, i)))
            continue;
        flood_from(&flood, level_coord(level, i), free_floor, FLOOD_UNREACHED);
        for (int j = 0; j < flood.count; j++)
            search.taken[level_index(level, flood.coords[j])] = true;

        const int size = region_size(&flood, margin);
        if (size > largest) {
            largest = size;
            *coord = region_middle(&flood);
        }
    }
    flood_free(&flood);
    free(search.taken);
    free(margin);
    return largest > 0;
}

Compass start_finder_choose_facing(const Level *level, TileCoord coord)
{
    Compass best = EAST;
    int longest = 0;

    for (Compass direction = EAST; direction < COMPASS_COUNT; direction++) {
        int distance = 0;

        for (TileCoord at = coord; !level_is_wall(level, at); at = coord_step(at, direction))
            distance++;
        if (distance > longest) {
            longest = distance;
            best = direction;
        }
    }
    return best;
}
