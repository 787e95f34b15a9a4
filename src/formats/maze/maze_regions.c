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

/* Makes a region of the cells of these marks that are joined to the first in `queue`. */
static void fill(Regions *regions, const MazeGrid *grid, const MarkSet *marks, TileCoord queue[])
{
    int queued = 1;

    regions->labels[index_in(regions->box, queue[0])] = ++regions->count;
    for (int next = 0; next < queued * COMPASS_COUNT; next++) {
        const TileCoord at =
            coord_step(queue[next / COMPASS_COUNT], (Compass)(next % COMPASS_COUNT));

        if (!grid_box_contains(regions->box, at) || maze_regions_label(regions, at) != 0 ||
            !marks->has[maze_grid_index_at(grid, at)])
            continue;
        regions->labels[index_in(regions->box, at)] = regions->count;
        queue[queued++] = at;
    }
    regions->sizes[regions->count] = queued;
    regions->total += queued;
    if (queued > regions->sizes[regions->largest])
        regions->largest = regions->count;
}

Regions maze_regions_find(const MazeGrid *grid, GridBox box, const MarkSet *marks)
{
    const int area = grid_box_width(box) * grid_box_height(box);
    Regions regions = {.box = box, .labels = NEW(int, area), .sizes = NEW(int, area + 1)};
    TileCoord *queue = NEW(TileCoord, area);

    for (int i = 0; i < area; i++) {
        queue[0] = (TileCoord){box.first.x + i % grid_box_width(box),
                               box.first.y + i / grid_box_width(box)};
        if (regions.labels[i] == 0 && marks->has[maze_grid_index_at(grid, queue[0])])
            fill(&regions, grid, marks, queue);
    }
    free(queue);
    return regions;
}

void maze_regions_free(Regions *regions)
{
    free(regions->labels);
    free(regions->sizes);
    *regions = (Regions){0};
}

GridBox maze_regions_wall_box(const MazeGrid *grid)
{
    GridBox box = GRID_BOX_EMPTY;

    for (TileCoord at = {0, 0}; at.y < grid->rows.count; at.y++) {
        for (at.x = 0; at.x < grid->rows.width; at.x++) {
            if (maze_grid_at(grid, at)->role == MARK_WALL)
                grid_box_include(&box, at);
        }
    }
    return box;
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
