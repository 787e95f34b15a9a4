/* Mazes whose walls lie between the cells, drawn with underscores and bars. */
#include "formats/maze/notation/grid_lines.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

/* Where the bars stand, in columns from 0. */
typedef struct {
    int left, right;
    int pitch; /* from one place for a bar to the next */
} Bars;

static int common_divisor(int a, int b)
{
    while (b != 0) {
        const int rest = a % b;

        a = b;
        b = rest;
    }
    return a;
}

static Bars find_bars(const GridLine lines[], int count)
{
    Bars bars = {.left = INT32_MAX};
    int first = -1;

    for (int i = 1; i < count; i++) {
        for (const char *at = strchr(lines[i].text, '|'); at != NULL; at = strchr(at + 1, '|')) {
            const int column = (int)(at - lines[i].text);

            if (first < 0)
                first = column;
            bars.left = int_min(bars.left, column);
            bars.right = int_max(bars.right, column);
            bars.pitch = common_divisor(bars.pitch, abs(column - first));
        }
    }
    return bars;
}

/* A roof, then lines with little but walls, of which some above the last have underscores. */
static bool is_drawn_so(const GridLine lines[], int count)
{
    const char *roof = lines[0].text;
    bool has_inner_underscore = false;

    if (roof[strspn(roof, " _.")] != '\0' || strchr(roof, '_') == NULL)
        return false;
    for (int i = 1; i < count; i++) {
        for (const char *at = lines[i].text; *at != '\0'; at++) {
            if (strchr(" _|.*@", *at) == NULL && !isalpha((unsigned char)*at))
                return false;
            has_inner_underscore |= *at == '_' && i < count - 1;
        }
    }
    return has_inner_underscore;
}

/* It shows that rooms are one column wide, even if every bar happens to be two rooms apart. */
static bool has_lone_underscore(const GridLine lines[], int count)
{
    for (int i = 0; i < count; i++) {
        if (strstr(lines[i].text, " _ ") != NULL || strstr(lines[i].text, "|_ ") != NULL ||
            strstr(lines[i].text, " _|") != NULL)
            return true;
    }
    return false;
}

typedef struct {
    MazeGrid *grid;
    const GridLine *line;
    int length; /* of the line */
    Bars bars;
    bool is_last;
} Row;

static char character_at(const Row *row, int column)
{
    if (column >= row->length)
        return ' ';
    return row->line->text[column];
}

static void add_cell(const Row *row, char mark, int column)
{
    maze_grid_add_cell(row->grid, &mark, 1, row->line->line, row->line->column + column);
}

/* The first mark in the room to the right of the bar's place, or a space if it has none. */
static char mark_in_room(const Row *row, int bar)
{
    for (int column = bar + 1; column < bar + row->bars.pitch; column++) {
        if (strchr(" _.", character_at(row, column)) == NULL)
            return character_at(row, column);
    }
    return ' ';
}

static bool has_underscore(const Row *row, int bar)
{
    const char *room = row->line->text + int_min(bar + 1, row->length);

    return memchr(room, '_', strnlen(room, (size_t)row->bars.pitch - 1)) != NULL;
}

static void add_rooms(const Row *row)
{
    maze_grid_begin_row(row->grid, row->line->line);
    for (int bar = row->bars.left; bar <= row->bars.right; bar += row->bars.pitch) {
        add_cell(row, character_at(row, bar) == '|' ? '#' : ' ', bar);
        if (bar < row->bars.right)
            add_cell(row, mark_in_room(row, bar), bar + 1);
    }
}

static void add_walls_below(const Row *row)
{
    maze_grid_begin_row(row->grid, row->line->line);
    for (int bar = row->bars.left; bar < row->bars.right; bar += row->bars.pitch) {
        /* A letter takes the place of the underscore, but the outer wall must be there. */
        const bool is_hidden = row->is_last && mark_in_room(row, bar) != ' ';

        add_cell(row, '#', bar);
        add_cell(row, has_underscore(row, bar) || is_hidden ? '#' : ' ', bar + 1);
    }
    add_cell(row, '#', row->bars.right);
}

bool underscore_maze_split(MazeGrid *grid, const GridLine lines[], int count)
{
    enum { MIN_PITCH = 2, MAX_PITCH = 5 };

    if (count < MAZE_MIN_SIDE || !is_drawn_so(lines, count))
        return false;

    Bars bars = find_bars(lines, count);
    if (bars.pitch == 2 * MIN_PITCH && has_lone_underscore(lines, count))
        bars.pitch = MIN_PITCH;
    if (bars.pitch < MIN_PITCH || bars.pitch > MAX_PITCH)
        return false;
    for (int i = 0; i < count && !maze_grid_has_failed(grid); i++) {
        const Row row = {.grid = grid,
                         .line = &lines[i],
                         .length = (int)strlen(lines[i].text),
                         .bars = bars,
                         .is_last = i == count - 1};

        if (i > 0)
            add_rooms(&row);
        add_walls_below(&row);
    }
    return true;
}
