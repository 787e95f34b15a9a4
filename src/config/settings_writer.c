#include "config/settings_writer.h"

#include "base/safe_file.h"
#include "base/string_append.h"
#include "base/text_file.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

/* A line to write. It replaces each line of the same name, or else goes at the end. */
typedef struct {
    char name[SETTING_TEXT_CAPACITY];
    char value[KEY_LIST_CAPACITY + PLAYER_NAME_CAPACITY];
} Change;

enum { MAX_CHANGES = (int)SETTING_COUNT + ACTION_COUNT + 1 /* for the player's name */ };

typedef struct {
    TextFile old; /* no lines if there is no file yet */
    Change changes[MAX_CHANGES];
    int change_count;
} Edit;

static void add_change(Edit *edit, const char *name, const char *value)
{
    assert(edit->change_count < MAX_CHANGES);

    Change *change = &edit->changes[edit->change_count++];
    string_append(change->name, sizeof change->name, "%s", name);
    string_append(change->value, sizeof change->value, "%s", value);
}

static bool line_has_name(const char *line, const char *name)
{
    const char *start = line + strspn(line, " \t");
    const size_t length = strcspn(start, " \t=");

    return length == strlen(name) && strncasecmp(start, name, length) == 0;
}

/* Leaves the line whole. False, changing nothing, if it is a bad line. */
static bool apply_copy_of_line(Settings *settings, const char *line)
{
    char *copy = file_data_copy(line, strlen(line)).bytes;
    const char *fault = NULL;
    Error ignored;
    const bool applied = settings_apply_line(settings, copy, &fault, &ignored);

    free(copy);
    return applied;
}

/* True if every line of this name gives the action its keys, or, with no line, the defaults do. */
static bool file_states_keys(const TextFile *file, const char *name, const Bindings *bindings,
                             Action action)
{
    Settings stated = settings_default();

    for (int i = 0; i < file->line_count; i++) {
        if (!line_has_name(file->lines[i], name))
            continue;
        if (!apply_copy_of_line(&stated, file->lines[i]) ||
            !bindings_agree_on(&stated.bindings, bindings, action))
            return false;
    }
    return bindings_agree_on(&stated.bindings, bindings, action);
}

/*
 * A line takes its keys from earlier lines and from the defaults, so changing one line can change
 * what others mean. This makes the file state every action's keys exactly. Then no two lines share
 * a key, and their order does not matter.
 */
static void add_key_changes(Edit *edit, const Bindings *before, const Bindings *after)
{
    Settings wanted = settings_default();

    for (int i = 0; i < edit->old.line_count; i++)
        apply_copy_of_line(&wanted, edit->old.lines[i]);
    for (Action action = 0; action < ACTION_COUNT; action++) {
        if (!bindings_agree_on(before, after, action))
            bindings_assign(&wanted.bindings, action, after->keys[action]);
    }
    for (Action action = 0; action < ACTION_COUNT; action++) {
        char name[SETTING_TEXT_CAPACITY] = KEY_LINE_PREFIX;
        char keys[KEY_LIST_CAPACITY];

        string_append(name, sizeof name, "%s", action_name(action));
        bindings_describe(&wanted.bindings, action, keys);
        if (!file_states_keys(&edit->old, name, &wanted.bindings, action))
            add_change(edit, name, keys[0] != '\0' ? keys : NO_KEYS_WORD);
    }
}

static void add_value_changes(Edit *edit, const Settings *before, const Settings *after)
{
    for (Setting setting = 0; setting < SETTING_COUNT; setting++) {
        char value[SETTING_TEXT_CAPACITY];

        if (before->values[setting] == after->values[setting])
            continue;
        setting_format(setting, after->values[setting], value);
        add_change(edit, setting_defs[setting].name, value);
    }
}

static bool any_key_differs(const Bindings *before, const Bindings *after)
{
    for (Action action = 0; action < ACTION_COUNT; action++) {
        if (!bindings_agree_on(before, after, action))
            return true;
    }
    return false;
}

/* The index of the change that replaces this line, or -1. */
static int find_change(const Edit *edit, const char *line)
{
    for (int i = 0; i < edit->change_count; i++) {
        if (line_has_name(line, edit->changes[i].name))
            return i;
    }
    return -1;
}

/* `comment` is "", or begins with the blanks that set it off. */
static void write_change(FILE *stream, const Change *change, const char *comment)
{
    /* A list of keys that ends in '#' gets a comma, or that key would start the comment. */
    const bool ends_in_hash = change->value[strlen(change->value) - 1] == '#';
    const bool needs_comma = ends_in_hash && comment[0] != '\0';

    fprintf(stream, "%s = %s%s%s\n", change->name, change->value, needs_comma ? "," : "", comment);
}

static bool write_edited_file(FILE *stream, const void *context, Error *error)
{
    const Edit *edit = context;
    bool written[MAX_CHANGES] = {false};
    int line_count = edit->old.line_count;

    while (line_count > 0 && edit->old.lines[line_count - 1][0] == '\0')
        line_count--;
    if (line_count == 0)
        fprintf(stream, "version = %d\n", SETTINGS_VERSION);
    for (int i = 0; i < line_count; i++) {
        char *line = edit->old.lines[i];
        const int index = find_change(edit, line);

        if (index < 0) {
            fprintf(stream, "%s\n", line);
            continue;
        }
        write_change(stream, &edit->changes[index], settings_find_comment(line));
        written[index] = true;
    }
    for (int i = 0; i < edit->change_count; i++) {
        if (!written[i])
            write_change(stream, &edit->changes[i], "");
    }
    if (ftell(stream) > (long)MAX_SETTINGS_FILE_MIB * BYTES_PER_MIB)
        return error_set(error, "it would be larger than %d MiB", MAX_SETTINGS_FILE_MIB);
    return true;
}

bool settings_write_changes(const char *path, const Settings *before, const Settings *after,
                            Error *error)
{
    const bool values_differ = memcmp(before->values, after->values, sizeof after->values) != 0;
    const bool keys_differ = any_key_differs(&before->bindings, &after->bindings);
    const bool name_differs = strcmp(before->name.text, after->name.text) != 0;
    Settings trial;
    Edit edit = {0};

    if (path[0] == '\0' || !(values_differ || keys_differ || name_differs))
        return true;
    if (name_differs && !settings_set_name(&trial, after->name.text, error))
        return false;
    if (file_exists(path) && !text_read(&edit.old, path, MAX_SETTINGS_FILE_MIB, error))
        return false;

    add_value_changes(&edit, before, after);
    if (keys_differ)
        add_key_changes(&edit, &before->bindings, &after->bindings);
    if (name_differs)
        add_change(&edit, "name", after->name.text);

    const bool stored = safe_file_write(path, write_edited_file, &edit, error);
    text_free(&edit.old);
    return stored;
}
