#include "config/setting_table.h"

#include "base/text_file.h"
#include "render/renderer.h"

#include <assert.h>
#include <stdio.h>

static const char *const switch_names[] = {[false] = "off", [true] = "on", NULL};
static const char *const sound_mode_names[] = {
    [SOUND_MODE_AUTO] = "auto", [SOUND_MODE_OFF] = "off", [SOUND_MODE_ON] = "on", NULL};

static const char *const time_mode_names[] = {[TIME_REAL] = "real", [TIME_STEP] = "step", NULL};

static const char *const back_end_names[] = {
    [BACK_END_AUTO] = "auto", [BACK_END_CURSES] = "curses", [BACK_END_DIRECT] = "direct", NULL};

#define ON_OR_OFF .argument = "on|off", .words = switch_names, .implied_word = "on"

const SettingDef setting_defs[SETTING_COUNT] = {
    [SETTING_LOOK] = {.name = "look",
                      .argument = "LOOK",
                      .help = "auto, ascii, shade, columns or textured",
                      .label = "Look",
                      .words = look_names},
    [SETTING_GLYPHS] = {.name = "glyphs",
                        .argument = "SET",
                        .help = "auto, space, half, quadrant, sextant or octant",
                        .label = "Glyphs",
                        .words = glyph_set_names},
    [SETTING_COLORS] = {.name = "colors",
                        .argument = "MODE",
                        .help = "auto, none, 8, 16, 256, custom or truecolor",
                        .words = colour_mode_names},
    [SETTING_SCREEN] = {.name = "screen",
                        .argument = "MODE",
                        .help = "auto, curses or direct",
                        .words = back_end_names},
    [SETTING_FOV] = {.name = "fov",
                     .argument = "DEG",
                     .help = "field of view",
                     .label = "Field of view",
                     .min = 30,
                     .max = 140,
                     .menu_step = 6,
                     .default_value = 66},
    [SETTING_BRIGHTNESS] = {.name = "brightness",
                            .argument = "PERCENT",
                            .help = "above 100 lifts the shadows",
                            .label = "Brightness",
                            .min = 50,
                            .max = 200,
                            .menu_step = 10,
                            .default_value = BRIGHTNESS_NORMAL},
    [SETTING_COLUMN_WIDTH] = {.name = "column-width",
                              .argument = "N",
                              .help = "one ray per N columns",
                              .min = 1,
                              .max = 32,
                              .default_value = 1},
    [SETTING_FPS] = {.name = "fps",
                     .argument = "N",
                     .help = "at most N frames a second",
                     .min = 1,
                     .max = 1000,
                     .default_value = 50},
    [SETTING_MAX_RATE] = {.name = "max-rate",
                          .argument = "KBIT",
                          .help = "at most KBIT kbit/s; 0 finds the link's rate",
                          .min = 0,
                          .max = 1000000},
    [SETTING_TIME] = {.name = "time",
                      .argument = "real|step",
                      .help = "with step, time passes only while you act",
                      .label = "Time",
                      .words = time_mode_names},
    [SETTING_MOUSE] = {.name = "mouse",
                       .help = "move it to turn, press to fire",
                       .label = "Mouse",
                       ON_OR_OFF},
    [SETTING_MOUSE_SPEED] = {.name = "mouse-speed",
                             .argument = "N",
                             .help = "how fast the mouse turns, from 1 to 10",
                             .label = "Mouse speed",
                             .min = 1,
                             .max = 10,
                             .default_value = 5},
    [SETTING_SWAY] = {.name = "sway",
                      .help = "the weapon sways and bobs as you walk",
                      .label = "Sway and bob",
                      ON_OR_OFF,
                      .default_value = true},
    [SETTING_TILT] = {.name = "tilt",
                      .help = "the horizon follows stairs, halls and targets",
                      .label = "Tilt the view",
                      ON_OR_OFF,
                      .default_value = true},
    [SETTING_FLASHES] = {.name = "flashes",
                         .help = "muzzle flashes, and the tint of a wound",
                         .label = "Flashes",
                         ON_OR_OFF,
                         .default_value = true},
    [SETTING_SOUND] = {.name = "sound",
                       .argument = "MODE",
                       .help = "auto, off or on",
                       .label = "Sound",
                       .words = sound_mode_names,
                       .implied_word = "on"},
    [SETTING_BELL] = {.name = "bell",
                      .help = "ring the terminal's bell at danger",
                      .label = "Bell",
                      ON_OR_OFF},
    [SETTING_WATCHERS] = {.name = "watchers",
                          .help = "let others on this account or host watch",
                          .label = "Watchers",
                          ON_OR_OFF,
                          .default_value = true},
};

static int max_value(const SettingDef *def)
{
    int last = 0;

    if (def->words == NULL)
        return def->max;
    while (def->words[last + 1] != NULL)
        last++;
    return last;
}

static bool refuse_word(const SettingDef *def, const char *text, Error *error)
{
    char choices[ERROR_CAPACITY];

    if (def->words == switch_names)
        return error_set(error, "%s is on or off, not '%s'", def->name, text);
    text_list_words(def->words, choices);
    return error_set(error, "%s is %s, not '%s'", def->name, choices, text);
}

bool setting_parse(Setting setting, const char *text, int *value, Error *error)
{
    const SettingDef *def = &setting_defs[setting];

    if (def->words == NULL) {
        if (!text_to_int(text, def->min, def->max, value))
            return error_set(error, "%s takes a whole number from %d to %d, not '%s'", def->name,
                             def->min, def->max, text);
        return true;
    }

    const int index = text_find_word(text, def->words);
    if (index < 0)
        return refuse_word(def, text, error);
    *value = index;
    return true;
}

void setting_format(Setting setting, int value, char text[SETTING_TEXT_CAPACITY])
{
    const SettingDef *def = &setting_defs[setting];

    assert(value >= def->min && value <= max_value(def));
    if (def->words != NULL)
        snprintf(text, SETTING_TEXT_CAPACITY, "%s", def->words[value]);
    else
        snprintf(text, SETTING_TEXT_CAPACITY, "%d", value);
}

int setting_step(Setting setting, int value, int direction)
{
    const SettingDef *def = &setting_defs[setting];
    const int next = value + direction * int_max(def->menu_step, 1);

    assert(direction == 1 || direction == -1);
    if (next < def->min)
        return max_value(def);
    return next > max_value(def) ? def->min : next;
}
