/* The player's preferences. Each is both a long option and a line in the settings file. */
#ifndef DIMHALL_APP_SETTINGS_H
#define DIMHALL_APP_SETTINGS_H

#include "app/bindings.h"

enum { SETTINGS_VERSION = 1 };

typedef enum {
    SETTING_LOOK,   /* a Look */
    SETTING_GLYPHS, /* a GlyphSet */
    SETTING_COLORS, /* a ColorMode */
    SETTING_FOV,
    SETTING_COLUMN_WIDTH,
    SETTING_FPS,
    SETTING_MAX_RATE,
    SETTING_MOUSE,
    SETTING_COUNT,
} Setting;

typedef struct {
    const char *name;
    const char *argument; /* as --help shows it */
    const char *help;
    const char *const *words; /* if it takes one of these, its value is the index */
    int low, high, usual;
} SettingSpec;

extern const SettingSpec setting_specs[SETTING_COUNT];

typedef struct {
    int values[SETTING_COUNT];
    Bindings bindings;
} Settings;

Settings settings_default(void);

/* The error names the cause but not the place. */
bool setting_parse(Setting setting, const char *text, int *value, Error *error);

/* Applies a settings file. On failure `settings` may be partly changed. */
bool settings_read(Settings *settings, const char *path, Error *error);

#endif
