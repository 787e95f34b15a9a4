/* The player's preferences. Each is both a long option and a line in the settings file. */
#ifndef DIMHALL_CONFIG_SETTINGS_H
#define DIMHALL_CONFIG_SETTINGS_H

#include "base/player_name.h"
#include "input/bindings.h"

enum {
    SETTINGS_VERSION = 1,
    SETTINGS_MAX_MIB = 1,
    SETTING_TEXT_CAPACITY = 32,
    SOUND_COMMAND_CAPACITY = 1024
};

typedef enum { SOUND_MODE_AUTO, SOUND_MODE_OFF, SOUND_MODE_ON } SoundMode;

typedef enum {
    SETTING_LOOK,   /* a Look */
    SETTING_GLYPHS, /* a GlyphSet */
    SETTING_COLORS, /* a ColorMode */
    SETTING_FOV,
    SETTING_COLUMN_WIDTH,
    SETTING_FPS,
    SETTING_MAX_RATE,
    SETTING_MOUSE, /* from here on, the option alone means "on" */
    SETTING_FLASHES,
    SETTING_SOUND, /* a SoundMode */
    SETTING_BELL,
    SETTING_COUNT,
} Setting;

typedef struct {
    const char *name;
    const char *argument; /* as --help shows it */
    const char *help;
    const char *const *words; /* if it takes one of these, its value is the index */
    int low, high, default_value;
    const char *label; /* in the menu, if it is there */
} SettingSpec;

extern const SettingSpec setting_specs[SETTING_COUNT];

typedef struct {
    int values[SETTING_COUNT];
    Bindings bindings;
    char sound_command[SOUND_COMMAND_CAPACITY]; /* "" for the usual players */
    PlayerName name;
} Settings;

Settings settings_default(void);

/* The error names the cause but not the place. */
bool setting_parse(Setting setting, const char *text, int *value, Error *error);

/* As it would be written in the file. */
void setting_format(Setting setting, int value, char text[SETTING_TEXT_CAPACITY]);

/* The next value in the direction of `step`, which is 1 or -1. It wraps round. */
int setting_step(Setting setting, int value, int step);

bool settings_set_sound_command(Settings *settings, const char *command, Error *error);

/* Fails if it would have to be changed to be shown. */
bool settings_set_name(Settings *settings, const char *name, Error *error);

/* The comment in a line of the file, with the blanks before it; or the line's end. */
char *settings_find_comment(char *line);

/* Applies a settings file. On failure `settings` may be partly changed. */
bool settings_read(Settings *settings, const char *path, Error *error);

#endif
