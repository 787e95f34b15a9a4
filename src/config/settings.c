#include "config/settings.h"

#include "base/text_file.h"
#include "render/renderer.h"

#include <stdio.h>
#include <string.h>
#include <strings.h>

Settings settings_default(void)
{
    Settings settings = {.bindings = bindings_default()};

    for (Setting setting = 0; setting < SETTING_COUNT; setting++)
        settings.values[setting] = setting_defs[setting].default_value;
    return settings;
}

int settings_value_on_terminal(const Settings *settings, Setting setting, const char *terminal)
{
    const int choice = terminal_choices_get(&settings->terminal_choices, terminal, setting);

    if (choice == NO_CHOICE || settings->is_from_command_line[setting])
        return settings->values[setting];
    return choice;
}

Settings settings_on_terminal(const Settings *settings, const char *terminal)
{
    Settings in_force = *settings;

    for (int i = 0; i < CHOOSABLE_SETTING_COUNT; i++)
        in_force.values[choosable_settings[i]] =
            settings_value_on_terminal(settings, choosable_settings[i], terminal);
    if (settings->trial.is_on) {
        in_force.values[SETTING_GLYPHS] = settings->trial.glyphs;
        in_force.values[SETTING_COLORS] = settings->trial.colours;
        /* A plain look would show neither of them. */
        in_force.values[SETTING_LOOK] = LOOK_AUTO;
    }
    return in_force;
}

bool settings_set_sound_command(Settings *settings, const char *command, Error *error)
{
    if (strlen(command) >= SOUND_COMMAND_CAPACITY)
        return error_set(error, "sound-command is longer than %d bytes",
                         SOUND_COMMAND_CAPACITY - 1);
    snprintf(settings->sound_command, sizeof settings->sound_command, "%s", command);
    return true;
}

bool settings_set_name(Settings *settings, const char *name, Error *error)
{
    const PlayerName cleaned = player_name_from(name);

    if (name[0] == '\0' || strcmp(cleaned.text, name) != 0)
        return error_set(error, "a name is 1 to %d characters of text, without '#', not '%s'",
                         PLAYER_NAME_MAX_LETTERS, name);
    settings->name = cleaned;
    return true;
}

static bool check_version(const char *text, Error *error)
{
    int version = 0;

    if (!text_to_int(text, 1, INT32_MAX, &version))
        return error_set(error, "version takes a whole number, not '%s'", text);
    if (version > SETTINGS_VERSION)
        return error_set(error, "settings version %d needs a newer dimhall", version);
    return true;
}

static bool has_key_prefix(const char *name)
{
    return strncasecmp(name, KEY_LINE_PREFIX, strlen(KEY_LINE_PREFIX)) == 0;
}

static char *skip_blanks_backwards(const char *line, char *at)
{
    while (at > line && (at[-1] == ' ' || at[-1] == '\t'))
        at--;
    return at;
}

/*
 * True for the first '#' in "key-map = # # comment", which version 0.1.0 wrote when that key was
 * bound. Taken for a comment it would leave the line with no value, so it can only be the key.
 */
static bool is_only_key_before_comment(char *line, char *mark)
{
    const char *equals = strchr(line, '=');
    const bool begins_value = equals != NULL && equals + 1 == skip_blanks_backwards(line, mark);
    const bool precedes_comment = strncmp(text_skip_blanks(mark + 1), "# ", strlen("# ")) == 0;

    return has_key_prefix(text_skip_blanks(line)) && begins_value && precedes_comment;
}

/*
 * A comment starts at a '#' that is first on its line, or that has a blank before it and a space
 * after it. Any other '#' is part of a value, so that it can name a key.
 */
char *settings_find_comment(char *line)
{
    for (char *mark = strchr(line, '#'); mark != NULL; mark = strchr(mark + 1, '#')) {
        char *blanks = skip_blanks_backwards(line, mark);
        const bool is_first = blanks == line;
        const bool stands_alone = blanks < mark && mark[1] == ' ';

        if (is_first || (stands_alone && !is_only_key_before_comment(line, mark)))
            return blanks;
    }
    return line + strlen(line);
}

bool settings_apply_line(Settings *settings, char *line, const char **fault, Error *error)
{
    char *name = NULL;
    char *value = NULL;

    *settings_find_comment(line) = '\0';
    *fault = text_skip_blanks(line);
    if (**fault == '\0')
        return true;
    if (!text_split_setting(line, &name, &value))
        return error_set(error, "expected 'name = value', or '#' before a comment");

    *fault = value;
    if (strcasecmp(name, "version") == 0)
        return check_version(value, error);
    if (strcasecmp(name, "name") == 0)
        return settings_set_name(settings, value, error);
    if (strcasecmp(name, "sound-command") == 0)
        return settings_set_sound_command(settings, value, error);
    for (Setting setting = 0; setting < SETTING_COUNT; setting++) {
        if (strcasecmp(name, setting_defs[setting].name) == 0)
            return setting_parse(setting, value, &settings->values[setting], error);
    }
    for (Action action = 0; action < ACTION_COUNT && has_key_prefix(name); action++) {
        if (strcasecmp(name + strlen(KEY_LINE_PREFIX), action_name(action)) == 0)
            return bindings_parse(&settings->bindings, action, value, error);
    }
    *fault = name;
    return error_set(error, "unknown setting '%s'; dimhall(6) lists them", name);
}

bool settings_read(Settings *settings, const char *path, Error *error)
{
    TextFile text;
    bool all_good = true;

    if (!text_read(&text, path, MAX_SETTINGS_FILE_MIB, error))
        return false;
    for (int i = 0; i < text.line_count; i++) {
        const char *fault = NULL;
        Error cause;

        if (settings_apply_line(settings, text.lines[i], &fault, &cause))
            continue;
        if (all_good)
            error_at(error, text_location(&text, i, fault), "%s", cause.text);
        all_good = false;
    }
    text_free(&text);
    return all_good;
}
