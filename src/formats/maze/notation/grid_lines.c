#include "formats/maze/notation/grid_lines.h"

#include "base/memory.h"
#include "base/utf8.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

static const char separators[] = " ,;{}[]";

static const char *skip_separators(const char *at)
{
    return at + strspn(at, separators);
}

/* True for a separator and for the end of the line. */
static bool ends_item(char character)
{
    return strchr(separators, character) != NULL;
}

/* How many numbers a line lists, or -1 if it has anything but numbers and single letters. */
static int count_numbers(const char *text, size_t *max_digits)
{
    const bool has_commas = strchr(text, ',') != NULL;
    int count = 0;

    for (const char *at = skip_separators(text); *at != '\0'; at = skip_separators(at)) {
        const size_t length = isalpha((unsigned char)*at) ? 1 : mark_number_length(at);

        if (length == 0 || !ends_item(at[length]))
            return -1;
        if (!has_commas && strspn(at, "0123456789") > *max_digits)
            *max_digits = strspn(at, "0123456789");
        count += !isalpha((unsigned char)*at);
        at += length;
    }
    return count;
}

/* Long runs of digits are packed rows with blanks in them, unless every line has as many. */
static bool are_numbers(const GridLine lines[], int count)
{
    int min_numbers = INT32_MAX;
    int max_numbers = 0;
    size_t max_digits = 0;

    for (int i = 0; i < count && min_numbers >= 0; i++) {
        const int numbers = count_numbers(lines[i].text, &max_digits);

        min_numbers = int_min(min_numbers, numbers);
        max_numbers = int_max(max_numbers, numbers);
    }
    return min_numbers >= 0 && max_numbers > 1 &&
           (max_digits <= 2 || (min_numbers == max_numbers && min_numbers >= MAZE_MIN_SIDE));
}

static void split_numbers(MazeGrid *grid, const GridLine *line)
{
    const char *at = skip_separators(line->text);

    if (*at != '\0')
        maze_grid_begin_row(grid, line->line);
    while (*at != '\0') {
        const size_t length = strcspn(at, separators);

        maze_grid_add_cell(grid, at, length, line->line, line->column + (int)(at - line->text));
        at = skip_separators(at + length);
    }
}

/* The size of the character at `at`, with the selector that makes it an emoji. */
static size_t cell_size(const char *at, size_t *character_size)
{
    static const char selector[] = "\xEF\xB8\x8F";
    wchar_t ignored = 0;

    *character_size = (size_t)int_max(1, utf8_read(at, &ignored));
    if (strncmp(at + *character_size, selector, strlen(selector)) == 0)
        return *character_size + strlen(selector);
    return *character_size;
}

/* Which characters of a line are cells. */
typedef struct {
    int first, pitch;
} Spacing;

static bool are_spaced(const GridLine lines[], int count, Spacing spacing)
{
    int long_lines = 0;

    for (int i = 0; i < count; i++) {
        const char *at = lines[i].text;
        size_t size = 0;
        int index = 0;

        for (; *at != '\0'; at += cell_size(at, &size), index++) {
            if (index % spacing.pitch != spacing.first && *at != ' ')
                return false;
        }
        long_lines += index > spacing.first + 1;
    }
    return long_lines > 1;
}

static void split_characters(MazeGrid *grid, const GridLine *line, Spacing spacing)
{
    const char *at = line->text;

    if (*at != '\0')
        maze_grid_begin_row(grid, line->line);
    for (int index = 0; *at != '\0' && !maze_grid_has_failed(grid); index++) {
        size_t size = 0;
        const char *next = at + cell_size(at, &size);

        if (*at == '\t')
            map_rows_refuse_tab((FileLocation){grid->rows.path, line->line, line->column + index},
                                &grid->faults);
        else if (index % spacing.pitch == spacing.first)
            maze_grid_add_cell(grid, at, size, line->line, line->column + index);
        at = next;
    }
}

void grid_lines_split_characters(MazeGrid *grid, const GridLine lines[], int count)
{
    for (int i = 0; i < count; i++)
        split_characters(grid, &lines[i], (Spacing){.pitch = 1});
}

int grid_lines_indent(const GridLine lines[], int count)
{
    int indent = INT32_MAX;

    for (int i = 0; i < count; i++) {
        const size_t spaces = strspn(lines[i].text, " ");

        if (lines[i].text[spaces] != '\0')
            indent = int_min(indent, (int)spaces);
    }
    return indent < INT32_MAX ? indent : 0;
}

/* A maze that is drawn with half blocks has two rows to a line. */
enum { UPPER_HALF = 0x2580, LOWER_HALF = 0x2584, FULL_BLOCK = 0x2588 };

/* True if the lines hold only blocks, and one between the first and the last has a half. */
static bool are_half_blocks(const GridLine lines[], int count)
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

void grid_lines_split(MazeGrid *grid, const GridLine lines[], int count)
{
    const Spacing spaced = {.first = grid_lines_indent(lines, count) % 2, .pitch = 2};

    if (underscore_maze_split(grid, lines, count))
        return;
    if (are_half_blocks(lines, count)) {
        for (int i = 0; i < count; i++) {
            add_half(grid, &lines[i], UPPER_HALF);
            add_half(grid, &lines[i], LOWER_HALF);
        }
    } else if (are_numbers(lines, count)) {
        for (int i = 0; i < count; i++)
            split_numbers(grid, &lines[i]);
    } else if (are_spaced(lines, count, spaced)) {
        for (int i = 0; i < count; i++)
            split_characters(grid, &lines[i], spaced);
    } else {
        grid_lines_split_characters(grid, lines, count);
    }
}

void grid_lines_split_range(MazeGrid *grid, const TextFile *text, LineRange range,
                            LineSplitter split)
{
    GridLine *lines = NULL;
    int count = 0;

    for (int i = range.first; i < range.end; i++) {
        if (text->lines[i][0] != '\0')
            APPEND(lines, count, ((GridLine){.text = text->lines[i], .line = i + 1, .column = 1}));
    }
    split(grid, lines, count);
    free(lines);
}
