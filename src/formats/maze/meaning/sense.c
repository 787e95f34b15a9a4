#include "formats/maze/meaning/sense.h"

#include "formats/maze/maze_regions.h"

enum {
    PERCENT = 100,
    CONNECTED_PERCENT = 70,
    MAX_GAPS = 4,
    MAX_WALL_THICKNESS = 2,
    MIN_PASSAGE_CELLS = 4,
};

/* The ways in through a box's outline. */
typedef struct {
    int cells, gaps;
} Leaks;

/* With `regions`, a blank that is not in the main one is only the outside of a shaped level. */
static Leaks find_leaks(const MazeGrid *grid, GridBox box, const Regions *regions, int main)
{
    Leaks leaks = {0};
    bool was_open = false;

    for (int step = 0; step < grid_box_outline_length(box); step++) {
        const TileCoord cell = grid_box_outline_cell(box, step);
        const bool is_open = maze_grid_at(grid, cell)->role != MARK_WALL &&
                             (regions == NULL || maze_grid_index_at(grid, cell) != MAZE_BLANK ||
                              maze_regions_label(regions, cell) == main);

        leaks.cells += is_open;
        leaks.gaps += is_open && !was_open;
        was_open = is_open;
    }
    return leaks;
}

/* The cells of floor that a player should be able to reach. It empties the sizes of the others. */
static int count_inside(const MazeGrid *grid, Regions *regions, int main)
{
    int count = regions->total;

    for (int step = 0; step < grid_box_outline_length(regions->box); step++) {
        const TileCoord cell = grid_box_outline_cell(regions->box, step);
        const int label = maze_regions_label(regions, cell);

        if (label != main && maze_grid_index_at(grid, cell) == MAZE_BLANK) {
            count -= regions->sizes[label];
            regions->sizes[label] = 0;
        }
    }
    return count;
}

static bool spans(int reach, int side)
{
    return reach >= side - 2 * MAX_WALL_THICKNESS && reach >= int_min(MAZE_MIN_SIDE, side - 2);
}

static bool has_passages(const Regions *regions, int main)
{
    const GridBox box = regions->box;
    GridBox reach = GRID_BOX_EMPTY;

    for (TileCoord at = box.first; at.y <= box.last.y; at.y++) {
        for (at.x = box.first.x; at.x <= box.last.x; at.x++) {
            if (maze_regions_label(regions, at) == main)
                grid_box_include(&reach, at);
        }
    }
    return regions->sizes[main] >= MIN_PASSAGE_CELLS &&
           spans(grid_box_width(reach), grid_box_width(box)) &&
           spans(grid_box_height(reach), grid_box_height(box));
}

/* True unless a start and an exit lie in different regions. */
static bool joins_ends(const MazeGrid *grid, const Regions *regions, Sense *sense)
{
    int labels[MARK_ROLE_COUNT] = {0};
    int starts = 0;

    sense->is_accounted = true;
    for (const Mark *mark = grid->marks; mark < grid->marks + grid->mark_count; mark++) {
        if (mark->count == 0)
            continue;
        labels[mark->role] = maze_regions_label(regions, mark->first);
        starts += mark->role == MARK_START ? mark->count : 0;
        sense->is_accounted &= mark->role != MARK_UNKNOWN && starts <= 1;
    }
    return labels[MARK_START] == 0 || labels[MARK_EXIT] == 0 ||
           labels[MARK_START] == labels[MARK_EXIT];
}

Sense sense_of(const MazeGrid *grid)
{
    const GridBox walls = maze_regions_wall_box(grid);
    const MarkSet open = maze_regions_open_marks(grid);
    Sense sense = {.has_margin = grid_box_shorter_side(walls) >= MAZE_MIN_SIDE &&
                                 grid_box_contains(grid_box_inside(grid->box), walls.first) &&
                                 grid_box_contains(grid_box_inside(grid->box), walls.last) &&
                                 find_leaks(grid, walls, NULL, 0).cells <= 2};
    const GridBox box = sense.has_margin ? walls : grid->box;
    Regions regions = maze_regions_find(grid, box, &open);
    const int main = regions.largest;
    const Leaks leaks = find_leaks(grid, box, &regions, main);
    const int inside = count_inside(grid, &regions, main);
    const bool has_way = joins_ends(grid, &regions, &sense);

    sense.is_framed = 4 * leaks.cells <= grid_box_outline_length(box);
    sense.is_joined = main != 0 && regions.sizes[main] == inside;
    if (main != 0 && has_way && grid_box_shorter_side(box) >= MAZE_MIN_SIDE &&
        regions.sizes[main] * PERCENT >= inside * CONNECTED_PERCENT && has_passages(&regions, main))
        sense.merit = MERIT_OPEN;
    if (sense.merit == MERIT_OPEN && sense.is_framed && leaks.gaps <= MAX_GAPS)
        sense.merit = sense.is_joined ? MERIT_WHOLE : MERIT_SENSIBLE;
    maze_regions_free(&regions);
    return sense;
}
