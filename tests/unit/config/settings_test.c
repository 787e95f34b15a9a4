#include "support/fixture.h"
#include "support/runner.h"

#include "config/auto_style.h"

#include <stdio.h>
#include <stdlib.h>

static Action action_for(const Settings *settings, Key key, Key symbol)
{
    return bindings_find(&settings->bindings, &(KeyEvent){key, symbol, KEY_PRESSED, 0});
}

START_TEST(a_file_sets_options_and_keys)
{
    const char *path =
        fixture_write("config", "\xEF\xBB\xBF# Mine\r\nversion = 1\r\n\r\n"
                                "LOOK=Shade\r\n  fov = 80   # wider\r\nmouse = on\r\n"
                                "key-forward = Z, up\r\nkey-strafe-left = q\r\n"
                                "key-map = #\r\nkey-fire = none");
    Settings settings = settings_default();
    Error error;

    ck_assert_msg(settings_read(&settings, path, &error), "%s", error.text);
    ck_assert_int_eq(settings.values[SETTING_LOOK], LOOK_SHADE);
    ck_assert(settings.values[SETTING_FOV] == 80 && settings.values[SETTING_MOUSE]);
    ck_assert_int_eq(action_for(&settings, 'z', 'z'), ACTION_FORWARD);
    ck_assert_int_eq(action_for(&settings, 'q', 'q'), ACTION_STRAFE_LEFT);
    ck_assert_int_eq(action_for(&settings, '#', '#'), ACTION_MAP);
    ck_assert_int_eq(action_for(&settings, 'w', 'w'), ACTION_NONE);
    ck_assert_int_eq(action_for(&settings, ' ', ' '), ACTION_NONE);
}
END_TEST

static const struct {
    const char *text, *message;
} bad_lines[] = {
    {"fov = 80\nfov 80\n", "config:2:1: expected 'name = value'"},
    {"speed = 3", "config:1:1: unknown setting 'speed'"},
    {"fov = wide", "config:1:7: fov takes a whole number from 30 to 140, not 'wide'"},
    {"look = \033[2J", "config:1:8: look is auto, ascii, shade, columns or textured, not '?[2J'"},
    {"key-use = f13", "config:1:11: 'f13' is not a key"},
    {"key-use =", "config:1:10: name a key"},
    {"key-use = a b c d e", "config:1:11: an action can have 4 keys at most"},
    {"version = 2", "config:1:11: settings version 2 needs a newer dimhall"},
};

START_TEST(a_bad_line_gets_file_line_and_cause)
{
    Settings settings = settings_default();
    Error error;

    ck_assert(!settings_read(&settings, fixture_write("config", bad_lines[_i].text), &error));
    ASSERT_CONTAINS(error.text, bad_lines[_i].message);
}
END_TEST

START_TEST(movement_goes_by_position_and_commands_also_by_symbol)
{
    const Settings settings = settings_default();

    ck_assert_int_eq(action_for(&settings, 'w', 'z'), ACTION_FORWARD);
    ck_assert_int_eq(action_for(&settings, 'z', 'w'), ACTION_NONE);
    ck_assert_int_eq(action_for(&settings, 'm', '?'), ACTION_HELP);
}
END_TEST

#define RICH .colours = 256, .pairs = 65536

static const struct {
    Capabilities capabilities;
    Look look;
    GlyphSet glyphs;
    ColorMode colors;
} terminals[] = {
    {{RICH, .utf8 = true}, LOOK_TEXTURED, GLYPHS_HALF, COLORS_256},
    {{RICH, .utf8 = true, .recolours = true, .sextants = true},
     LOOK_TEXTURED,
     GLYPHS_SEXTANT,
     COLORS_CUSTOM},
    {{RICH, .utf8 = true, .sextants = true, .multiplexer = MULTIPLEXER_TMUX},
     LOOK_TEXTURED,
     GLYPHS_HALF,
     COLORS_256},
    {{RICH, .utf8 = true, .wide_blocks = true}, LOOK_TEXTURED, GLYPHS_SPACE, COLORS_256},
    {{RICH}, LOOK_COLUMNS, GLYPHS_SPACE, COLORS_256},
    {{.colours = 256, .pairs = 32767, .utf8 = true}, LOOK_TEXTURED, GLYPHS_HALF, COLORS_256},
    {{.colours = 256, .pairs = 256, .utf8 = true}, LOOK_COLUMNS, GLYPHS_HALF, COLORS_16},
    {{.colours = 8, .pairs = 64, .utf8 = true}, LOOK_COLUMNS, GLYPHS_HALF, COLORS_8},
    {{.utf8 = true}, LOOK_SHADE, GLYPHS_HALF, COLORS_NONE},
    {{0}, LOOK_ASCII, GLYPHS_SPACE, COLORS_NONE},
};

START_TEST(auto_picks_the_best_that_the_terminal_has)
{
    const Settings settings = settings_default();

    unsetenv("NO_COLOR");

    const Style style = style_resolve(&settings, &terminals[_i].capabilities);
    ck_assert_int_eq(style.look, terminals[_i].look);
    ck_assert_int_eq(style.glyphs, terminals[_i].glyphs);
    ck_assert_int_eq(style.colors, terminals[_i].colors);
}
END_TEST

START_TEST(no_color_is_honoured_unless_colours_are_asked_for)
{
    Settings settings = settings_default();

    setenv("NO_COLOR", "1", true);
    ck_assert_int_eq(style_resolve(&settings, &terminals[0].capabilities).colors, COLORS_NONE);
    settings.values[SETTING_COLORS] = COLORS_16;
    ck_assert_int_eq(style_resolve(&settings, &terminals[0].capabilities).colors, COLORS_16);
}
END_TEST

START_TEST(any_name_that_can_be_typed_is_read_back_as_it_is)
{
    static const char *const typed[] = {"\xC2\xA0", " a # b ", "=", "x\xC2\xA0y", "\xD0\x96"};
    char line[PLAYER_NAME_CAPACITY + sizeof "name = "];
    Settings settings = settings_default();
    Error error;

    for (int i = 0; i < COUNT_OF(typed); i++) {
        const PlayerName name = player_name_from(typed[i]);

        snprintf(line, sizeof line, "name = %s", name.text);
        ck_assert_msg(settings_read(&settings, fixture_write("config", line), &error), "%s",
                      error.text);
        ck_assert_str_eq(settings.name.text, name.text);
    }
}
END_TEST

TEST_SUITE("settings", cases)
{
    tcase_add_test(cases, any_name_that_can_be_typed_is_read_back_as_it_is);
    tcase_add_test(cases, a_file_sets_options_and_keys);
    ADD_FOR_EACH(cases, a_bad_line_gets_file_line_and_cause, bad_lines);
    tcase_add_test(cases, movement_goes_by_position_and_commands_also_by_symbol);
    ADD_FOR_EACH(cases, auto_picks_the_best_that_the_terminal_has, terminals);
    tcase_add_test(cases, no_color_is_honoured_unless_colours_are_asked_for);
}
