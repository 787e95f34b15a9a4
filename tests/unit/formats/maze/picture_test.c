/* Tests of PNG pictures, as mazes and as the art of maps. */
#include "support/fixture.h"
#include "support/runner.h"

#include "base/memory.h"
#include "unit/formats/maze/maze_asserts.h"

#include <stdlib.h>

#ifdef HAVE_LIBPNG
#include <png.h>

enum { COLUMNS = 9, ROWS = 7, RED = 0xFF0000, GREEN = 0x00C000, BLUE = 0x0000C0 };

static const char maze[] = "#@#######/#...#...#/###.#.#.#/#...#.#.#/#.###.#.#/#.....#.#/#######>#/";

typedef struct {
    int wall_size, passage_size, margin; /* pixels */
    int stretch_percent;                 /* by which it is then enlarged */
    Rgb wall, floor, start, exit;
} Drawing;

static int side_of(const Drawing *drawing, int cells)
{
    const int plain = cells / 2 * (drawing->wall_size + drawing->passage_size) + drawing->wall_size;

    return plain * (100 + drawing->stretch_percent) / 100 + 2 * drawing->margin;
}

/* -1 in the margin. */
static int cell_at(const Drawing *drawing, int pixel, int cells)
{
    const int pitch = drawing->wall_size + drawing->passage_size;
    const int plain = (pixel - drawing->margin) * 100 / (100 + drawing->stretch_percent);

    if (pixel < drawing->margin || pixel >= side_of(drawing, cells) - drawing->margin)
        return -1;
    return 2 * (plain / pitch) + (plain % pitch >= drawing->wall_size);
}

static Rgb colour_at(const Drawing *drawing, int x, int y)
{
    const int column = cell_at(drawing, x, COLUMNS);
    const int row = cell_at(drawing, y, ROWS);

    switch (column < 0 || row < 0 ? '.' : maze[row * (COLUMNS + 1) + column]) {
    case '#':
        return drawing->wall;
    case '@':
        return drawing->start != 0 ? drawing->start : drawing->floor;
    case '>':
        return drawing->exit != 0 ? drawing->exit : drawing->floor;
    default:
        return drawing->floor;
    }
}

static const Drawing drawings[] = {
    {.wall_size = 6, .passage_size = 6, .margin = 9, .floor = RGB_WHITE},
    {.wall_size = 2, .passage_size = 14, .margin = 1, .floor = RGB_WHITE},
    {.wall_size = 8, .passage_size = 3, .margin = 4, .floor = RGB_WHITE},
    {.wall_size = 1, .passage_size = 1, .stretch_percent = 660, .floor = RGB_WHITE},
    {.wall_size = 1, .passage_size = 9, .margin = 5, .wall = BLUE, .floor = RGB_WHITE},
    {.wall_size = 4, .passage_size = 4, .floor = RGB_WHITE, .start = GREEN, .exit = RED},
    {.wall_size = 2, .passage_size = 9, .margin = 6, .wall = RGB_WHITE},
};

START_TEST(a_picture_gives_the_same_maze_however_it_is_drawn)
{
    const Drawing *drawing = &drawings[_i];
    const int width = side_of(drawing, COLUMNS);
    const int height = side_of(drawing, ROWS);
    png_image png = {.version = PNG_IMAGE_VERSION,
                     .width = (png_uint_32)width,
                     .height = (png_uint_32)height,
                     .format = PNG_FORMAT_RGB};
    uint8_t *bytes = NEW(uint8_t, 3 * width * height);

    for (int i = 0; i < 3 * width * height; i++)
        bytes[i] =
            (uint8_t)(colour_at(drawing, i / 3 % width, i / 3 / width) >> (16 - 8 * (i % 3)));
    ck_assert(png_image_write_to_file(&png, "m", 0, bytes, 0, NULL));
    free(bytes);
    assert_maze(&(MazeCase){.cells = maze});
}
END_TEST

START_TEST(a_map_takes_png_art_and_sixteen_bits_keep_their_shade)
{
    /* One grey pixel of 0x4040, and no chunk that gives a gamma. */
    static const char bytes[] =
        "\x89\x50\x4E\x47\x0D\x0A\x1A\x0A\x00\x00\x00\x0D\x49\x48\x44\x52\x00\x00\x00\x01"
        "\x00\x00\x00\x01\x10\x00\x00\x00\x00\x6A\xEE\x47\x16\x00\x00\x00\x0B\x49\x44\x41"
        "\x54\x78\x9C\x63\x70\x70\x00\x00\x00\xC3\x00\x81\xDF\xDF\x82\xE6\x00\x00\x00\x00"
        "\x49\x45\x4E\x44\xAE\x42\x60\x82";
    TestGame test_game;
    const Level *level = &test_game.level;

    fixture_write_bytes("soot.png", bytes, sizeof bytes - 1);
    test_game_from_text(&test_game, "# = wall soot\n% = wall soot.png\ngrid\n#%S.\n");
    for (int i = 0; i < 2; i++)
        ck_assert_uint_eq(image_at(&level->art[level->tiles[i].wall].image, 0),
                          IMAGE_OPAQUE | 0x404040);
    test_game_free(&test_game);
}
END_TEST

static const char unreadable[] = "m:1:1: not a PNG picture";
#else
static const char unreadable[] = "m:1:1: this dimhall was built without libpng";
#endif

START_TEST(a_picture_that_cannot_be_read_is_not_taken_for_text)
{
    assert_maze(&(MazeCase){.text = "\x89PNG\r\n", .message = unreadable});
}
END_TEST

TEST_SUITE("maze_picture", cases)
{
#ifdef HAVE_LIBPNG
    ADD_FOR_EACH(cases, a_picture_gives_the_same_maze_however_it_is_drawn, drawings);
    tcase_add_test(cases, a_map_takes_png_art_and_sixteen_bits_keep_their_shade);
#else
    runner_skip("mazes and art in PNG files", "libpng");
#endif
    tcase_add_test(cases, a_picture_that_cannot_be_read_is_not_taken_for_text);
}
