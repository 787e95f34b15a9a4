#include "unit/formats/maze/maze_asserts.h"

#include "support/fixture.h"
#include "support/runner.h"

#include "base/string_append.h"
#include "formats/level_reader.h"

static char symbol_at(const Level *level, TileCoord coord)
{
    if (!level->lacks_start && coord_equal(coord, level->start))
        return '@';
    if (level_tile(level, coord)->exit != EXIT_NONE)
        return '>';
    for (int i = 0; i < level->item_spawn_count; i++) {
        if (coord_equal(coord, level->item_spawns[i].coord))
            return '$';
    }
    return level_is_wall(level, coord) ? '#' : '.';
}

void assert_maze(const MazeCase *maze)
{
    const char *name = maze->name != NULL ? maze->name : "m";
    Warnings warnings = {0};
    const ReadOptions options = {
        .stock_directory = fixture_paths()->art, .warnings = &warnings, .legend = maze->legend};
    char cells[1024] = "";
    Level level;
    Error error;

    if (maze->text != NULL)
        fixture_write(name, maze->text);

    const bool is_read = level_read(&level, name, options, &error);
    for (int i = 0; i < level.width * level.height; i++)
        string_append(cells, sizeof cells, "%c%s", symbol_at(&level, level_coord(&level, i)),
                      (i + 1) % level.width == 0 ? "/" : "");
    level_free(&level);

    const char *message = is_read ? warnings.messages[0].text : error.text;
    if (maze->message != NULL)
        ASSERT_CONTAINS(message, maze->message);
    else
        ck_assert_str_eq(message, "");
    ck_assert_str_eq(cells, maze->cells != NULL ? maze->cells : "");
}
