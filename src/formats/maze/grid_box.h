/* A rectangle of cells or pixels, and the way round its outline. */
#ifndef DIMHALL_FORMATS_MAZE_GRID_BOX_H
#define DIMHALL_FORMATS_MAZE_GRID_BOX_H

#include "base/fixed_point.h"

/* Both corners are in it. */
typedef struct {
    TileCoord first, last;
} GridBox;

/* What grid_box_include grows from. */
#define GRID_BOX_EMPTY ((GridBox){.first = {INT16_MAX, INT16_MAX}, .last = {-1, -1}})

static inline int grid_box_width(GridBox box)
{
    return int_max(0, box.last.x - box.first.x + 1);
}

static inline int grid_box_height(GridBox box)
{
    return int_max(0, box.last.y - box.first.y + 1);
}

static inline int grid_box_shorter_side(GridBox box)
{
    return int_min(grid_box_width(box), grid_box_height(box));
}

static inline bool grid_box_contains(GridBox box, TileCoord coord)
{
    return coord.x >= box.first.x && coord.x <= box.last.x && coord.y >= box.first.y &&
           coord.y <= box.last.y;
}

/* Without its outline. */
static inline GridBox grid_box_inside(GridBox box)
{
    return (GridBox){{box.first.x + 1, box.first.y + 1}, {box.last.x - 1, box.last.y - 1}};
}

static inline void grid_box_include(GridBox *box, TileCoord coord)
{
    box->first = (TileCoord){int_min(box->first.x, coord.x), int_min(box->first.y, coord.y)};
    box->last = (TileCoord){int_max(box->last.x, coord.x), int_max(box->last.y, coord.y)};
}

/* The number of cells in the outline; 0 if a side is shorter than 2. */
static inline int grid_box_outline_length(GridBox box)
{
    return grid_box_shorter_side(box) < 2
               ? 0
               : 2 * (grid_box_width(box) - 1 + grid_box_height(box) - 1);
}

/* The cell `step` cells clockwise from the first corner. It goes round again past the length. */
static inline TileCoord grid_box_outline_cell(GridBox box, int step)
{
    const int across = grid_box_width(box) - 1;
    const int down = grid_box_height(box) - 1;
    const int half = int_max(1, across + down);
    const int along = step % half;
    const TileCoord offset = {int_min(along, across), int_max(0, along - across)};

    if (step / half % 2 == 0)
        return (TileCoord){box.first.x + offset.x, box.first.y + offset.y};
    return (TileCoord){box.last.x - offset.x, box.last.y - offset.y};
}

#endif
