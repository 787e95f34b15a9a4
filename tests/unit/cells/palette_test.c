/* Tests of how colours are matched to the stock palette. */
#include "support/fixture.h"
#include "support/runner.h"
#include "unit/render/render_fixture.h"

#include "cells/ui_colour.h"

#include <math.h>
#include <stdio.h>

static const struct {
    const char *art;
    float hue;
    Look look;
} hues[] = {{.art = "#C85030", .hue = 12, .look = LOOK_TEXTURED},
            {.art = "#B8742C", .hue = 28, .look = LOOK_TEXTURED},
            {.art = "#4C88B8", .hue = -145, .look = LOOK_TEXTURED},
            {.art = "#C85030", .hue = 12, .look = LOOK_COLUMNS},
            {.art = "#B8742C", .hue = 28, .look = LOOK_COLUMNS},
            {.art = "#4C88B8", .hue = -145, .look = LOOK_COLUMNS}};

/* The brighter pixel of the cell above the horizon, since the other may be mortar. */
static PerceptualColour wall_ahead(const RenderFixture *fixture)
{
    const PerceptualColour *colours = fixture->renderer.palette.perceptual;
    const Cell cell =
        grid_row(&fixture->grid, RENDER_FIXTURE_ROWS / 2 - 1)[RENDER_FIXTURE_COLS / 2];

    return colours[colours[cell.fg].brightness > colours[cell.bg].brightness ? cell.fg : cell.bg];
}

START_TEST(walls_keep_their_hue_on_the_stock_palette_until_they_fade_to_grey)
{
    char map[128];
    RenderFixture fixture;
    int first_brightness = 0;
    int brightness = 0;
    int farthest_coloured = 0;

    snprintf(map, sizeof map, "wall = %s\ngrid\nS.............\n", hues[_i].art);
    render_fixture_open(&fixture, map, hues[_i].look, GLYPHS_HALF, COLOURS_256);
    for (int distance = 1; distance <= 13; distance++) {
        render_fixture_draw_from(&fixture, 14 - distance, 0.5, 0);

        const PerceptualColour perceptual = wall_ahead(&fixture);
        if (perceptual.chroma > 0) {
            farthest_coloured = distance;
            ck_assert_float_gt(perceptual.saturation, 0.29F);
            ck_assert_float_lt(fabsf(perceptual.hue - hues[_i].hue), 31);
        }
        brightness = (int)perceptual.brightness;
        first_brightness = distance == 1 ? brightness : first_brightness;
    }
    ck_assert_int_ge(farthest_coloured, 5);
    if (hues[_i].look == LOOK_COLUMNS)
        ck_assert_int_lt(brightness, first_brightness);
    render_fixture_close(&fixture);
}
END_TEST

static Rgb on_stock_palette(const Palette *palette, Rgb colour)
{
    return palette->colours[palette_nearest(palette, colour)];
}

START_TEST(the_stock_palette_shows_text_in_its_exact_colours)
{
    Palette palette;

    palette_init(&palette, COLOURS_256, NULL);
    for (int seat = 0; seat < GAME_MAX_PLAYERS; seat++)
        ck_assert_uint_eq(on_stock_palette(&palette, ui_colour_of_seat(seat)),
                          ui_colour_of_seat(seat));
    ck_assert_uint_eq(on_stock_palette(&palette, UI_COLOUR_PANEL), UI_COLOUR_PANEL);
    ck_assert_uint_eq(on_stock_palette(&palette, UI_COLOUR_FAINT), UI_COLOUR_FAINT);
    ck_assert_uint_eq(on_stock_palette(&palette, RGB_BLACK), RGB_BLACK);
    palette_free(&palette);
}
END_TEST

START_TEST(brick_is_never_pink_or_scarlet_in_any_light)
{
    enum { BRICK = 0xC85A38 };
    Palette palette;

    palette_init(&palette, COLOURS_256, NULL);
    for (int light = 0; light <= RGB_WHOLE * 5 / 4; light++) {
        const Rgb shown = on_stock_palette(&palette, rgb_scale(BRICK, light));
        const PerceptualColour perceptual = perceptual_colour_of(shown);
        const bool is_dark = rgb_max_channel(shown) <= 0x5F;

        ck_assert_msg(is_dark || (perceptual.hue > 20 && perceptual.hue < 40), "%06X", shown);
    }
    palette_free(&palette);
}
END_TEST

START_TEST(faint_tints_and_dark_colours_are_grey)
{
    Palette palette;

    palette_init(&palette, COLOURS_256, NULL);
    ck_assert_uint_eq(on_stock_palette(&palette, 0x8C8098), 0x878787); /* stone */
    ck_assert_uint_eq(on_stock_palette(&palette, 0x481C10), 0x262626); /* mortar */
    ck_assert_uint_eq(on_stock_palette(&palette, 0x203050), 0x303030); /* slate in shadow */
    palette_free(&palette);
}
END_TEST

START_TEST(no_colour_changes_much_in_hue_or_brightness)
{
    enum { STEP = 15, LEVELS = CHANNEL_MAX / STEP + 1 };
    Palette palette;

    palette_init(&palette, COLOURS_256, NULL);
    for (int i = 0; i < LEVELS * LEVELS * LEVELS; i++) {
        const Rgb colour =
            rgb_pack(i / LEVELS / LEVELS * STEP, i / LEVELS % LEVELS * STEP, i % LEVELS * STEP);
        const PerceptualColour wanted = perceptual_colour_of(colour);
        const PerceptualColour shown = palette.perceptual[palette_nearest(&palette, colour)];
        const float hue_error = fabsf(remainderf(shown.hue - wanted.hue, 360));

        ck_assert_msg(shown.chroma == 0 || hue_error < 60, "the hue of %06X", colour);
        ck_assert_msg(fabsf(shown.brightness - wanted.brightness) < 48, "the brightness of %06X",
                      colour);
    }
    palette_free(&palette);
}
END_TEST

TEST_SUITE("palette", cases)
{
    ADD_FOR_EACH(cases, walls_keep_their_hue_on_the_stock_palette_until_they_fade_to_grey, hues);
    tcase_add_test(cases, the_stock_palette_shows_text_in_its_exact_colours);
    tcase_add_test(cases, brick_is_never_pink_or_scarlet_in_any_light);
    tcase_add_test(cases, faint_tints_and_dark_colours_are_grey);
    tcase_add_test(cases, no_colour_changes_much_in_hue_or_brightness);
}
