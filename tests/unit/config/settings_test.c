/* Reading the settings file. */
#include "support/fixture.h"
#include "support/runner.h"

#include "config/settings.h"
#include "render/renderer.h"

#include <stdio.h>

static Action action_for(const Settings *settings, Key key, Key symbol)
{
    return bindings_find(&settings->bindings, &(KeyEvent){.key = key, .symbol = symbol});
}

static Settings read_good_file(const char *path)
{
    Settings settings = settings_default();
    Error error;

    ck_assert_msg(settings_read(&settings, path, &error), "%s", error.text);
    return settings;
}

START_TEST(a_file_sets_options_and_keys)
{
    const char *path =
        fixture_write("config", "\xEF\xBB\xBF# Mine\r\nversion = 1\r\n\r\n"
                                "LOOK=Shade\r\n  fov = 80   # wider\r\nmouse = on\r\n"
                                "key-forward = Z, up\r\nkey-strafe-left = q\r\n"
                                "key-map = #\r\nkey-fire = none");
    const Settings settings = read_good_file(path);

    ck_assert_int_eq(settings.values[SETTING_LOOK], LOOK_SHADE);
    ck_assert(settings.values[SETTING_FOV] == 80 && settings.values[SETTING_MOUSE]);
    ck_assert_int_eq(action_for(&settings, 'z', 'z'), ACTION_FORWARD);
    ck_assert_int_eq(action_for(&settings, 'q', 'q'), ACTION_STRAFE_LEFT);
    ck_assert_int_eq(action_for(&settings, '#', '#'), ACTION_MAP);
    ck_assert_int_eq(action_for(&settings, 'w', 'w'), ACTION_NONE);
    ck_assert_int_eq(action_for(&settings, ' ', ' '), ACTION_NONE);
}
END_TEST

START_TEST(a_file_from_before_an_action_keeps_the_key_that_it_now_has_by_default)
{
    const Settings settings = read_good_file(fixture_write("config", "key-quit = x\nkey-use = c"));

    ck_assert_int_eq(action_for(&settings, 'x', 'x'), ACTION_QUIT);
    ck_assert_int_eq(action_for(&settings, 'c', 'c'), ACTION_USE);
}
END_TEST

static const struct {
    const char *text, *message;
} bad_lines[] = {
    {.text = "fov = 80\nfov 80\n", .message = "config:2:1: expected 'name = value'"},
    {.text = "speed = 3", .message = "config:1:1: unknown setting 'speed'"},
    {.text = "fov = wide",
     .message = "config:1:7: fov takes a whole number from 30 to 140, not 'wide'"},
    {.text = "look = \033[2J",
     .message = "config:1:8: look is auto, ascii, shade, columns or textured, not '?[2J'"},
    {.text = "key-use = f13", .message = "config:1:11: 'f13' is not a key"},
    {.text = "key-use =", .message = "config:1:10: name a key"},
    {.text = "key-use = a b c d e", .message = "config:1:11: an action can have 4 keys at most"},
    {.text = "version = 2", .message = "config:1:11: settings version 2 needs a newer dimhall"},
};

START_TEST(a_bad_line_gets_file_line_and_cause)
{
    Settings settings = settings_default();
    Error error;

    ck_assert(!settings_read(&settings, fixture_write("config", bad_lines[_i].text), &error));
    ASSERT_CONTAINS(error.text, bad_lines[_i].message);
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

START_TEST(the_file_that_0_1_0_wrote_opens_whole)
{
    const Settings settings = read_good_file(fixture_released("0.1.0/config"));

    ck_assert_int_eq(settings.values[SETTING_LOOK], LOOK_ASCII);
    ck_assert_int_eq(settings.values[SETTING_FOV], 72);
    ck_assert_int_eq(settings.values[SETTING_FLASHES], false);
    ck_assert_str_eq(settings.name.text, "Zo\xC3\xAB");
    ck_assert_int_eq(action_for(&settings, 'f', 'f'), ACTION_FIRE);
    ck_assert_int_eq(action_for(&settings, ' ', ' '), ACTION_NONE);
}
END_TEST

START_TEST(the_file_that_0_2_0_wrote_opens_whole)
{
    const Settings settings = read_good_file(fixture_released("0.2.0/config"));

    ck_assert_int_eq(settings.values[SETTING_BRIGHTNESS], 120);
    ck_assert_int_eq(settings.values[SETTING_TIME], TIME_STEP);
    ck_assert_int_eq(settings.values[SETTING_WATCHERS], false);
}
END_TEST

static const struct {
    const char *line, *keys;
} hash_lines[] = {
    /* 0.1.0 wrote these and then refused them. */
    {.line = "key-map = # # mine", .keys = "#"},
    {.line = "key-map = #   # mine # too", .keys = "#"},
    {.line = "key-map = # # # bound twice", .keys = "#"},
    /* 0.1.0 read these, and they keep their meaning. */
    {.line = "key-map = #", .keys = "#"},
    {.line = "key-map = #\t# mine", .keys = "#"},
    {.line = "key-map = #, # mine", .keys = "#"},
    {.line = "key-map = #, m # mine", .keys = "#, M"},
    {.line = "key-map = m, #", .keys = "M, #"},
    {.line = "key-map = m, # # mine", .keys = "M"},
    {.line = "key-map = = # # mine", .keys = "="},
    {.line = "sound-command = # # mine", .keys = "Tab"},
};

START_TEST(a_hash_is_told_from_a_comment)
{
    const Settings settings = read_good_file(fixture_write("config", hash_lines[_i].line));
    char keys[KEY_LIST_CAPACITY];

    bindings_describe(&settings.bindings, ACTION_MAP, keys);
    ck_assert_str_eq(keys, hash_lines[_i].keys);
    ck_assert_str_eq(settings.sound_command, "");
}
END_TEST

START_TEST(a_bad_line_changes_nothing_and_spoils_no_other)
{
    const char *path = fixture_write("config", "key-use = w, f13\nname = #1\nfov = 80\n");
    Settings settings = settings_default();
    Error error;

    ck_assert(!settings_read(&settings, path, &error));
    ASSERT_CONTAINS(error.text, "config:1:11: ");
    ck_assert_int_eq(action_for(&settings, 'w', 'w'), ACTION_FORWARD);
    ck_assert_int_eq(action_for(&settings, 'e', 'e'), ACTION_USE);
    ck_assert_str_eq(settings.name.text, "");
    ck_assert_int_eq(settings.values[SETTING_FOV], 80);
}
END_TEST

TEST_SUITE("settings", cases)
{
    tcase_add_test(cases, a_file_sets_options_and_keys);
    tcase_add_test(cases, a_file_from_before_an_action_keeps_the_key_that_it_now_has_by_default);
    ADD_FOR_EACH(cases, a_bad_line_gets_file_line_and_cause, bad_lines);
    tcase_add_test(cases, any_name_that_can_be_typed_is_read_back_as_it_is);
    tcase_add_test(cases, the_file_that_0_1_0_wrote_opens_whole);
    tcase_add_test(cases, the_file_that_0_2_0_wrote_opens_whole);
    ADD_FOR_EACH(cases, a_hash_is_told_from_a_comment, hash_lines);
    tcase_add_test(cases, a_bad_line_changes_nothing_and_spoils_no_other);
}
