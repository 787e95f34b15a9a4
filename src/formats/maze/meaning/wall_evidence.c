/* Wall and floor, judged by the shape of the grid. */
#include "formats/maze/meaning/meanings.h"

#include "formats/maze/maze_regions.h"
#include "formats/maze/meaning/mark_legend.h"

enum {
    PERCENT = 100,
    FRAME_PERCENT = 60,  /* of the border, for a mark to be what it is made of */
    CLOSED_PERCENT = 75, /* of the border, for there to be no doubt that it is one */
    NEARLY_ALL_PERCENT = 85,
};

static bool is_at_least(int part, int whole, int percent)
{
    return part * PERCENT >= whole * percent;
}

/* The mark that the border is made of, or NULL. */
static Mark *find_frame(MazeGrid *grid)
{
    for (int i = MAZE_BLANK + 1; i < grid->mark_count; i++) {
        if (is_at_least(grid->marks[i].border_count, grid_box_outline_length(grid->box),
                        FRAME_PERCENT))
            return &grid->marks[i];
    }
    return NULL;
}

/* True if a mark other than `except` has the role inside the border. */
static bool has_inside(const MazeGrid *grid, MarkRole role, const Mark *except)
{
    for (int i = 0; i < grid->mark_count; i++) {
        const Mark *mark = &grid->marks[i];

        if (mark != except && mark->role == role && mark->inner_count > 0)
            return true;
    }
    return false;
}

static MarkSet marks_but(const MazeGrid *grid, const Mark *except)
{
    MarkSet marks = {0};

    for (int i = 0; i < grid->mark_count; i++)
        marks.has[i] = &grid->marks[i] != except;
    return marks;
}

static int largest_region(const MazeGrid *grid, GridBox box, const MarkSet *marks)
{
    Regions regions = maze_regions_find(grid, box, marks);
    const int size = regions.sizes[regions.largest];

    maze_regions_free(&regions);
    return size;
}

static int count_gaps(const MazeGrid *grid, GridBox box, const Mark *gap)
{
    int count = 0;

    for (int step = 0; step < grid_box_outline_length(box); step++)
        count += maze_grid_at(grid, grid_box_outline_cell(box, step)) == gap;
    return count;
}

/* True if the marks other than `zero` are joined and come near every side, as passages do. */
static bool others_are_passages(const MazeGrid *grid, const Mark *zero)
{
    enum { MAX_WALL_THICKNESS = 2, JOINED_PERCENT = 70 };
    const MarkSet others = marks_but(grid, zero);
    Regions regions = maze_regions_find(grid, grid->box, &others);
    GridBox reach = GRID_BOX_EMPTY;

    for (TileCoord at = grid->box.first; at.y <= grid->box.last.y; at.y++) {
        for (at.x = grid->box.first.x; at.x <= grid->box.last.x; at.x++) {
            if (regions.largest != 0 && maze_regions_label(&regions, at) == regions.largest)
                grid_box_include(&reach, at);
        }
    }

    const bool are_joined =
        is_at_least(regions.sizes[regions.largest], regions.total, JOINED_PERCENT);
    maze_regions_free(&regions);
    return are_joined && grid_box_shorter_side(reach) >= MAZE_MIN_SIDE &&
           grid_box_width(reach) > grid_box_width(grid->box) - 2 * MAX_WALL_THICKNESS &&
           grid_box_height(reach) > grid_box_height(grid->box) - 2 * MAX_WALL_THICKNESS;
}

/* True if the zeros of the border are only a margin round a wall, with more zeros as its floor. */
static bool is_margin(const MazeGrid *grid, const Mark *zero)
{
    const GridBox ring = grid_box_inside(grid->box);
    const GridBox inside = grid_box_inside(ring);
    MarkSet zeros = {0};

    if (zero->border_count < grid_box_outline_length(grid->box) || count_gaps(grid, ring, zero) > 2)
        return false;
    zeros.has[zero - grid->marks] = true;

    const int floor = largest_region(grid, inside, &zeros);
    return floor > 0 && is_at_least(floor, zero->inner_count, NEARLY_ALL_PERCENT) &&
           2 * floor > grid_box_width(inside) * grid_box_height(inside);
}

static void warn_of_swap(const MazeGrid *grid, const Mark *zero, const char *reading,
                         const char *other_role)
{
    maze_grid_warn(
        grid, maze_grid_location(grid, zero),
        "the border is made of '%s', which is read as %s; if it is %s, give --legend=%s=%s",
        zero->text, reading, other_role, other_role, mark_legend_name(zero));
}

/* A border of 0 is the wall of a maze, or a margin, or the edge of an open field. */
static void weigh_zero_frame(MazeGrid *grid, Mark *zero)
{
    if (!others_are_passages(grid, zero))
        return;
    if (is_margin(grid, zero)) {
        warn_of_swap(grid, zero, "a margin of floor", "wall");
        return;
    }
    if (!is_at_least(zero->border_count, grid_box_outline_length(grid->box), NEARLY_ALL_PERCENT))
        warn_of_swap(grid, zero, "wall", "floor");
    zero->role = MARK_WALL;
}

static void weigh_frame(MazeGrid *grid, Mark *frame)
{
    const bool has_other_floor = has_inside(grid, MARK_FLOOR, frame);
    const Mark *wall = maze_grid_find_role(grid, MARK_WALL);
    const bool has_wall = wall != NULL && wall->count > MARK_MAX_RARE;
    const bool is_usually_wall =
        frame->role != MARK_FLOOR || (frame->symbol == L'*' && has_other_floor);

    if (is_usually_wall || (has_other_floor && !has_wall))
        frame->role = MARK_WALL;
    else if (frame->symbol == L'0' && has_wall && !wall->is_stated)
        weigh_zero_frame(grid, frame);
}

/* True for a mark that is the likelier floor in a grid that has none of the usual floor marks. */
static bool is_light(const MazeGrid *grid, const Mark *mark)
{
    if (mark->symbol != L'1')
        return mark_is_one_of(mark, L"Oo-_,");
    for (int i = 0; i < grid->mark_count; i++) {
        if (grid->marks[i].symbol == L'0' && grid->marks[i].role == MARK_WALL)
            return true;
    }
    return false;
}

static bool could_be_floor(const Mark *mark, const Mark *frame)
{
    const bool is_frame = mark == frame && mark->role == MARK_WALL;

    return !mark->is_stated && !is_frame && mark->inner_count > 1 &&
           !mark_is_one_of(mark, L"#X\u2588");
}

/* When no mark is usually floor, the floor is the mark that fills most of the inside. */
static void choose_floor(MazeGrid *grid, const Mark *frame)
{
    Mark *best = NULL;
    const Mark *rival = NULL;

    for (int i = 0; i < grid->mark_count; i++) {
        Mark *mark = &grid->marks[i];

        if (!could_be_floor(mark, frame))
            continue;
        if (best == NULL || mark->inner_count > best->inner_count) {
            rival = best;
            best = mark;
        } else if (rival == NULL || mark->inner_count > rival->inner_count) {
            rival = mark;
        }
    }
    if (best == NULL)
        return;
    if (rival == NULL || best->inner_count >= 2 * rival->inner_count ||
        (is_light(grid, best) && !is_light(grid, rival)))
        best->role = MARK_FLOOR;
    else if (is_light(grid, rival) && !is_light(grid, best))
        grid->marks[rival - grid->marks].role = MARK_FLOOR;
    else
        maze_grid_refuse(
            grid, maze_grid_location(grid, best),
            "either '%s' or '%s' could be the floor; say which, as in --legend=floor=%s,wall=%s",
            best->text, rival->text, mark_legend_name(best), mark_legend_name(rival));
}

/* In the puzzle of the rat in a maze, which has no border, a way of ones joins two corners. */
static void doubt_open_ones(MazeGrid *grid)
{
    const Mark *one = maze_grid_at(grid, grid->box.first);
    const Mark *zero = maze_grid_find_role(grid, MARK_FLOOR);
    MarkSet ones = {0};
    MarkSet zeros = {0};

    if (zero == NULL || zero->symbol != L'0' || one->symbol != L'1' || one->is_stated ||
        zero->is_stated ||
        one->count + zero->count < grid_box_width(grid->box) * grid_box_height(grid->box) ||
        is_at_least(one->border_count, grid_box_outline_length(grid->box), CLOSED_PERCENT))
        return;
    ones.has[one - grid->marks] = true;
    zeros.has[zero - grid->marks] = true;
    if (maze_regions_join(grid, &ones, grid->box.first, grid->box.last) &&
        largest_region(grid, grid->box, &zeros) < zero->count)
        maze_grid_refuse(grid, maze_grid_location(grid, one),
                         "with no border, either '%s' or '%s' could be the wall; give "
                         "--legend=wall=%s,floor=%s or --legend=wall=%s,floor=%s",
                         zero->text, one->text, zero->text, one->text, one->text, zero->text);
}

/* Where a legend names only the floor, the usual floor is all that is left to be the wall. */
static void complete_stated_floor(MazeGrid *grid)
{
    Mark *unstated = NULL;
    bool is_floor_stated = false;

    for (int i = MAZE_BLANK + 1; i < grid->mark_count; i++) {
        Mark *mark = &grid->marks[i];

        if (mark->role == MARK_FLOOR && mark->is_stated)
            is_floor_stated = true;
        else if (mark->role == MARK_FLOOR)
            unstated = mark;
    }
    if (is_floor_stated && unstated != NULL && maze_grid_find_role(grid, MARK_WALL) == NULL)
        unstated->role = MARK_WALL;
}

/* In a maze whose top is ".--.--.", the dots are posts. */
static void take_dots_as_posts(MazeGrid *grid)
{
    const GridBox box = grid->box;
    Mark *dot = maze_grid_find_mark(grid, ".", 1);
    int dashes = 0;

    if (dot == NULL || dot->is_stated || maze_grid_at(grid, box.first) != dot ||
        grid->marks[MAZE_BLANK].inner_count <= dot->inner_count)
        return;
    for (TileCoord at = box.first; at.x <= box.last.x; at.x++)
        dashes += mark_is_one_of(maze_grid_at(grid, at), L"-_");
    if (4 * dashes >= grid_box_width(box))
        dot->role = MARK_WALL;
}

void wall_evidence_weigh(MazeGrid *grid)
{
    if (grid_box_shorter_side(grid->box) < MAZE_MIN_SIDE)
        return;

    Mark *frame = find_frame(grid);
    if (frame != NULL && !frame->is_stated)
        weigh_frame(grid, frame);
    take_dots_as_posts(grid);
    complete_stated_floor(grid);

    const Mark *floor = maze_grid_find_role(grid, MARK_FLOOR);
    const bool is_field = floor != NULL && floor != &grid->marks[MAZE_BLANK];
    if (!is_field && !has_inside(grid, MARK_FLOOR, NULL))
        choose_floor(grid, frame);
    else
        doubt_open_ones(grid);
}
