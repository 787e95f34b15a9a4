#include "level/maze/start_finder.h"

#include "base/memory.h"
#include "level/flood_fill.h"

#include <stdlib.h>

typedef struct {
    const Level *level;
    bool *taken; /* by a prop, or by a region already found */
} Survey;

static bool is_unclaimed(const void *context, TileCoord coord)
{
    const Survey *survey = context;
    const int index = level_index(survey->level, coord);

    return survey->level->tiles[index].kind == TILE_FLOOR && !survey->taken[index];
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

/* Margins count once in all, so the space beside an indented grid never wins. */
static int region_size(const Flood *flood, const bool *margin)
{
    int size = 1;

    for (int i = 0; i < flood->count; i++)
        size += !margin[level_index(flood->level, flood->cells[i])];
    return size;
}

static TileCoord region_middle(const Flood *flood)
{
    int64_t sum_x = 0;
    int64_t sum_y = 0;
    int64_t min = INT64_MAX;
    TileCoord nearest = flood->cells[0];

    for (int i = 0; i < flood->count; i++) {
        sum_x += flood->cells[i].x;
        sum_y += flood->cells[i].y;
    }
    for (int i = 0; i < flood->count; i++) {
        const int64_t distance = llabs((int64_t)flood->cells[i].x * flood->count - sum_x) +
                                 llabs((int64_t)flood->cells[i].y * flood->count - sum_y);

        if (distance < min) {
            min = distance;
            nearest = flood->cells[i];
        }
    }
    return nearest;
}

bool start_find_coord(const Level *level, TileCoord *coord)
{
    const int area = level->width * level->height;
    const Survey survey = {level, NEW(bool, area)};
    bool *margin = NEW(bool, area);
    Flood flood;
    int largest = 0;

    flood_init(&flood, level);
    find_margins(level, margin);
    for (int i = 0; i < level->prop_count; i++)
        survey.taken[level_index(level, level->props[i].coord)] = level->props[i].blocks;
    for (int i = 0; i < area; i++) {
        if (!is_unclaimed(&survey, level_coord(level, i)))
            continue;
        flood_from(&flood, level_coord(level, i), (Terrain){is_unclaimed, &survey},
                   FLOOD_UNREACHED);
        for (int cell = 0; cell < flood.count; cell++)
            survey.taken[level_index(level, flood.cells[cell])] = true;

        const int size = region_size(&flood, margin);
        if (size > largest) {
            largest = size;
            *coord = region_middle(&flood);
        }
    }
    flood_free(&flood);
    free(survey.taken);
    free(margin);
    return largest > 0;
}

Compass start_find_facing(const Level *level, TileCoord coord)
{
    Compass best = EAST;
    int longest = 0;

    for (int way = 0; way < COMPASS_COUNT; way++) {
        int run = 0;

        for (TileCoord at = coord; !level_is_wall(level, at); at = coord_step(at, (Compass)way))
            run++;
        if (run > longest) {
            longest = run;
            best = (Compass)way;
        }
    }
    return best;
}
