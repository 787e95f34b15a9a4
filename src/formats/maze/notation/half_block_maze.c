#include "formats/maze/notation/half_block_maze.h"

#include "base/utf8.h"

#include <string.h>

enum { UPPER_HALF = 0x2580, LOWER_HALF = 0x2584, FULL_BLOCK = 0x2588 };

/* True if it has halves below its first line and above its last, and nothing but blocks. */
static bool is_drawn_so(const GridLine lines[], int count)
{
    bool has_inner_half = false;

    for (int i = 0; i < count; i++) {
        wchar_t symbol = 0;

        for (const char *at = lines[i].text; *at != '\0';) {
            const int size = utf8_read(at, &symbol);
            const bool is_half = symbol == UPPER_HALF || symbol == LOWER_HALF;

            if (size == 0 || (!is_half && symbol != FULL_BLOCK && symbol != L' '))
                return false;
            has_inner_half |= is_half && i > 0 && i < count - 1;
            at += size;
        }
    }
    return has_inner_half;
}

/* A half with no wall at all is the margin of a maze with an odd number of rows. */
static void add_half(MazeGrid *grid, const GridLine *line, wchar_t half)
{
    if (strstr(line->text, "\u2588") == NULL &&
        strstr(line->text, half == UPPER_HALF ? "\u2580" : "\u2584") == NULL)
        return;
    maze_grid_begin_row(grid, line->line);

    int column = line->column;
    for (const char *at = line->text; *at != '\0'; column++) {
        wchar_t symbol = 0;

        at += utf8_read(at, &symbol);
        maze_grid_add_cell(grid, symbol == half || symbol == FULL_BLOCK ? "#" : " ", 1, line->line,
                           column);
    }
}

bool half_block_maze_split(MazeGrid *grid, const GridLine lines[], int count)
{
    if (!is_drawn_so(lines, count))
        return false;
    for (int i = 0; i < count; i++) {
        add_half(grid, &lines[i], UPPER_HALF);
        add_half(grid, &lines[i], LOWER_HALF);
    }
    return true;
}
