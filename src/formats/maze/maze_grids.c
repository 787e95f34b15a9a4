#include "formats/maze/maze_grids.h"

static void remove_grid(MazeGrids *list, int index)
{
    maze_grid_free(list->grids[index]);
    for (list->count--; index < list->count; index++) {
        list->grids[index] = list->grids[index + 1];
        list->merits[index] = list->merits[index + 1];
    }
}

static bool overlap(const MazeGrid *a, const MazeGrid *b)
{
    return a->view != b->view && a->first_line <= b->last_line && b->first_line <= a->last_line;
}

/* False if the grid is not to be kept. A fault in a likelier notation is not read round. */
static bool make_room(MazeGrids *list, const MazeGrid *grid, Merit merit)
{
    for (int i = 0; i < list->count; i++) {
        if (overlap(list->grids[i], grid) &&
            (list->merits[i] >= merit || maze_grid_has_failed(list->grids[i])))
            return false;
    }
    for (int i = list->count - 1; i >= 0; i--) {
        if (overlap(list->grids[i], grid) ||
            (list->count == MAZE_MAX_GRIDS && list->merits[i] < merit))
            remove_grid(list, i);
    }
    return list->count < MAZE_MAX_GRIDS;
}

void maze_grids_offer(MazeGrids *list, MazeGrid *grid)
{
    const bool is_whole = grid->rows.width > 0 && !maze_grid_has_failed(grid);
    Merit merit = MERIT_NONE;

    if (is_whole) {
        maze_grid_count_marks(grid);
        merit = readings_best_merit(grid);
    }
    if ((!is_whole && !maze_grid_has_failed(grid)) ||
        (list->wants_only_sense && merit == MERIT_NONE) || !make_room(list, grid, merit)) {
        maze_grid_free(grid);
        return;
    }

    int index = list->count++;
    for (; index > 0 && list->grids[index - 1]->first_line > grid->first_line; index--) {
        list->grids[index] = list->grids[index - 1];
        list->merits[index] = list->merits[index - 1];
    }
    list->grids[index] = grid;
    list->merits[index] = merit;
}

Merit maze_grids_best_merit(const MazeGrids *list)
{
    Merit best = MERIT_NONE;

    for (int i = 0; i < list->count; i++)
        best = list->merits[i] > best ? list->merits[i] : best;
    return best;
}

void maze_grids_free(MazeGrids *list)
{
    while (list->count > 0)
        remove_grid(list, list->count - 1);
}
