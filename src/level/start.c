#include "level/start.h"

#include "base/memory.h"

#include <stdlib.h>

typedef struct {
    const Level *level;
    bool *taken; /* by a prop, or by a region already found */
    bool *margin;
    Spot *cells; /* of the region being flooded; also the flood's queue */
    int count;
} Flood;

static void visit(Flood *flood, Spot spot)
{
    if (level_tile(flood->level, spot)->kind != TILE_FLOOR)
        return;

    bool *taken = &flood->taken[level_index(flood->level, spot)];
    if (!*taken)
        flood->cells[flood->count++] = spot;
    *taken = true;
}

static void flood_from(Flood *flood, Spot seed)
{
    flood->count = 0;
    visit(flood, seed);
    for (int next = 0; next < flood->count; next++) {
        for (int way = 0; way < COMPASS_COUNT; way++)
            visit(flood, spot_step(flood->cells[next], (Compass)way));
    }
}

/* Marks what lies before the first wall of each row and after the last. */
static void find_margins(const Level *level, bool *margin)
{
    for (int y = 0; y < level->height; y++) {
        for (Spot at = {0, y}; !level_is_wall(level, at); at.x++)
            margin[level_index(level, at)] = true;
        for (Spot at = {level->width - 1, y}; !level_is_wall(level, at); at.x--)
            margin[level_index(level, at)] = true;
    }
}

/* Margins count once in all, so the space beside an indented grid never wins. */
static int region_size(const Flood *flood)
{
    int size = flood->count > 0;

    for (int i = 0; i < flood->count; i++)
        size += !flood->margin[level_index(flood->level, flood->cells[i])];
    return size;
}

static Spot region_middle(const Flood *flood)
{
    int64_t sum_x = 0;
    int64_t sum_y = 0;
    int64_t least = INT64_MAX;
    Spot nearest = flood->cells[0];

    for (int i = 0; i < flood->count; i++) {
        sum_x += flood->cells[i].x;
        sum_y += flood->cells[i].y;
    }
    for (int i = 0; i < flood->count; i++) {
        const int64_t distance = llabs((int64_t)flood->cells[i].x * flood->count - sum_x) +
                                 llabs((int64_t)flood->cells[i].y * flood->count - sum_y);

        if (distance < least) {
            least = distance;
            nearest = flood->cells[i];
        }
    }
    return nearest;
}

bool start_find_spot(const Level *level, Spot *spot)
{
    const int area = level->width * level->height;
    Flood flood = {.level = level,
                   .taken = NEW(bool, area),
                   .margin = NEW(bool, area),
                   .cells = NEW(Spot, area)};
    int largest = 0;

    find_margins(level, flood.margin);
    for (int i = 0; i < level->thing_count; i++)
        flood.taken[level_index(level, level->things[i].spot)] = level->things[i].blocks;
    for (int i = 0; i < area; i++) {
        flood_from(&flood, level_spot(level, i));

        const int size = region_size(&flood);
        if (size > largest) {
            largest = size;
            *spot = region_middle(&flood);
        }
    }
    free(flood.taken);
    free(flood.margin);
    free(flood.cells);
    return largest > 0;
}

Compass start_find_facing(const Level *level, Spot spot)
{
    Compass best = EAST;
    int longest = 0;

    for (int way = 0; way < COMPASS_COUNT; way++) {
        int run = 0;

        for (Spot at = spot; !level_is_wall(level, at); at = spot_step(at, (Compass)way))
            run++;
        if (run > longest) {
            longest = run;
            best = (Compass)way;
        }
    }
    return best;
}
