/* The style that "auto" becomes on each kind of terminal. */
#include "support/runner.h"

#include "config/auto_style.h"

#include <stdlib.h>

#define ALL_COLOURS .colours = 256, .pairs = 65536

static const struct {
    Capabilities capabilities;
    Look look;
    GlyphSet glyphs;
    ColourMode colors;
} terminals[] = {
    {.capabilities = {ALL_COLOURS, .utf8 = true},
     .look = LOOK_TEXTURED,
     .glyphs = GLYPHS_HALF,
     .colors = COLOURS_256},
    {.capabilities = {ALL_COLOURS, .utf8 = true, .has_custom_palette = true, .sextants = true},
     .look = LOOK_TEXTURED,
     .glyphs = GLYPHS_SEXTANT,
     .colors = COLOURS_CUSTOM},
    {.capabilities = {ALL_COLOURS, .utf8 = true, .sextants = true, .multiplexer = MULTIPLEXER_TMUX},
     .look = LOOK_TEXTURED,
     .glyphs = GLYPHS_HALF,
     .colors = COLOURS_256},
    {.capabilities = {ALL_COLOURS, .utf8 = true, .wide_blocks = true},
     .look = LOOK_TEXTURED,
     .glyphs = GLYPHS_SPACE,
     .colors = COLOURS_256},
    {.capabilities = {ALL_COLOURS},
     .look = LOOK_COLUMNS,
     .glyphs = GLYPHS_SPACE,
     .colors = COLOURS_256},
    {.capabilities = {.colours = 256, .pairs = 32767, .utf8 = true},
     .look = LOOK_TEXTURED,
     .glyphs = GLYPHS_HALF,
     .colors = COLOURS_256},
    {.capabilities = {.colours = 256, .pairs = 256, .utf8 = true},
     .look = LOOK_COLUMNS,
     .glyphs = GLYPHS_HALF,
     .colors = COLOURS_16},
    {.capabilities = {.colours = 8, .pairs = 64, .utf8 = true},
     .look = LOOK_COLUMNS,
     .glyphs = GLYPHS_HALF,
     .colors = COLOURS_8},
    {.capabilities = {.utf8 = true},
     .look = LOOK_SHADE,
     .glyphs = GLYPHS_HALF,
     .colors = COLOURS_NONE},
    {.capabilities = {0}, .look = LOOK_ASCII, .glyphs = GLYPHS_SPACE, .colors = COLOURS_NONE},
};

START_TEST(auto_picks_the_best_that_the_terminal_has)
{
    const Settings settings = settings_default();

    unsetenv("NO_COLOR");

    const RenderStyle style = auto_style_resolve(&settings, &terminals[_i].capabilities);
    ck_assert_int_eq(style.look, terminals[_i].look);
    ck_assert_int_eq(style.glyphs, terminals[_i].glyphs);
    ck_assert_int_eq(style.colours, terminals[_i].colors);
}
END_TEST

START_TEST(no_color_is_honoured_unless_colours_are_asked_for)
{
    Settings settings = settings_default();

    setenv("NO_COLOR", "1", true);
    ck_assert_int_eq(auto_style_resolve(&settings, &terminals[0].capabilities).colours,
                     COLOURS_NONE);
    settings.values[SETTING_COLORS] = COLOURS_16;
    ck_assert_int_eq(auto_style_resolve(&settings, &terminals[0].capabilities).colours, COLOURS_16);
}
END_TEST

TEST_SUITE("auto_style", cases)
{
    ADD_FOR_EACH(cases, auto_picks_the_best_that_the_terminal_has, terminals);
    tcase_add_test(cases, no_color_is_honoured_unless_colours_are_asked_for);
}
