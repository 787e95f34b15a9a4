/* A way through that is drawn into the maze. */
#include "formats/maze/meaning/meanings.h"

#include "formats/maze/maze_regions.h"
#include "formats/maze/meaning/mark_legend.h"

#include <stdlib.h>

/* Where a trail would begin and end. */
typedef struct {
    TileCoord from, to;
} Ends;

/* The marked ends; or else the openings in a border; or, with no border, two corners. */
static Ends find_ends(MazeGrid *grid, const Mark *trail)
{
    enum { CELLS_PER_OPENING = 4 };
    const Mark *start = maze_grid_find_role(grid, MARK_START);
    const Mark *exit = maze_grid_find_role(grid, MARK_EXIT);
    const int length = grid_box_outline_length(grid->box);
    Ends ends = {grid->box.first, grid->box.last};
    int openings = 0;

    for (int step = 0; step < length; step++) {
        const TileCoord cell = grid_box_outline_cell(grid->box, step);
        const Mark *mark = maze_grid_at(grid, cell);

        if (mark != trail && mark->role != MARK_FLOOR)
            continue;
        if (openings++ == 0)
            ends.from = cell;
        ends.to = cell;
    }
    if (openings * CELLS_PER_OPENING > length)
        ends = (Ends){grid->box.first, grid->box.last};
    if (start != NULL)
        ends.from = start->first;
    if (exit != NULL)
        ends.to = exit->first;
    return ends;
}

/* A trail may be dotted, with a mark in each room and none between. */
static bool comes_near(const MazeGrid *grid, const Mark *trail, TileCoord end)
{
    enum { MAX_STEPS = 4 };

    for (Compass way = EAST; way < COMPASS_COUNT; way++) {
        TileCoord at = end;

        for (int step = 0; step <= MAX_STEPS; step++, at = coord_step(at, way)) {
            if (maze_grid_at(grid, at) == trail)
                return true;
            if (maze_grid_at(grid, at)->role == MARK_WALL)
                break;
        }
    }
    return false;
}

/* True if the mark is a single line that bends, or is not one that walls are drawn with. */
static bool is_winding_line(const MazeGrid *grid, const Mark *trail, const MarkSet *own, Ends ends)
{
    Regions regions = maze_regions_find(grid, grid->box, own);
    const int longer_side = int_max(abs(ends.to.x - ends.from.x), abs(ends.to.y - ends.from.y));
    const bool is_line =
        regions.count == 1 && (trail->count > longer_side + 1 || trail->role != MARK_WALL ||
                               mark_is_one_of(trail, L"*ox"));

    maze_regions_free(&regions);
    return is_line;
}

static bool is_trail(MazeGrid *grid, const Mark *trail)
{
    const int index = (int)(trail - grid->marks);
    const Ends ends = find_ends(grid, trail);
    MarkSet open = maze_regions_open_marks(grid);
    MarkSet own = {0};

    own.has[index] = true;
    if (coord_equal(ends.from, ends.to) || !comes_near(grid, trail, ends.from) ||
        !comes_near(grid, trail, ends.to) || maze_regions_have_square(grid, &own))
        return false;
    if (trail->border_count > 0 && !is_winding_line(grid, trail, &own, ends))
        return false;

    /* What is usually a wall stays one, unless it bars the way. */
    if (trail->role == MARK_WALL && maze_regions_join(grid, &open, ends.from, ends.to))
        return false;
    open.has[index] = true;
    return maze_regions_join(grid, &open, ends.from, ends.to);
}

void solution_trail_clear(MazeGrid *grid)
{
    enum { MAX_TRIED = 8 }; /* each costs a walk through the grid */
    const Mark *wall = maze_grid_find_role(grid, MARK_WALL);
    int tried = 0;

    if (wall == NULL || grid_box_shorter_side(grid->box) < MAZE_MIN_SIDE)
        return;
    for (int i = 0; i < grid->mark_count && tried < MAX_TRIED; i++) {
        Mark *mark = &grid->marks[i];
        const bool is_free = mark->role == MARK_WALL || mark->role == MARK_UNKNOWN ||
                             (mark->role == MARK_START && mark->count > 1);

        if (!is_free || mark->is_stated || mark == wall || mark->count <= MARK_MAX_RARE ||
            mark_is_one_of(mark, L"#|"))
            continue;
        tried++;
        if (is_trail(grid, mark)) {
            maze_grid_warn(grid, maze_grid_location(grid, mark),
                           "'%s' is read as a solution drawn on the floor; if it is wall, give "
                           "--legend='wall=%s'",
                           mark->text, mark_legend_name(mark));
            mark->role = MARK_FLOOR;
            return;
        }
    }
}
