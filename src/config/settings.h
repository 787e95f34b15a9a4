/* All of a player's preferences, and reading them from the settings file. */
#ifndef DIMHALL_CONFIG_SETTINGS_H
#define DIMHALL_CONFIG_SETTINGS_H

#include "base/player_name.h"
#include "config/setting_table.h"
#include "config/terminal_choices.h"
#include "input/bindings.h"

enum {
    SETTINGS_VERSION = 1, /* of the file's format */
    MAX_SETTINGS_FILE_MIB = 1,
    SOUND_COMMAND_CAPACITY = 1024
};

/* In the file, this and an action's name make the name of the line that lists its keys. */
#define KEY_LINE_PREFIX "key-"

/* What the test card is trying out. It is never stored. */
typedef struct {
    bool is_on;
    int glyphs, colours; /* values of SETTING_GLYPHS and SETTING_COLORS */
} StyleTrial;

typedef struct {
    int values[SETTING_COUNT]; /* from the command line, or else the file */
    bool is_from_command_line[SETTING_COUNT];
    TerminalChoices terminal_choices;
    StyleTrial trial;
    Bindings bindings;
    char sound_command[SOUND_COMMAND_CAPACITY]; /* "" to try the stock player programs */
    PlayerName name;
} Settings;

/* The name is empty: the caller chooses one. */
Settings settings_default(void);

/* The command line counts first, then what was chosen for the named terminal, then the file. */
int settings_value_on_terminal(const Settings *settings, Setting setting, const char *terminal);

/* A copy whose `values` are those in force on the terminal so named. A trial comes before all. */
Settings settings_on_terminal(const Settings *settings, const char *terminal);

/* Fails, changing nothing, if the command is too long. */
bool settings_set_sound_command(Settings *settings, const char *command, Error *error);

/* Fails, changing nothing, if the name is empty or player_name_from would alter it. */
bool settings_set_name(Settings *settings, const char *name, Error *error);

/* Where the comment in a line of the file begins, with the blanks before it; or the line's end. */
char *settings_find_comment(char *line);

/*
 * Applies one line of the file, which it cuts up in place. On failure `settings` is unchanged, the
 * error names the cause but no file, and `*fault` points at the part of the line that is wrong.
 */
bool settings_apply_line(Settings *settings, char *line, const char **fault, Error *error);

/*
 * Fails if the file is unreadable or has a bad line, and then the error is about the first such
 * line. Every good line is applied even so.
 */
bool settings_read(Settings *settings, const char *path, Error *error);

#endif
