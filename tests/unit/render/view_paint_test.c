#include "support/fixture.h"
#include "support/runner.h"
#include "unit/render/render_fixture.h"

#include "render/cell_fit.h"

#include <math.h>
#include <stdio.h>

/* Which channels are lit, as a letter: k, r, g, y, b, m, c or w. */
static char hue_letter(Rgb colour)
{
    const int half = rgb_peak(colour) / 2;

    return "krgybmcw"[(rgb_red(colour) > half) + 2 * (rgb_green(colour) > half) +
                      4 * (rgb_blue(colour) > half)];
}

static void write_quarters(void)
{
    fixture_write("quarters.xpm", "\"2 2 4 1\" \"r c #C00000\" \"g c #00C000\" \"b c #0000C0\" "
                                  "\"y c #C0C000\" \"rg\" \"by\"");
}

static const char *const textured_cells[] = {
    "# = wall quarters\ngrid\n.....\n.....\n..#..\n.....\nS....\n",
    "D = door quarters\ngrid\n.....\n.....\n.#D#.\n.....\nS....\n",
    "D = door quarters\ngrid\n.....\n..#..\n..D..\n..#..\nS....\n"};

START_TEST(no_face_of_a_wall_or_door_is_mirrored)
{
    RenderFixture fixture;

    write_quarters();
    render_fixture_open(&fixture, textured_cells[_i], LOOK_TEXTURED, GLYPHS_HALF, COLORS_256);
    for (int way = 0; way < COMPASS_COUNT; way++) {
        const TileCoord step = coord_step((TileCoord){0, 0}, (Compass)way);

        if (_i > 0 && way % 2 != _i % 2)
            continue;
        render_fixture_shoot(&fixture, 2.5 - 1.8 * step.x, 2.5 - 1.8 * step.y, 90 * way);

        const char seen[] = {hue_letter(render_fixture_pixel(&fixture, 0.45, 0.4)),
                             hue_letter(render_fixture_pixel(&fixture, 0.55, 0.4)),
                             hue_letter(render_fixture_pixel(&fixture, 0.45, 0.6)),
                             hue_letter(render_fixture_pixel(&fixture, 0.55, 0.6)), '\0'};
        ck_assert_str_eq(seen, "rgby");
    }
    render_fixture_close(&fixture);
}
END_TEST

START_TEST(sprites_are_sorted_clipped_and_transparent)
{
    RenderFixture fixture;

    fixture_write("post.xpm", "\"4 1 2 1\" \"  c None\" \"g c #00C000\" \" gg \"");
    render_fixture_open(&fixture,
                        "# = wall #0000C0\nr = decor #C00000\ng = decor post\ngrid\n"
                        "#####\n#.r.#\n#.g.#\n#...#\n#.#.#\n#S..#\n",
                        LOOK_TEXTURED, GLYPHS_HALF, COLORS_256);
    render_fixture_shoot(&fixture, 2.5, 3.9, 270);
    ck_assert_int_eq(hue_letter(render_fixture_pixel(&fixture, 0.5, 0.5)), 'g');
    ck_assert_int_eq(hue_letter(render_fixture_pixel(&fixture, 0.595, 0.5)), 'r');
    ck_assert_int_eq(hue_letter(render_fixture_pixel(&fixture, 0.65, 0.5)), 'b');

    /* From here the wall at 2,4 hides exactly the right half of the view. */
    render_fixture_shoot(&fixture, 2, 5.5, 270);
    ck_assert_int_eq(hue_letter(render_fixture_pixel(&fixture, 0.55, 0.5)), 'b');
    render_fixture_shoot(&fixture, 1.76, 5.5, 270);
    ck_assert_int_eq(hue_letter(render_fixture_pixel(&fixture, 0.55, 0.5)), 'r');
    ck_assert_int_eq(hue_letter(render_fixture_pixel(&fixture, 0.63, 0.5)), 'b');
    render_fixture_close(&fixture);
}
END_TEST

START_TEST(a_far_checkerboard_is_its_mean)
{
    Rgb pixels[64 * 64];
    Texture texture;

    for (int i = 0; i < COUNT_OF(pixels); i++)
        pixels[i] = IMAGE_OPAQUE | ((i + i / 64) % 2 ? 0xC8C8C8 : 0);
    texture_init(&texture, &(Image){64, 64, pixels}, 0);

    const Sampler far = texture_sampler(&texture, (Mip){mip_for_pixels(20), mip_for_pixels(64)});
    const Sampler near = texture_sampler(&texture, (Mip){mip_for_pixels(64), mip_for_pixels(64)});
    for (Fixed u = 0; u < FIXED_ONE; u += 999)
        ck_assert_uint_eq(sampler_at(far, u, u / 2) & RGB_WHITE, 0x646464);
    ck_assert_uint_eq(sampler_at(near, FIXED_ONE / 64, 0) & RGB_WHITE, 0xC8C8C8);
    texture_free(&texture);
}
END_TEST

START_TEST(light_falls_with_distance_pools_and_stops_at_walls)
{
    RenderFixture fixture;

    render_fixture_open(&fixture,
                        "l = decor lantern light=#FFFFFF\ngrid\nS.l.....\n########\n........\n",
                        LOOK_TEXTURED, GLYPHS_HALF, COLORS_256);

    const Lighting lighting = lighting_of(&fixture.renderer.textures, false);
    const Lightmap *lamps = lighting.lightmap;
    ck_assert_int_gt(rgb_luma(lighting_depth(&lighting, 1).ambient),
                     rgb_luma(lighting_depth(&lighting, 8).ambient) + 30);
    ck_assert_int_gt(rgb_luma(lightmap_at(lamps, vec_of(2.5, 0.5))),
                     rgb_luma(lightmap_at(lamps, vec_of(4.5, 0.5))) + 30);
    ck_assert_uint_eq(lightmap_at(lamps, vec_of(6.5, 0.5)), RGB_BLACK);
    ck_assert_uint_eq(lightmap_at(lamps, vec_of(2.5, 2.1)), RGB_BLACK);
    render_fixture_close(&fixture);
}
END_TEST

static const struct {
    const char *art;
    float hue;
    Look look;
} hues[] = {{"brick", 12, LOOK_TEXTURED},   {"wood", 28, LOOK_TEXTURED},
            {"slate", -145, LOOK_TEXTURED}, {"brick", 12, LOOK_COLUMNS},
            {"wood", 28, LOOK_COLUMNS},     {"slate", -145, LOOK_COLUMNS}};

START_TEST(dim_walls_keep_their_hue_on_the_stock_palette)
{
    char map[128];
    RenderFixture fixture;
    int first_brightness = 0;
    int brightness = 0;

    snprintf(map, sizeof map, "wall = %s\ngrid\nS.............\n", hues[_i].art);
    render_fixture_open(&fixture, map, hues[_i].look, GLYPHS_HALF, COLORS_256);
    for (int distance = 1; distance <= 13; distance++) {
        render_fixture_shoot(&fixture, 14 - distance, 0.5, 0);

        const Palette *palette = &fixture.renderer.palette;
        const Cell *row = grid_row(&fixture.grid, RENDER_FIXTURE_ROWS / 2 - 1);
        const Tint tint = palette->tints[cell_pixel(row[RENDER_FIXTURE_COLS / 2], 1)];
        ck_assert_float_gt(tint.saturation, 0.3F);
        ck_assert_float_lt(fabsf(tint.hue - hues[_i].hue), 31);
        brightness = (int)tint.brightness;
        first_brightness = distance == 1 ? brightness : first_brightness;
    }
    if (hues[_i].look == LOOK_COLUMNS)
        ck_assert_int_lt(brightness, first_brightness);
    render_fixture_close(&fixture);
}
END_TEST

static double mean_square_error(ColorMode colors)
{
    RenderFixture fixture;
    double sum = 0;

    render_fixture_open(&fixture, "crypt.map", LOOK_TEXTURED, GLYPHS_SPACE, colors);
    render_fixture_shoot(&fixture, 14.5, 12.5, 250);
    for (int i = 0; i < RENDER_FIXTURE_COLS * RENDER_FIXTURE_ROWS; i++)
        sum += rgb_distance(fixture.renderer.picture.pixels[i],
                            fixture.renderer.palette.colours[fixture.grid.cells[i].bg]);
    render_fixture_close(&fixture);
    return sum / (3 * RENDER_FIXTURE_COLS * RENDER_FIXTURE_ROWS);
}

START_TEST(a_palette_made_for_the_level_is_far_closer_than_the_stock_one)
{
    ck_assert_double_lt(mean_square_error(COLORS_CUSTOM), 40);
    ck_assert_double_lt(mean_square_error(COLORS_CUSTOM), mean_square_error(COLORS_256) / 2);
}
END_TEST

static const struct {
    const char *pixels; /* in reading order */
    GlyphSet glyphs;
    wchar_t glyph, inverse;
} shapes[] = {
    {"10", GLYPHS_HALF, L'▀', L'▄'},
    {"1001", GLYPHS_QUADRANT, L'▚', L'▞'},
    {"0010", GLYPHS_QUADRANT, L'▖', L'▜'},
    {"101010", GLYPHS_SEXTANT, L'▌', L'▐'},
    {"100000", GLYPHS_SEXTANT, 0x1FB00, 0x1FB3B},
    {"011010", GLYPHS_SEXTANT, 0x1FB14, 0x1FB27},
};

START_TEST(a_cell_of_two_colours_gets_their_exact_shape)
{
    enum { RED = 196, BLUE = 21 };
    Picture picture = {0};
    Grid grid = {0};
    Palette palette;

    palette_init(&palette, COLORS_256, NULL);
    picture_resize(&picture, picture_size_of_cells(1, 1, shapes[_i].glyphs));
    grid_reset(&grid, 1, 1);
    for (int i = 0; shapes[_i].pixels[i] != '\0'; i++)
        picture.pixels[i] = shapes[_i].pixels[i] == '1' ? 0xFF0000 : 0x0000FF;
    fit_picture(&picture, &palette, shapes[_i].glyphs, &grid);

    const Cell cell = grid.cells[0];
    ck_assert_int_eq(cell.fg + cell.bg, RED + BLUE);
    ck_assert_int_eq(cell.glyph, cell.fg == RED ? shapes[_i].glyph : shapes[_i].inverse);
    grid_free(&grid);
    picture_free(&picture);
    palette_free(&palette);
}
END_TEST

TEST_SUITE("view_paint", cases)
{
    ADD_FOR_EACH(cases, no_face_of_a_wall_or_door_is_mirrored, textured_cells);
    tcase_add_test(cases, sprites_are_sorted_clipped_and_transparent);
    tcase_add_test(cases, a_far_checkerboard_is_its_mean);
    tcase_add_test(cases, light_falls_with_distance_pools_and_stops_at_walls);
    ADD_FOR_EACH(cases, dim_walls_keep_their_hue_on_the_stock_palette, hues);
    tcase_add_test(cases, a_palette_made_for_the_level_is_far_closer_than_the_stock_one);
    ADD_FOR_EACH(cases, a_cell_of_two_colours_gets_their_exact_shape, shapes);
}
