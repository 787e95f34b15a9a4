/* Maps from the Tiled editor, in XML. Tile 0 is empty, and every other a wall. */
#include "formats/maze/notation/notations.h"

#include "formats/maze/notation/grid_lines.h"

#include <string.h>

typedef struct {
    LineRange rows;
    int score; /* the layer with the highest is the walls */
} Layer;

static bool has_empty_tile(const char *row)
{
    row += strspn(row, " \t");
    return strncmp(row, "0,", 2) == 0 || strstr(row, ",0") != NULL;
}

/* `index` is the line with the data tag, which follows the layer's own. */
static Layer read_layer(const TextFile *text, int index)
{
    enum { SCORE_ANY = 1, SCORE_HAS_FLOOR = 2, SCORE_NAMED = 4 };
    static const char *const wall_names[] = {"wall",      "Wall",  "WALL", "collision",
                                             "Collision", "solid", "Solid"};
    Layer layer = {.rows = {index + 1, index + 1}, .score = SCORE_ANY};

    for (; layer.rows.end < text->line_count; layer.rows.end++) {
        const char *row = text->lines[layer.rows.end];

        if (strchr(row, '<') != NULL)
            break;
        if (has_empty_tile(row))
            layer.score |= SCORE_HAS_FLOOR;
    }
    for (int i = 0; i < COUNT_OF(wall_names) && index > 0; i++) {
        if (strstr(text->lines[index - 1], wall_names[i]) != NULL)
            layer.score |= SCORE_NAMED;
    }
    return layer;
}

static bool is_tiled(const TextFile *text)
{
    for (int i = 0; i < text->line_count; i++) {
        if (strstr(text->lines[i], "<map ") != NULL)
            return true;
    }
    return false;
}

bool notation_tiled_read(MazeGrid *grid, const LevelFile *file)
{
    const TextFile *text = file->text;
    Layer best = {0};
    int layer_count = 0;

    if (!is_tiled(text))
        return false;
    for (int i = 0; i < text->line_count; i++) {
        if (strstr(text->lines[i], "<data") == NULL || strstr(text->lines[i], "csv") == NULL)
            continue;

        const Layer layer = read_layer(text, i);
        layer_count++;
        if (layer.score > best.score && layer.rows.end > layer.rows.first)
            best = layer;
    }
    if (best.score == 0) {
        maze_grid_refuse(
            grid, file_location_start(file->path),
            "this Tiled map has no layer of CSV rows; in its properties, turn Infinite "
            "off and set Tile Layer Format to CSV");
        return true;
    }
    if (layer_count > 1)
        maze_grid_warn(grid, (FileLocation){file->path, best.rows.first, 1},
                       "of %d layers, this one is read as the walls", layer_count);
    grid_lines_split_range(grid, text, best.rows, grid_lines_split);
    if (maze_grid_find_mark(grid, "0", 1) != NULL) {
        for (int i = MAZE_BLANK + 1; i < grid->mark_count; i++)
            maze_grid_state(grid, grid->marks[i].text, strlen(grid->marks[i].text), MARK_WALL);
        maze_grid_state(grid, "0", 1, MARK_FLOOR);
    }
    return true;
}
