/* Assertions that the tests of the level readers share. */
#include "unit/level/level_asserts.h"

#include "support/fixture.h"
#include "support/runner.h"

#include "base/string_append.h"

static char symbol_at(const Level *level, TileCoord coord)
{
    static const char arrows[] = {[EAST] = '>', [SOUTH] = 'v', [WEST] = '<', [NORTH] = '^'};
    static const char kinds[] = {
        [TILE_FLOOR] = '.', [TILE_WALL] = '#', [TILE_DOOR] = 'D', [TILE_SECRET] = '?'};

    if (coord_equal(coord, level->start))
        return arrows[level->facing];
    return kinds[level_tile(level, coord)->kind];
}

void assert_level_tiles(const char *text, const char *tiles)
{
    TestGame test_game;
    const Level *level = &test_game.level;
    char found[256] = "";

    test_game_from_text(&test_game, text);
    for (int y = 0; y < level->height; y++) {
        for (int x = 0; x < level->width; x++)
            string_append(found, sizeof found, "%c", symbol_at(level, (TileCoord){x, y}));
        string_append(found, sizeof found, "/");
    }
    ck_assert_str_eq(found, tiles);
    ck_assert_str_eq(level->name, "stage");
    test_game_free(&test_game);
}

void assert_level_refused(const char *path, const char *message)
{
    Level level;
    Error error;

    ck_assert(!fixture_read_map(&level, path, &error));
    ASSERT_CONTAINS(error.text, message);
}
