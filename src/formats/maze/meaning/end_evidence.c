/* A start and an exit among the rare marks. */
#include "formats/maze/meaning/meanings.h"

#include "formats/maze/maze_regions.h"

#include <string.h>

static int count_open_sides(const MazeGrid *grid, TileCoord coord)
{
    int count = 0;

    for (Compass way = EAST; way < COMPASS_COUNT; way++) {
        const TileCoord side = coord_step(coord, way);
        const bool is_in_grid =
            side.x >= 0 && side.y >= 0 && side.x < grid->rows.width && side.y < grid->rows.count;

        count += is_in_grid && maze_grid_at(grid, side)->role != MARK_WALL;
    }
    return count;
}

/* True for a mark that occurs once, where a player could come to it, and is free to be an end. */
static bool is_lone(const MazeGrid *grid, const Mark *mark)
{
    return mark != NULL && mark->count == 1 && !mark->is_stated &&
           count_open_sides(grid, mark->first) > 0;
}

static Mark *find_lone(MazeGrid *grid, const char *text)
{
    Mark *mark = maze_grid_find_mark(grid, text, strlen(text));

    return is_lone(grid, mark) ? mark : NULL;
}

/* True if any mark but these two has the role. */
static bool is_taken(const MazeGrid *grid, MarkRole role, const Mark *a, const Mark *b)
{
    for (int i = 0; i < grid->mark_count; i++) {
        const Mark *mark = &grid->marks[i];

        if (mark->role == role && mark != a && mark != b)
            return true;
    }
    return false;
}

/* Marks that mean start and exit together, whatever each would mean alone. */
static void take_pair(MazeGrid *grid)
{
    static const struct {
        const char *start, *exit;
    } pairs[] = {
        {"B", "E"}, {"b", "e"}, {"B", "F"}, {"E", "X"}, {"e", "x"}, {"I", "O"},       {"i", "o"},
        {"M", "C"}, {"m", "c"}, {"o", "x"}, {"O", "X"}, {"<", ">"}, {"green", "red"},
    };

    for (int i = 0; i < COUNT_OF(pairs); i++) {
        Mark *start = find_lone(grid, pairs[i].start);
        Mark *exit = find_lone(grid, pairs[i].exit);

        if (start != NULL && exit != NULL && !is_taken(grid, MARK_START, start, exit) &&
            !is_taken(grid, MARK_EXIT, start, exit)) {
            start->role = MARK_START;
            exit->role = MARK_EXIT;
        }
    }
}

/*
 * If the grid has the other end but not this one, gives `role` to the mark among `symbols` that
 * occurs once, provided that there is only one such mark.
 */
static void take_partner(MazeGrid *grid, MarkRole role, MarkRole other_role, const wchar_t *symbols)
{
    Mark *partner = NULL;
    int count = 0;

    for (int i = 0; i < grid->mark_count; i++) {
        Mark *mark = &grid->marks[i];

        /* A door leads somewhere; at a dead end, D is the destination. */
        if (!is_lone(grid, mark) || !mark_is_one_of(mark, symbols) ||
            (mark->role == MARK_DOOR &&
             (count_open_sides(grid, mark->first) > 1 ||
              !grid_box_contains(grid_box_inside(grid->box), mark->first))))
            continue;
        if (is_taken(grid, other_role, mark, NULL)) {
            partner = mark;
            count++;
        }
    }
    if (count != 1 || is_taken(grid, role, NULL, NULL))
        return;
    if (partner->role == MARK_WALL || partner->role == MARK_DOOR)
        maze_grid_warn(grid, maze_grid_location(grid, partner),
                       "the only '%s' is read as the %s; if it is not, give --legend='%s=%s'",
                       partner->text, role == MARK_START ? "start" : "exit",
                       partner->role == MARK_WALL ? "wall" : "door", partner->text);
    partner->role = role;
}

typedef struct {
    Mark *lone[2]; /* in the order of their values */
    int lone_count;
    int other_count; /* of numbers that are not lone */
} Numbers;

static Numbers sort_numbers(MazeGrid *grid)
{
    Numbers numbers = {0};

    for (int i = 0; i < grid->mark_count; i++) {
        Mark *mark = &grid->marks[i];

        if (!mark->is_number)
            continue;
        if (!is_lone(grid, mark) || mark->role != MARK_WALL || strcmp(mark->text, "1") == 0)
            numbers.other_count += !mark->is_stated || mark->count > 1;
        else if (numbers.lone_count++ < COUNT_OF(numbers.lone))
            numbers.lone[numbers.lone_count - 1] = mark;
    }
    if (numbers.lone_count == 2 && strcmp(numbers.lone[0]->text, numbers.lone[1]->text) > 0)
        numbers =
            (Numbers){{numbers.lone[1], numbers.lone[0]}, numbers.lone_count, numbers.other_count};
    return numbers;
}

/* If two numbers are wall and floor, a third that occurs once is an end or a special wall. */
static void weigh_lone_numbers(MazeGrid *grid)
{
    const Numbers numbers = sort_numbers(grid);
    const bool has_start = is_taken(grid, MARK_START, NULL, NULL);
    const bool has_exit = is_taken(grid, MARK_EXIT, NULL, NULL);
    char legend[ERROR_CAPACITY];

    if (numbers.lone_count == 0 || numbers.lone_count > 2 - has_start - has_exit ||
        numbers.other_count > 2)
        return;

    Mark *first = numbers.lone[0];
    Mark *last = numbers.lone[numbers.lone_count - 1];
    if (strcmp(first->text, "2") == 0 && strcmp(last->text, "3") == 0) {
        first->role = MARK_START;
        last->role = MARK_EXIT;
        maze_grid_warn(grid, maze_grid_location(grid, first),
                       "the only 2 is read as the start and the only 3 as the exit; if they are "
                       "walls, give --legend=wall=2,wall=3");
        return;
    }
    if (first == last)
        snprintf(legend, sizeof legend, "%s=%s", has_exit ? "start" : "exit", first->text);
    else
        snprintf(legend, sizeof legend, "start=%s,exit=%s", first->text, last->text);

    /* Rooms have walls of many kinds, but a maze of corridors has no use for a special one. */
    const MarkSet open = maze_regions_open_marks(grid);
    if (has_start || maze_regions_have_square(grid, &open))
        maze_grid_warn(grid, maze_grid_location(grid, first),
                       "the only '%s' is read as a wall; if it is a start or an exit, say so, as "
                       "in --legend=%s",
                       first->text, legend);
    else
        maze_grid_refuse(
            grid, maze_grid_location(grid, first),
            "the only '%s' could be a start, an exit or a wall; say which, as in --legend=%s",
            first->text, legend);
}

/* When there are many arrows, they show the way through and are not starts. */
static void take_arrows_as_floor(MazeGrid *grid)
{
    static const wchar_t arrows[] = L"^>vV<\u2190\u2191\u2192\u2193";
    int count = 0;

    for (int i = 0; i < grid->mark_count; i++)
        count += mark_is_one_of(&grid->marks[i], arrows) ? grid->marks[i].count : 0;
    for (int i = 0; i < grid->mark_count && count > MARK_MAX_RARE; i++) {
        Mark *mark = &grid->marks[i];

        if (mark_is_one_of(mark, arrows) && !mark->is_stated && mark->role != MARK_WALL)
            mark->role = MARK_FLOOR;
    }
}

void end_evidence_weigh(MazeGrid *grid)
{
    if (grid->has_no_ends || grid_box_shorter_side(grid->box) < MAZE_MIN_SIDE)
        return;
    take_arrows_as_floor(grid);
    take_pair(grid);
    take_partner(grid, MARK_EXIT, MARK_START, L"TtXxZDC$*!?>");
    take_partner(grid, MARK_START, MARK_EXIT, L"MRIOo*");
    weigh_lone_numbers(grid);
}
