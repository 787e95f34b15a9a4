/* Grids under a header that says what their marks are. */
#include "formats/maze/notation/notations.h"

#include "base/utf8.h"
#include "formats/maze/notation/grid_lines.h"

#include <stdlib.h>
#include <string.h>

/* The index of the first line from `index` on that is not blank, or the number of lines. */
static int skip_blank_lines(const TextFile *text, int index)
{
    while (index < text->line_count && text->lines[index][0] == '\0')
        index++;
    return index;
}

/* The benchmarks of Moving AI: "type octile", "height N", "width N", "map". */
static bool read_moving_ai(MazeGrid *grid, const TextFile *text)
{
    static const char *const header[] = {"type ", "height ", "width ", "map"};
    int index = 0;

    while (index < text->line_count &&
           strncmp(text->lines[index], header[0], strlen(header[0])) != 0)
        index++;
    for (int i = 0; i < COUNT_OF(header); i++, index++) {
        index = skip_blank_lines(text, index);
        if (index == text->line_count ||
            strncmp(text->lines[index], header[i], strlen(header[i])) != 0)
            return false;
    }
    grid_lines_split_range(grid, text, (LineRange){index, text->line_count},
                           grid_lines_split_characters);
    for (const char *mark = "@OTW"; *mark != '\0'; mark++)
        maze_grid_state(grid, mark, 1, MARK_WALL);
    for (const char *mark = ".GS"; *mark != '\0'; mark++)
        maze_grid_state(grid, mark, 1, MARK_FLOOR);
    grid->has_no_ends = true;
    return true;
}

/* A size line that ends in the marks, as the exercises of the 42 schools have it. */
typedef struct {
    const char *size_characters;
    bool needs_width; /* "ROWSxCOLUMNS", not just "ROWS" */
    int role_count;
    MarkRole roles[MARK_ROLE_COUNT];
} SizeLine;

static bool is_size_line(const TextFile *text, int index, const SizeLine *format)
{
    enum { DECIMAL = 10 };
    const char *line = text->lines[index];
    const int size_length = (int)strlen(line) - format->role_count;

    if (size_length < 1 || (int)strspn(line, format->size_characters) < size_length ||
        utf8_length(line, strlen(line)) != (int)strlen(line) || strtol(line, NULL, DECIMAL) < 1)
        return false;
    if (format->needs_width && memchr(line, 'x', (size_t)size_length) == NULL)
        return false;

    /* Without a width, the line could be a row; the number of rows tells. */
    long rows = 0;
    for (int i = index + 1; i < text->line_count; i++)
        rows += text->lines[i][0] != '\0';
    if (!format->needs_width && strtol(line, NULL, DECIMAL) != rows)
        return false;

    /* The marks differ from each other, and the first row has no others. */
    const char *marks = line + size_length;
    for (const char *mark = marks; *mark != '\0'; mark++) {
        if (strchr(mark + 1, *mark) != NULL)
            return false;
    }

    const int next = skip_blank_lines(text, index + 1);
    const char *row = next < text->line_count ? text->lines[next] : "";
    return row[0] != '\0' && row[strspn(row, marks)] == '\0';
}

static bool read_size_line(MazeGrid *grid, const TextFile *text)
{
    static const SizeLine formats[] = {
        {.size_characters = "0123456789x",
         .needs_width = true,
         .role_count = 5,
         .roles = {MARK_WALL, MARK_FLOOR, MARK_FLOOR, MARK_START, MARK_EXIT}},
        {.size_characters = "0123456789",
         .role_count = 3,
         .roles = {MARK_FLOOR, MARK_WALL, MARK_FLOOR}},
    };
    const int index = skip_blank_lines(text, 0);

    for (int i = 0; i < COUNT_OF(formats) && index < text->line_count; i++) {
        const SizeLine *format = &formats[i];

        if (!is_size_line(text, index, format))
            continue;

        const char *marks = strchr(text->lines[index], '\0') - format->role_count;
        grid_lines_split_range(grid, text, (LineRange){index + 1, text->line_count},
                               grid_lines_split_characters);
        for (int j = 0; j < format->role_count; j++)
            maze_grid_state(grid, &marks[j], 1, format->roles[j]);
        return true;
    }
    return false;
}

bool notation_headed_read(MazeGrids *grids, const LevelFile *file)
{
    MazeGrid *grid = maze_grid_new(file->path, VIEW_PLAIN);
    const bool is_read = read_moving_ai(grid, file->text) || read_size_line(grid, file->text);

    maze_grids_offer(grids, grid);
    return is_read;
}
