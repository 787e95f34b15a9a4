/* The table of settings. Each row gives a long option, a line of the file and a menu entry. */
#ifndef DIMHALL_CONFIG_SETTING_TABLE_H
#define DIMHALL_CONFIG_SETTING_TABLE_H

#include "base/error.h"

enum { SETTING_TEXT_CAPACITY = 32 };

typedef enum { SOUND_MODE_AUTO, SOUND_MODE_OFF, SOUND_MODE_ON } SoundMode;

typedef enum { TIME_REAL, TIME_STEP } TimeMode;

typedef enum { BACK_END_AUTO, BACK_END_CURSES, BACK_END_DIRECT } BackEnd;

/* --help and the menu list them in this order. */
typedef enum {
    SETTING_LOOK,   /* a Look */
    SETTING_GLYPHS, /* a GlyphSet */
    SETTING_COLORS, /* a ColourMode */
    SETTING_SCREEN, /* a BackEnd */
    SETTING_FOV,
    SETTING_BRIGHTNESS, /* in percent */
    SETTING_COLUMN_WIDTH,
    SETTING_FPS,
    SETTING_MAX_RATE,
    SETTING_TIME, /* a TimeMode */
    SETTING_MOUSE,
    SETTING_MOUSE_SPEED,
    SETTING_SWAY,
    SETTING_TILT,
    SETTING_FLASHES,
    SETTING_SOUND, /* a SoundMode */
    SETTING_BELL,
    SETTING_WATCHERS,
    SETTING_COUNT,
} Setting;

/* A setting takes either one of `words`, whose index is then its value, or a whole number. */
typedef struct {
    const char *name;         /* of the option, and in the file */
    const char *argument;     /* as --help shows it */
    const char *help;         /* the rest of its line in --help */
    const char *label;        /* in the menu; NULL if it is not there */
    const char *const *words; /* ends with NULL; NULL for a number */
    const char *implied_word; /* what the option means with no value; NULL if it needs one */
    int min, max;             /* of a number */
    int menu_step;            /* by how much the menu changes a number; 0 counts as 1 */
    int default_value;
} SettingDef;

extern const SettingDef setting_defs[SETTING_COUNT];

/* On failure `value` is unchanged, and the error names the cause but no file. */
bool setting_parse(Setting setting, const char *text, int *value, Error *error);

/* Spells a valid value as setting_parse reads it. */
void setting_format(Setting setting, int value, char text[SETTING_TEXT_CAPACITY]);

/* The menu's next value in `direction`, which is 1 or -1. It wraps round at either end. */
int setting_step(Setting setting, int value, int direction);

#endif
