/* Tests of how colours are matched to the stock palette. */
#include "support/fixture.h"
#include "support/runner.h"
#include "unit/render/render_fixture.h"

#include <math.h>
#include <stdio.h>

static const struct {
    const char *art;
    float hue;
    Look look;
} hues[] = {{.art = "brick", .hue = 12, .look = LOOK_TEXTURED},
            {.art = "wood", .hue = 28, .look = LOOK_TEXTURED},
            {.art = "slate", .hue = -145, .look = LOOK_TEXTURED},
            {.art = "brick", .hue = 12, .look = LOOK_COLUMNS},
            {.art = "wood", .hue = 28, .look = LOOK_COLUMNS},
            {.art = "slate", .hue = -145, .look = LOOK_COLUMNS}};

START_TEST(dim_walls_keep_their_hue_on_the_stock_palette)
{
    char map[128];
    RenderFixture fixture;
    int first_brightness = 0;
    int brightness = 0;

    snprintf(map, sizeof map, "wall = %s\ngrid\nS.............\n", hues[_i].art);
    render_fixture_open(&fixture, map, hues[_i].look, GLYPHS_HALF, COLOURS_256);
    for (int distance = 1; distance <= 13; distance++) {
        render_fixture_draw_from(&fixture, 14 - distance, 0.5, 0);

        const Palette *palette = &fixture.renderer.palette;
        const Cell *row = grid_row(&fixture.grid, RENDER_FIXTURE_ROWS / 2 - 1);
        const PerceptualColour perceptual =
            palette->perceptual[render_fixture_cell_pixel(row[RENDER_FIXTURE_COLS / 2], 1)];
        ck_assert_float_gt(perceptual.saturation, 0.3F);
        ck_assert_float_lt(fabsf(perceptual.hue - hues[_i].hue), 31);
        brightness = (int)perceptual.brightness;
        first_brightness = distance == 1 ? brightness : first_brightness;
    }
    if (hues[_i].look == LOOK_COLUMNS)
        ck_assert_int_lt(brightness, first_brightness);
    render_fixture_close(&fixture);
}
END_TEST

TEST_SUITE("palette", cases)
{
    ADD_FOR_EACH(cases, dim_walls_keep_their_hue_on_the_stock_palette, hues);
}
