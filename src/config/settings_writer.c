#include "config/settings_writer.h"

#include "base/file.h"
#include "base/safe_file.h"
#include "base/text_file.h"

#include <string.h>
#include <strings.h>

typedef struct {
    char name[SETTING_TEXT_CAPACITY];
    char value[KEY_LIST_CAPACITY + PLAYER_NAME_CAPACITY];
} Change;

enum { MAX_CHANGES = SETTING_COUNT + ACTION_COUNT + 1 };

typedef struct {
    TextFile old;
    Change changes[MAX_CHANGES];
    int count;
} Edit;

static void list_changes(Edit *edit, const Settings *before, const Settings *after)
{
    for (Setting i = 0; i < SETTING_COUNT; i++) {
        if (before->values[i] == after->values[i])
            continue;

        Change *change = &edit->changes[edit->count++];
        snprintf(change->name, sizeof change->name, "%s", setting_specs[i].name);
        setting_format(i, after->values[i], change->value);
    }
    for (Action i = 0; i < ACTION_COUNT; i++) {
        if (memcmp(before->bindings.keys[i], after->bindings.keys[i],
                   sizeof after->bindings.keys[i]) == 0)
            continue;

        Change *change = &edit->changes[edit->count++];
        snprintf(change->name, sizeof change->name, "key-%s", action_name(i));
        bindings_describe(&after->bindings, i, MAX_KEYS_PER_ACTION, change->value);
        if (change->value[0] == '\0')
            snprintf(change->value, sizeof change->value, "none");
    }
    if (strcmp(before->name.text, after->name.text) != 0) {
        Change *change = &edit->changes[edit->count++];

        snprintf(change->name, sizeof change->name, "name");
        snprintf(change->value, sizeof change->value, "%s", after->name.text);
    }
}

/* The index of the change to the setting on this line, or -1. */
static int find_change(const Edit *edit, const char *line)
{
    const char *name = line + strspn(line, " \t");
    const size_t length = strcspn(name, " \t=");

    for (int i = 0; i < edit->count; i++) {
        if (strlen(edit->changes[i].name) == length &&
            strncasecmp(name, edit->changes[i].name, length) == 0)
            return i;
    }
    return -1;
}

static void write_edit(FILE *stream, const void *context)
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
        fprintf(stream, "%s = %s%s\n", edit->changes[index].name, edit->changes[index].value,
                settings_find_comment(line));
        written[index] = true;
    }
    for (int i = 0; i < edit->count; i++) {
        if (!written[i])
            fprintf(stream, "%s = %s\n", edit->changes[i].name, edit->changes[i].value);
    }
}

bool settings_write_changes(const char *path, const Settings *before, const Settings *after,
                            Error *error)
{
    Edit edit = {0};

    list_changes(&edit, before, after);
    if (edit.count == 0 || path[0] == '\0')
        return true;
    if (file_exists(path) && !text_read(&edit.old, path, SETTINGS_MAX_MIB, error))
        return false;

    const bool stored = safe_file_write(path, write_edit, &edit, error);
    text_free(&edit.old);
    return stored;
}
