/* Lines of text among titles and notes. */
#include "formats/maze/notation/notations.h"

#include "base/memory.h"
#include "formats/maze/notation/grid_lines.h"

#include <stdlib.h>
#include <string.h>

/* Blanks an arrow that points at a row from the left, and cuts one on the right with its words. */
static void remove_arrows(char *line)
{
    char *left = text_skip_blanks(line);
    char *right = strstr(line, " <-");
    const size_t shaft = strspn(left, "-");

    if (right != NULL && strchr(" ", right[2 + strspn(right + 2, "-")]) != NULL) {
        while (right > line && right[-1] == ' ')
            right--;
        *right = '\0';
    }
    if (shaft > 0 && strncmp(left + shaft, "> ", 2) == 0)
        memset(left, ' ', shaft + 1);
}

/* The width of the numbers that label the rows, with the blank after them; or 0 for none. */
static int label_width(const GridLine lines[], int count)
{
    enum { MIN_NUMBERED_ROWS = 4, DECIMAL = 10 };
    long first = 0;
    int width = 0;

    for (int i = 0; i < count; i++) {
        char *end = NULL;
        const long number = strtol(lines[i].text, &end, DECIMAL);

        if (i == 0)
            first = number;
        if (end == lines[i].text || first < 0 || first > 1 || number != first + i ||
            (*end != ' ' && *end != ':'))
            return 0;
        width = int_max(width, (int)(end - lines[i].text) + 1);
    }
    return count >= MIN_NUMBERED_ROWS ? width : 0;
}

static void split_without_labels(MazeGrid *grid, const GridLine lines[], int count)
{
    if (count == 0)
        return;

    /* If the rows are numbered, a first line without a number holds the column numbers. */
    const int skipped = label_width(lines, count) == 0 ? 1 : 0;
    const int width = label_width(lines + skipped, count - skipped);

    if (width == 0) {
        grid_lines_split(grid, lines, count);
        return;
    }

    GridLine *rows = NEW(GridLine, count);
    for (int i = skipped; i < count; i++) {
        const GridLine *line = &lines[i];
        const int label = int_min(width, (int)strspn(line->text, "0123456789 :"));

        rows[i - skipped] = (GridLine){
            .text = line->text + label, .line = line->line, .column = line->column + label};
    }
    grid_lines_split(grid, rows, count - skipped);
    free(rows);
}

static void offer_lines(MazeGrids *grids, const LevelFile *file, LineRange range, int view)
{
    MazeGrid *grid = maze_grid_new(file->path, view);

    grid_lines_split_range(grid, file->text, range, split_without_labels);
    maze_grids_offer(grids, grid);
}

/* A blank line makes no difference, unless the blocks that it parts make more sense alone. */
static void offer_blocks(MazeGrids *grids, const LevelFile *file, LineRange range)
{
    for (int first = range.first, end = first; end <= range.end; end++) {
        if (end < range.end && file->text->lines[end][0] != '\0')
            continue;
        if (end - first >= MAZE_MIN_SIDE && end - first < range.end - range.first)
            offer_lines(grids, file, (LineRange){first, end}, VIEW_BLOCKS);
        first = end + 1;
    }
}

bool notation_text_read(MazeGrids *grids, const LevelFile *file)
{
    for (int i = 0; i < file->text->line_count; i++)
        remove_arrows(file->text->lines[i]);

    const FoundGrids found = grid_finder_find_lines(file->text);
    for (int i = 0; i < found.count; i++) {
        offer_lines(grids, file, found.ranges[i], VIEW_TEXT);
        offer_blocks(grids, file, found.ranges[i]);
    }
    free(found.ranges);
    return false;
}
