/* The style that "auto" becomes on each kind of terminal. */
#include "support/runner.h"

#include "config/auto_style.h"
#include "term/probe/charset.h"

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
    {.capabilities = {ALL_COLOURS, .utf8 = true, .has_answered = true, .sextants = true,
                      .octants = true, .truecolour = true, .has_custom_palette = true,
                      .multiplexer = MULTIPLEXER_TMUX},
     .look = LOOK_TEXTURED,
     .glyphs = GLYPHS_OCTANT,
     .colors = COLOURS_TRUECOLOR},
    {.capabilities = {ALL_COLOURS, .utf8 = true, .has_answered = true, .truecolour = true,
                      .has_custom_palette = true},
     .look = LOOK_TEXTURED,
     .glyphs = GLYPHS_HALF,
     .colors = COLOURS_CUSTOM},
    {.capabilities = {ALL_COLOURS, .utf8 = true, .truecolour = true},
     .look = LOOK_TEXTURED,
     .glyphs = GLYPHS_HALF,
     .colors = COLOURS_256},
    {.capabilities =
         {.colours = 8, .pairs = 64, .utf8 = true, .has_answered = true, .has_256_colours = true},
     .look = LOOK_TEXTURED,
     .glyphs = GLYPHS_HALF,
     .colors = COLOURS_256},
    {.capabilities = {.utf8 = true, .has_answered = true, .has_256_colours = true},
     .look = LOOK_SHADE,
     .glyphs = GLYPHS_HALF,
     .colors = COLOURS_NONE},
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
    {.capabilities = {.colours = 0},
     .look = LOOK_ASCII,
     .glyphs = GLYPHS_SPACE,
     .colors = COLOURS_NONE},
};

START_TEST(auto_picks_the_best_that_the_terminal_has)
{
    const Settings settings = settings_default();

    ck_assert(charset_select(true));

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

static const struct {
    Look look;
    BackEnd back_end;
    ColourMode colours;
    bool has_answered, is_direct;
} back_ends[] = {
    {.has_answered = true, .is_direct = true},
    {.has_answered = false},
    {.has_answered = true, .look = LOOK_ASCII},
    {.has_answered = true, .look = LOOK_SHADE},
    {.has_answered = true, .look = LOOK_COLUMNS},
    {.has_answered = true, .look = LOOK_TEXTURED, .colours = COLOURS_16},
    {.has_answered = true, .back_end = BACK_END_CURSES, .colours = COLOURS_TRUECOLOR},
    {.look = LOOK_ASCII, .back_end = BACK_END_DIRECT, .is_direct = true},
    {.look = LOOK_COLUMNS, .colours = COLOURS_TRUECOLOR, .is_direct = true},
};

START_TEST(only_the_textured_look_on_an_ansi_terminal_is_direct_unless_asked)
{
    const Capabilities capabilities = {ALL_COLOURS, .utf8 = true,
                                       .has_answered = back_ends[_i].has_answered};
    Settings settings = settings_default();

    unsetenv("NO_COLOR");
    settings.values[SETTING_LOOK] = (int)back_ends[_i].look;
    settings.values[SETTING_SCREEN] = (int)back_ends[_i].back_end;
    settings.values[SETTING_COLORS] = (int)back_ends[_i].colours;

    const RenderStyle style = auto_style_resolve(&settings, &capabilities);
    ck_assert_int_eq(auto_style_encoding(&settings, &capabilities, style).is_direct,
                     back_ends[_i].is_direct);
    ck_assert(back_ends[_i].is_direct || style.colours != COLOURS_TRUECOLOR);
}
END_TEST

TEST_SUITE("auto_style", cases)
{
    ADD_FOR_EACH(cases, only_the_textured_look_on_an_ansi_terminal_is_direct_unless_asked,
                 back_ends);
    ADD_FOR_EACH(cases, auto_picks_the_best_that_the_terminal_has, terminals);
    tcase_add_test(cases, no_color_is_honoured_unless_colours_are_asked_for);
}
