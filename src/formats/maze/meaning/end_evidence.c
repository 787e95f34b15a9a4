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
    if (count == 1 && !is_taken(grid, role, NULL, NULL))
        partner->role = role;
}

/* If two numbers are wall and floor, a third that occurs once is an end or a special wall. */
static void weigh_lone_numbers(MazeGrid *grid)
{
    const int missing_ends =
        2 - is_taken(grid, MARK_START, NULL, NULL) - is_taken(grid, MARK_EXIT, NULL, NULL);
    const MarkSet open = maze_regions_open_marks(grid);
    Mark *two = find_lone(grid, "2");
    Mark *three = find_lone(grid, "3");
    Mark *lone[MAZE_MAX_MARKS];
    int lone_count = 0;
    int other_count = 0;

    for (Mark *mark = grid->marks; mark < grid->marks + grid->mark_count; mark++) {
        if (mark->is_number && is_lone(grid, mark) && mark->role == MARK_WALL &&
            strcmp(mark->text, "1") != 0)
            lone[lone_count++] = mark;
        else
            other_count += mark->is_number && (!mark->is_stated || mark->count > 1);
    }
    if (lone_count == 0 || lone_count > missing_ends)
        return;
    if (two != NULL && three != NULL &&
        (other_count <= 2 || !maze_regions_have_square(grid, &open))) {
        two->role = MARK_START;
        three->role = MARK_EXIT;
        return;
    }

    /* Rooms have walls of many kinds, but a maze of corridors has no use for a special one. */
    for (int i = 0; i < lone_count && other_count <= 2 && !maze_regions_have_square(grid, &open);
         i++)
        lone[i]->role = MARK_UNKNOWN;
}

void end_evidence_weigh(MazeGrid *grid)
{
    if (grid->has_no_ends || grid->has_no_lone_ends ||
        grid_box_shorter_side(grid->box) < MAZE_MIN_SIDE)
        return;
    take_pair(grid);
    take_partner(grid, MARK_EXIT, MARK_START, L"TtXxZDC$*!?>");
    take_partner(grid, MARK_START, MARK_EXIT, L"MRIOo*");
    weigh_lone_numbers(grid);
}
