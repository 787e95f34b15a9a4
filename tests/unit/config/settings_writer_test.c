/* Whatever the menus change is written so that it reads back equal. */
#include "support/fixture.h"
#include "support/runner.h"

#include "base/memory.h"
#include "base/string_append.h"
#include "config/settings_writer.h"

#include <stdlib.h>

enum { SEED_COUNT = 24, CHANGES_PER_SEED = 30, LINES_PER_FILE = 24, TEXT_CAPACITY = 4096 };

#define PICK(rng, table) ((table)[rng_below(rng, COUNT_OF(table))])

static Settings read_config(void)
{
    Settings settings = settings_default();
    Error error;

    ck_assert_msg(settings_read(&settings, "config", &error), "%s in:\n%s", error.text,
                  fixture_read("config"));
    return settings;
}

static void write_changes(const Settings *before, const Settings *after)
{
    Error error;

    ck_assert_msg(settings_write_changes("config", before, after, &error), "%s", error.text);
}

static void assert_reads_back(const Settings *expected)
{
    const Settings read = read_config();

    ck_assert_mem_eq(read.values, expected->values, sizeof read.values);
    ck_assert_str_eq(read.name.text, expected->name.text);
    ck_assert_str_eq(read.sound_command, expected->sound_command);
    for (Action action = 0; action < ACTION_COUNT; action++)
        ck_assert_msg(bindings_agree_on(&read.bindings, &expected->bindings, action),
                      "%s differs in:\n%s", action_name(action), fixture_read("config"));
}

static const struct {
    const char *before;
    Action action;
    Key key;
    const char *after;
} rebindings[] = {
    {.before = "key-map = m # mine",
     .action = ACTION_MAP,
     .key = '#',
     .after = "key-map = #, # mine\n"},
    {.before = "key-map = m,# # mine",
     .action = ACTION_MAP,
     .key = ',',
     .after = "key-map = Comma, #, # mine\n"},
    {.before = "key-map = # # by 0.1.0",
     .action = ACTION_MAP,
     .key = 'm',
     .after = "key-map = M # by 0.1.0\n"},
    /* Q was taken from quit, and must not go back to it. */
    {.before = "key-map = q",
     .action = ACTION_MAP,
     .key = 'm',
     .after = "key-map = M\nkey-quit = none\n"},
    /* Y was taken from an earlier line, and must not go back to it. */
    {.before = "key-fire = y\nkey-map = y",
     .action = ACTION_MAP,
     .key = 'm',
     .after = "key-fire = none\nkey-map = M\n"},
    /* A line that a later one overrides would still take Y. */
    {.before = "key-fire = k\nkey-map = y\nkey-map = m",
     .action = ACTION_FIRE,
     .key = 'y',
     .after = "key-fire = Y\nkey-map = M\nkey-map = M\n"},
    {.before = "Key-Back=s,down",
     .action = ACTION_MAP,
     .key = 'm',
     .after = "Key-Back=s,down\nkey-map = M\n"},
};

START_TEST(rebinding_edits_the_lines_that_it_must)
{
    fixture_write("config", rebindings[_i].before);

    const Settings before = read_config();
    Settings after = before;
    ck_assert(bindings_replace_first(&after.bindings, rebindings[_i].action, rebindings[_i].key));
    write_changes(&before, &after);
    ck_assert_str_eq(fixture_read("config"), rebindings[_i].after);
    assert_reads_back(&after);
}
END_TEST

START_TEST(two_games_keep_each_others_changes_and_write_no_options)
{
    Settings started = settings_default();
    Settings both = started;

    started.values[SETTING_FOV] = 100; /* as --fov does */

    Settings first = started;
    Settings second = started;
    bindings_replace_first(&first.bindings, ACTION_FIRE, 'f');
    bindings_replace_first(&second.bindings, ACTION_MAP, 'm');
    write_changes(&started, &first);
    write_changes(&started, &second);
    bindings_replace_first(&both.bindings, ACTION_FIRE, 'f');
    bindings_replace_first(&both.bindings, ACTION_MAP, 'm');
    assert_reads_back(&both);
}
END_TEST

START_TEST(what_could_not_be_read_back_is_not_written)
{
    enum { MAX_BYTES = MAX_SETTINGS_FILE_MIB << 20 };
    const Settings before = settings_default();
    Settings after = before;
    char *comment = memset(NEW(char, MAX_BYTES), '#', MAX_BYTES);
    Error error;

    after.name = (PlayerName){.text = "a # b"};
    ck_assert(!settings_write_changes("config", &before, &after, &error));
    ck_assert(!file_exists("config"));

    fixture_write_bytes("config", comment, MAX_BYTES);
    free(comment);
    after.name = player_name_from("Ada");
    ck_assert(!settings_write_changes("config", &before, &after, &error));
    assert_reads_back(&before);
}
END_TEST

/* Mostly one of a few, so that lines and changes often meet. */
static Action random_action(Rng *rng)
{
    static const Action few[] = {ACTION_FORWARD, ACTION_FIRE, ACTION_MAP, ACTION_QUIT};

    return rng_below(rng, 3) > 0 ? PICK(rng, few) : (Action)rng_below(rng, ACTION_COUNT);
}

/* Mostly one that means something to the file's syntax, or that another action has. */
static Key random_key(Rng *rng)
{
    static const Key awkward[] = {'#',       '#',          ',',       '=',     ' ',
                                  'w',       'q',          'f',       KEY_TAB, KEY_RETURN,
                                  KEY_ERASE, KEY_ARROW_UP, KEY_SHIFT, KEY_ALT};

    return rng_below(rng, 3) > 0 ? PICK(rng, awkward) : (Key)rng_below(rng, UINT8_MAX);
}

static PlayerName random_name(Rng *rng)
{
    static const char *const letters[] = {"a",
                                          " ",
                                          "#",
                                          "=",
                                          ",",
                                          "\"",
                                          "\\",
                                          "%",
                                          "\t",
                                          "\xC2\xA0",
                                          "\xC3\xAB",
                                          "\xEF\xBB\xBF",
                                          "\xF0\x9F\x95\xAF"};
    char typed[PLAYER_NAME_CAPACITY] = "";

    for (int left = 1 + rng_below(rng, PLAYER_NAME_MAX_LETTERS); left > 0; left--)
        string_append(typed, sizeof typed, "%s", PICK(rng, letters));
    return player_name_from(typed);
}

static void append_random_key_line(char text[TEXT_CAPACITY], Rng *rng)
{
    static const char *const keys[] = {"#,", "comma", "=", "w", "Q", "f", "up", "Space", "none"};

    string_append(text, TEXT_CAPACITY, "key-%s = ", action_name(random_action(rng)));
    for (int left = 1 + rng_below(rng, MAX_KEYS_PER_ACTION); left > 0; left--)
        string_append(text, TEXT_CAPACITY, "%s%s", PICK(rng, keys), left > 1 ? ", " : "");
}

/* Every line is good, and about half end in a comment with the word "note". */
static void write_random_config(Rng *rng)
{
    static const char *const lines[] = {
        "",           "version = 1",         "FOV=31",       "\tlook = Shade", "name = A b",
        "mouse = on", "sound-command = cat", "# key-map = x"};
    static const char *const comments[] = {" # note", "\t# note = #", "   # # note, # x"};
    static const char *const line_ends[] = {"\n", "\r\n"};
    char text[TEXT_CAPACITY] = "";

    for (int left = rng_below(rng, LINES_PER_FILE); left > 0; left--) {
        if (rng_below(rng, 2) == 0)
            append_random_key_line(text, rng);
        else
            string_append(text, sizeof text, "%s", PICK(rng, lines));
        if (rng_below(rng, 2) == 0)
            string_append(text, sizeof text, "%s", PICK(rng, comments));
        string_append(text, sizeof text, "%s", PICK(rng, line_ends));
    }
    fixture_write("config", text);
}

static int count_comments(void)
{
    int count = 0;

    for (const char *at = fixture_read("config"); (at = strstr(at, "# note")) != NULL; at++)
        count++;
    return count;
}

static void change_as_a_menu_would(Settings *settings, Rng *rng)
{
    enum { RESET_KEYS, RENAME, STEP_UP, STEP_DOWN, CHOICE_COUNT = 12 /* the rest bind a key */ };
    const int choice = rng_below(rng, CHOICE_COUNT);
    const Setting setting = (Setting)rng_below(rng, SETTING_COUNT);
    const Action action = random_action(rng);
    const PlayerName name = random_name(rng);

    if (choice == RESET_KEYS)
        settings->bindings = bindings_default();
    else if (choice == RENAME && name.text[0] != '\0')
        settings->name = name;
    else if (choice == STEP_UP || choice == STEP_DOWN)
        settings->values[setting] =
            setting_step(setting, settings->values[setting], choice == STEP_UP ? 1 : -1);
    else
        bindings_replace_first(&settings->bindings, action, random_key(rng));
}

START_TEST(any_changes_from_the_menus_read_back_equal)
{
    Rng rng = {.state = (uint64_t)_i};

    write_random_config(&rng);

    const int comment_count = count_comments();
    Settings settings = read_config();
    for (int i = 0; i < CHANGES_PER_SEED; i++) {
        const Settings before = settings;

        change_as_a_menu_would(&settings, &rng);
        write_changes(&before, &settings);
        assert_reads_back(&settings);
    }
    ck_assert_int_eq(count_comments(), comment_count);
}
END_TEST

TEST_SUITE("settings_writer", cases)
{
    ADD_FOR_EACH(cases, rebinding_edits_the_lines_that_it_must, rebindings);
    tcase_add_test(cases, two_games_keep_each_others_changes_and_write_no_options);
    tcase_add_test(cases, what_could_not_be_read_back_is_not_written);
    tcase_add_loop_test(cases, any_changes_from_the_menus_read_back_equal, 0, SEED_COUNT);
}
