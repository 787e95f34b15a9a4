#include "config/settings.h"

#include "base/text_file.h"
#include "render/renderer.h"

#include <stdio.h>
#include <string.h>
#include <strings.h>

static const char *const switch_names[] = {"off", "on", NULL};
static const char *const sound_mode_names[] = {"auto", "off", "on", NULL};

const SettingSpec setting_specs[SETTING_COUNT] = {
    [SETTING_LOOK] = {"look", "LOOK", "auto, ascii, shade, columns or textured", look_names,
                      .label = "Look"},
    [SETTING_GLYPHS] = {"glyphs", "SET", "auto, space, half, quadrant or sextant", glyph_set_names,
                        .label = "Glyphs"},
    [SETTING_COLORS] = {"colors", "MODE", "auto, none, 8, 16, 256 or custom", color_mode_names},
    [SETTING_FOV] = {"fov", "DEG", "field of view", NULL, 30, 140, 66, "Field of view"},
    [SETTING_COLUMN_WIDTH] = {"column-width", "N", "one ray per N columns", NULL, 1, 32, 1},
    [SETTING_FPS] = {"fps", "N", "at most N frames a second", NULL, 1, 1000, 50},
    [SETTING_MAX_RATE] = {"max-rate", "KBIT", "at most KBIT kbit/s; 0 finds the link's rate", NULL,
                          0, 1000000, 0},
    [SETTING_MOUSE] = {"mouse", "on|off", "drag to turn, click to fire", switch_names,
                       .label = "Mouse"},
    [SETTING_FLASHES] = {"flashes", "on|off", "muzzle flashes, and the tint of a wound",
                         switch_names, .default_value = 1, .label = "Flashes"},
    [SETTING_SOUND] = {"sound", "MODE", "auto, off or on", sound_mode_names, .label = "Sound"},
    [SETTING_BELL] = {"bell", "on|off", "ring the terminal's bell at danger", switch_names,
                      .label = "Bell"},
};

Settings settings_default(void)
{
    Settings settings = {.bindings = bindings_default()};

    for (int i = 0; i < SETTING_COUNT; i++)
        settings.values[i] = setting_specs[i].default_value;
    return settings;
}

bool setting_parse(Setting setting, const char *text, int *value, Error *error)
{
    const SettingSpec *spec = &setting_specs[setting];

    if (spec->words == NULL)
        return text_to_int(text, spec->low, spec->high, value) ||
               error_set(error, "%s takes a whole number from %d to %d, not '%s'", spec->name,
                         spec->low, spec->high, text);

    const int index = text_find_word(text, spec->words);
    if (index < 0)
        return error_set(error, "%s is %s, not '%s'", spec->name,
                         spec->words == switch_names ? "on or off" : spec->help, text);
    *value = index;
    return true;
}

void setting_format(Setting setting, int value, char text[SETTING_TEXT_CAPACITY])
{
    if (setting_specs[setting].words != NULL)
        snprintf(text, SETTING_TEXT_CAPACITY, "%s", setting_specs[setting].words[value]);
    else
        snprintf(text, SETTING_TEXT_CAPACITY, "%d", value);
}

int setting_step(Setting setting, int value, int step)
{
    enum { NUMBER_STEP = 6 };
    const SettingSpec *spec = &setting_specs[setting];
    const int next = value + step * (spec->words != NULL ? 1 : NUMBER_STEP);
    int high = spec->high;

    while (spec->words != NULL && spec->words[high + 1] != NULL)
        high++;
    if (next < spec->low)
        return high;
    return next > high ? spec->low : next;
}

bool settings_set_sound_command(Settings *settings, const char *command, Error *error)
{
    return snprintf(settings->sound_command, sizeof settings->sound_command, "%s", command) <
               SOUND_COMMAND_CAPACITY ||
           error_set(error, "sound-command is longer than %d bytes", SOUND_COMMAND_CAPACITY - 1);
}

static bool check_version(const char *text, Error *error)
{
    int version = 0;

    if (!text_to_int(text, 1, INT32_MAX, &version))
        return error_set(error, "version takes a whole number, not '%s'", text);
    return version <= SETTINGS_VERSION ||
           error_set(error, "settings version %d needs a newer dimhall", version);
}

bool settings_set_name(Settings *settings, const char *name, Error *error)
{
    settings->name = player_name_from(name);
    return (name[0] != '\0' && strcmp(settings->name.text, name) == 0) ||
           error_set(error, "a name is 1 to %d characters of text, without '#', not '%s'",
                     PLAYER_NAME_MAX_LETTERS, name);
}

typedef enum { APPLIED, BAD_NAME, BAD_VALUE } Verdict;

static Verdict apply(Settings *settings, const char *name, char *value, Error *error)
{
    static const char key_prefix[] = "key-";
    const bool names_key = strncasecmp(name, key_prefix, strlen(key_prefix)) == 0;

    if (strcasecmp(name, "version") == 0)
        return check_version(value, error) ? APPLIED : BAD_VALUE;
    if (strcasecmp(name, "name") == 0)
        return settings_set_name(settings, value, error) ? APPLIED : BAD_VALUE;
    if (strcasecmp(name, "sound-command") == 0)
        return settings_set_sound_command(settings, value, error) ? APPLIED : BAD_VALUE;
    for (Setting i = 0; i < SETTING_COUNT; i++) {
        if (strcasecmp(name, setting_specs[i].name) == 0)
            return setting_parse(i, value, &settings->values[i], error) ? APPLIED : BAD_VALUE;
    }
    for (Action i = 0; i < ACTION_COUNT && names_key; i++) {
        if (strcasecmp(name + strlen(key_prefix), action_name(i)) == 0)
            return bindings_set(&settings->bindings, i, value, error) ? APPLIED : BAD_VALUE;
    }
    error_set(error, "unknown setting '%s'; dimhall(6) lists them", name);
    return BAD_NAME;
}

/* A '#' with blanks on both sides starts a comment, so '#' can still be named as a key. */
char *settings_find_comment(char *line)
{
    for (char *mark = strchr(line, '#'); mark != NULL; mark = strchr(mark + 1, '#')) {
        char *end = mark;

        while (end > line && (end[-1] == ' ' || end[-1] == '\t'))
            end--;
        if (end == line || (end < mark && mark[1] == ' '))
            return end;
    }
    return line + strlen(line);
}

static bool read_line(Settings *settings, const TextFile *text, int index, Error *error)
{
    char *line = text_skip_blanks(text->lines[index]);
    char *name = NULL;
    char *value = NULL;

    *settings_find_comment(line) = '\0';
    if (*line == '\0')
        return true;
    if (!text_split_setting(line, &name, &value))
        return error_at(error, text_location(text, index, line),
                        "expected 'name = value', or '#' before a comment");

    const Verdict verdict = apply(settings, name, value, error);
    return verdict == APPLIED ||
           error_at(error, text_location(text, index, verdict == BAD_NAME ? name : value), "%s",
                    error->text);
}

bool settings_read(Settings *settings, const char *path, Error *error)
{
    TextFile text;
    bool read = true;

    if (!text_read(&text, path, SETTINGS_MAX_MIB, error))
        return false;
    for (int i = 0; i < text.line_count && read; i++)
        read = read_line(settings, &text, i, error);
    text_free(&text);
    return read;
}
