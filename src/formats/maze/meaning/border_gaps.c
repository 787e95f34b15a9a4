/* A start and an exit in the gaps of the outer wall. */
#include "formats/maze/meaning/meanings.h"

#include "formats/maze/maze_regions.h"

enum { MAX_GAPS = 8 }; /* a border with more is only a row of pillars */

typedef struct {
    GridBox cells;
    bool is_north_or_west;
} Gap;

typedef struct {
    const MazeGrid *grid;
    GridBox box; /* round the walls */
    Regions regions;
    Gap gaps[MAX_GAPS];
    int count; /* may be more than are kept */
} Border;

static bool is_wall(const MazeGrid *grid, TileCoord coord)
{
    return maze_grid_at(grid, coord)->role == MARK_WALL;
}

/* True if a marked end stands in the gap or right beside it, which makes the gap its own. */
static bool has_end(const MazeGrid *grid, TileCoord cell)
{
    for (Compass way = EAST; way <= COMPASS_COUNT; way++) {
        const MarkRole role =
            maze_grid_at(grid, way < COMPASS_COUNT ? coord_step(cell, way) : cell)->role;

        if (role == MARK_START || role == MARK_EXIT)
            return true;
    }
    return false;
}

/* Keeps the open cells from one step of the outline to another, if they are a way into the maze. */
static void consider_run(Border *border, int first_step, int end_step)
{
    enum { MAIN_TO_SMALLEST = 4 }; /* a smaller region is a notch in the outline */
    const Regions *regions = &border->regions;
    const int label = maze_regions_label(regions, grid_box_outline_cell(border->box, first_step));
    Gap gap = {.cells = GRID_BOX_EMPTY};

    if (regions->sizes[label] * MAIN_TO_SMALLEST < regions->sizes[regions->largest] ||
        regions->sizes[label] <= end_step - first_step)
        return;
    for (int step = first_step; step < end_step; step++) {
        const TileCoord cell = grid_box_outline_cell(border->box, step);

        if (has_end(border->grid, cell) || maze_grid_at(border->grid, cell)->role != MARK_FLOOR)
            return;
        grid_box_include(&gap.cells, cell);
    }

    /* What goes round a corner, or along much of a side, is the outside of a shaped level. */
    enum { MAX_NARROW = 3 };
    const int length = end_step - first_step;
    if (length > MAX_NARROW && (grid_box_shorter_side(gap.cells) > 1 || label != regions->largest))
        return;
    if (grid_box_shorter_side(gap.cells) > 1)
        gap.cells.first = grid_box_outline_cell(border->box, first_step + length / 2);
    gap.is_north_or_west =
        gap.cells.first.y == border->box.first.y || gap.cells.first.x == border->box.first.x;
    if (border->count++ < MAX_GAPS)
        border->gaps[border->count - 1] = gap;
}

/* The step of a wall on the outline, if most of the outline is wall; or -1. */
static int find_wall_step(const Border *border)
{
    const int length = grid_box_outline_length(border->box);
    int walls = 0;
    int found = -1;

    for (int step = 0; step < length; step++) {
        if (is_wall(border->grid, grid_box_outline_cell(border->box, step))) {
            walls++;
            found = step;
        }
    }
    return 4 * walls >= 3 * length ? found : -1;
}

static void find_gaps(Border *border, int wall_step)
{
    const MarkSet open = maze_regions_open_marks(border->grid);
    int first_open = wall_step + 1;

    border->regions = maze_regions_find(border->grid, border->box, &open);
    for (int step = first_open; step <= wall_step + grid_box_outline_length(border->box); step++) {
        if (!is_wall(border->grid, grid_box_outline_cell(border->box, step)))
            continue;
        if (step > first_open)
            consider_run(border, first_open, step);
        first_open = step + 1;
    }
    maze_regions_free(&border->regions);
}

/* Of two gaps, the north or west one comes first; or else the one that is read first. */
static bool is_before(const Gap *a, const Gap *b)
{
    if (a->is_north_or_west != b->is_north_or_west)
        return a->is_north_or_west;
    return a->cells.first.y != b->cells.first.y ? a->cells.first.y < b->cells.first.y
                                                : a->cells.first.x < b->cells.first.x;
}

void border_gaps_place_ends(MazeGrid *grid, Warnings *warnings)
{
    const bool has_start = maze_grid_has_role(grid, MARK_START);
    const bool has_exit = maze_grid_has_role(grid, MARK_EXIT);
    Border border = {.grid = grid, .box = maze_regions_wall_box(grid)};
    const int wall_step = find_wall_step(&border);

    if (grid->has_no_ends || (has_start && has_exit) || wall_step < 0 ||
        grid_box_shorter_side(border.box) < MAZE_MIN_SIDE)
        return;
    find_gaps(&border, wall_step);

    /* With a marked start, every gap is an exit. Otherwise each gap must be a missing end. */
    const int max_gaps = has_start ? MAX_GAPS : 2 - has_exit;
    if (border.count > max_gaps) {
        warnings_add(warnings, WARNING_ADVICE,
                     map_rows_location(&grid->rows, border.gaps[0].cells.first),
                     "the border has %d gaps, so none is taken as the %s; mark it with %s",
                     border.count, has_start ? "exit" : "start", has_start ? "E" : "S");
        return;
    }

    const int first = border.count == 2 && is_before(&border.gaps[1], &border.gaps[0]);
    for (int i = 0; i < border.count; i++)
        maze_grid_place_end(grid, border.gaps[i].cells.first,
                            i == first && !has_start ? MARK_START : MARK_EXIT);
}
