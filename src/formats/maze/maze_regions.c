#include "formats/maze/maze_regions.h"

#include "base/memory.h"

#include <stdlib.h>

MarkSet maze_regions_open_marks(const MazeGrid *grid)
{
    MarkSet marks = {0};

    for (int i = 0; i < grid->mark_count; i++)
        marks.has[i] = grid->marks[i].role != MARK_WALL;
    return marks;
}

static int index_in(GridBox box, TileCoord coord)
{
    return (coord.y - box.first.y) * grid_box_width(box) + coord.x - box.first.x;
}

int maze_regions_label(const Regions *regions, TileCoord coord)
{
    return grid_box_contains(regions->box, coord) ? regions->labels[index_in(regions->box, coord)]
                                                  : 0;
}

typedef struct {
    const MazeGrid *grid;
    const MarkSet *marks;
    Regions *regions;
    TileCoord *queue; /* the cells of the region being filled */
    int queued;
} Filler;

/* Gives the cell to the newest region, if it is free and of the marks. */
static void claim(Filler *filler, TileCoord coord)
{
    Regions *regions = filler->regions;

    if (!grid_box_contains(regions->box, coord) || maze_regions_label(regions, coord) != 0 ||
        !filler->marks->has[maze_grid_index_at(filler->grid, coord)])
        return;
    regions->labels[index_in(regions->box, coord)] = regions->count + 1;
    filler->queue[filler->queued++] = coord;
}

static void fill_from(Filler *filler, TileCoord coord)
{
    Regions *regions = filler->regions;

    filler->queued = 0;
    claim(filler, coord);
    for (int next = 0; next < filler->queued; next++) {
        for (Compass way = EAST; way < COMPASS_COUNT; way++)
            claim(filler, coord_step(filler->queue[next], way));
    }
    if (filler->queued == 0)
        return;
    regions->sizes[++regions->count] = filler->queued;
    regions->total += filler->queued;
    if (filler->queued > regions->sizes[regions->largest])
        regions->largest = regions->count;
}

Regions maze_regions_find(const MazeGrid *grid, GridBox box, const MarkSet *marks)
{
    const int area = grid_box_width(box) * grid_box_height(box);
    Regions regions = {.box = box, .labels = NEW(int, area), .sizes = NEW(int, area + 1)};
    Filler filler = {
        .grid = grid, .marks = marks, .regions = &regions, .queue = NEW(TileCoord, area)};

    for (TileCoord at = box.first; at.y <= box.last.y; at.y++) {
        for (at.x = box.first.x; at.x <= box.last.x; at.x++)
            fill_from(&filler, at);
    }
    free(filler.queue);
    return regions;
}

void maze_regions_free(Regions *regions)
{
    free(regions->labels);
    free(regions->sizes);
    *regions = (Regions){0};
}

bool maze_regions_join(const MazeGrid *grid, const MarkSet *marks, TileCoord from, TileCoord to)
{
    Regions regions = maze_regions_find(grid, grid->box, marks);
    const int label = maze_regions_label(&regions, from);
    const bool are_joined = label != 0 && label == maze_regions_label(&regions, to);

    maze_regions_free(&regions);
    return are_joined;
}

static bool has_pair(const MazeGrid *grid, const MarkSet *marks, TileCoord coord)
{
    return marks->has[maze_grid_index_at(grid, coord)] &&
           marks->has[maze_grid_index_at(grid, coord_step(coord, EAST))];
}

bool maze_regions_have_square(const MazeGrid *grid, const MarkSet *marks)
{
    const GridBox box = grid->box;

    for (TileCoord at = box.first; at.y < box.last.y; at.y++) {
        for (at.x = box.first.x; at.x < box.last.x; at.x++) {
            if (has_pair(grid, marks, at) && has_pair(grid, marks, coord_step(at, SOUTH)))
                return true;
        }
    }
    return false;
}
