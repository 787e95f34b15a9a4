#include "formats/maze/maze_grid.h"

#include "base/hash.h"
#include "base/memory.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

/* The slot that has the spelling, or the free one that it would get. */
static uint16_t *find_slot(MazeGrid *grid, const char *spelling)
{
    size_t slot = hash_text(spelling) % MAZE_HASH_SLOTS;

    while (grid->slots[slot] != 0 && strcmp(grid->marks[grid->slots[slot] - 1].text, spelling) != 0)
        slot = (slot + 1) % MAZE_HASH_SLOTS;
    return &grid->slots[slot];
}

/* The index of the mark, which is added if it is new; or -1 if there is no room. */
static int intern(MazeGrid *grid, const char *spelling)
{
    uint16_t *slot = find_slot(grid, spelling);

    if (*slot == 0 && grid->mark_count < MAZE_MAX_MARKS) {
        grid->marks[grid->mark_count++] = mark_from_spelling(spelling);
        *slot = (uint16_t)grid->mark_count;
    }
    return *slot - 1;
}

MazeGrid *maze_grid_new(const char *path, int view)
{
    MazeGrid *grid = NEW(MazeGrid, 1);

    grid->rows.path = path;
    grid->faults.first = &grid->fault;
    grid->view = view;
    intern(grid, " ");
    return grid;
}

void maze_grid_free(MazeGrid *grid)
{
    map_rows_free(&grid->rows);
    free(grid);
}

void maze_grid_begin_row(MazeGrid *grid, int line)
{
    grid->first_line = grid->first_line > 0 ? grid->first_line : line;
    grid->last_line = int_max(grid->last_line, line);
    if (!maze_grid_has_failed(grid))
        map_rows_begin_row(&grid->rows, line, &grid->faults);
}

void maze_grid_add_cell(MazeGrid *grid, const char *text, size_t length, int line, int column)
{
    const FileLocation location = {grid->rows.path, line, column};
    char spelling[MARK_CAPACITY];

    if (maze_grid_has_failed(grid))
        return;
    if (!mark_spell(spelling, text, length)) {
        maze_grid_refuse(grid, location, "this cell is longer than %d bytes", MARK_CAPACITY - 1);
        return;
    }

    const int index = intern(grid, spelling);
    if (index < 0)
        maze_grid_refuse(grid, location, "too many different marks: the limit is %d",
                         MAZE_MAX_MARKS);
    else
        map_rows_add_cell(&grid->rows, (MapCell){maze_grid_symbol(index), line, column},
                          &grid->faults);
}

Mark *maze_grid_find_mark(MazeGrid *grid, const char *text, size_t length)
{
    char spelling[MARK_CAPACITY];

    if (!mark_spell(spelling, text, length))
        return NULL;

    const int slot = *find_slot(grid, spelling);
    return slot > 0 ? &grid->marks[slot - 1] : NULL;
}

void maze_grid_state(MazeGrid *grid, const char *text, size_t length, MarkRole role)
{
    Mark *mark = maze_grid_find_mark(grid, text, length);

    if (mark != NULL) {
        mark->role = role;
        mark->is_stated = true;
    }
}

static void count_inner_cells(MazeGrid *grid, int y)
{
    TileCoord from = {grid->box.first.x, y};
    TileCoord to = {grid->box.last.x, y};

    while (from.x < to.x && maze_grid_index_at(grid, from) == MAZE_BLANK)
        from.x++;
    while (from.x < to.x && maze_grid_index_at(grid, to) == MAZE_BLANK)
        to.x--;
    for (from.x++; from.x < to.x; from.x++)
        grid->marks[maze_grid_index_at(grid, from)].inner_count++;
}

void maze_grid_count_marks(MazeGrid *grid)
{
    GridBox boxes[MAZE_MAX_MARKS] = {0};

    for (TileCoord at = {0, 0}; at.y < grid->rows.count; at.y++) {
        for (at.x = 0; at.x < grid->rows.width; at.x++) {
            const int index = maze_grid_index_at(grid, at);

            if (grid->marks[index].count++ == 0)
                boxes[index].first = boxes[index].last = grid->marks[index].first = at;
            grid_box_include(&boxes[index], at);
        }
    }

    /* Indentation and a letter beside the entrance lie outside the box of the common marks. */
    grid->box = GRID_BOX_EMPTY;
    for (int i = MAZE_BLANK + 1; i < grid->mark_count; i++) {
        if (grid->marks[i].count > MARK_MAX_RARE) {
            grid_box_include(&grid->box, boxes[i].first);
            grid_box_include(&grid->box, boxes[i].last);
        }
    }
    for (int step = 0; step < grid_box_outline_length(grid->box); step++)
        grid->marks[maze_grid_index_at(grid, grid_box_outline_cell(grid->box, step))]
            .border_count++;
    for (int y = grid->box.first.y + 1; y < grid->box.last.y; y++)
        count_inner_cells(grid, y);
}

void maze_grid_place_end(MazeGrid *grid, TileCoord coord, MarkRole role)
{
    int index = 0;

    /* The marks that this function adds are the only ones with no spelling. */
    while (index < grid->mark_count &&
           (grid->marks[index].text[0] != '\0' || grid->marks[index].role != role))
        index++;
    if (index == grid->mark_count) {
        assert(index < COUNT_OF(grid->marks));
        grid->marks[grid->mark_count++] = (Mark){.role = role, .is_stated = true, .first = coord};
    }
    grid->marks[maze_grid_index_at(grid, coord)].count--;
    grid->marks[index].count++;
    map_rows_set_symbol(&grid->rows, coord, maze_grid_symbol(index));
}

bool maze_grid_has_role(const MazeGrid *grid, MarkRole role)
{
    bool has = false;

    for (int i = 0; i < grid->mark_count; i++)
        has |= grid->marks[i].role == role && grid->marks[i].count > 0;
    return has;
}

FileLocation maze_grid_location(const MazeGrid *grid, const Mark *mark)
{
    return map_rows_location(&grid->rows, mark->first);
}
