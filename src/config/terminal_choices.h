/* The glyphs and colours that the player has picked by eye, each for one terminal. */
#ifndef DIMHALL_CONFIG_TERMINAL_CHOICES_H
#define DIMHALL_CONFIG_TERMINAL_CHOICES_H

#include "config/setting_table.h"
#include "term/probe/capabilities.h"

enum { NO_CHOICE = -1, MAX_TERMINAL_CHOICES = 64, CHOOSABLE_SETTING_COUNT = 2 };

/* The settings that can be chosen for a terminal. */
extern const Setting choosable_settings[CHOOSABLE_SETTING_COUNT];

/* A terminal's name in a form that is safe in a line of a file. Letter case does not matter. */
typedef struct {
    char text[TERMINAL_NAME_CAPACITY];
} TerminalKey;

typedef struct {
    TerminalKey terminal;
    Setting setting; /* one of choosable_settings */
    int value;       /* or NO_CHOICE, to forget one */
} TerminalChoice;

/* Starts zeroed. */
typedef struct {
    TerminalChoice items[MAX_TERMINAL_CHOICES]; /* oldest first; none is NO_CHOICE */
    int count;
} TerminalChoices;

/* `name` may have any bytes, and any length. The key is printable ASCII, and not empty. */
TerminalKey terminal_key_from(const char *name);

/* True if two choices are about the same setting of the same terminal. */
bool terminal_choice_replaces(const TerminalChoice *a, const TerminalChoice *b);

/* The value chosen for the terminal of this name, or NO_CHOICE. */
int terminal_choices_get(const TerminalChoices *choices, const char *name, Setting setting);

/* Adds, replaces or forgets a choice. When there is no room, the oldest makes way. */
void terminal_choices_set(TerminalChoices *choices, const TerminalChoice *choice);

/* The file that keeps the choices has lines such as "kitty in tmux.glyphs = sextant". */
enum { TERMINALS_FILE_VERSION = 1, MAX_TERMINALS_FILE_MIB = 1 };

/*
 * Fails if the file has a bad line, and then the error is about the first. Every good line is
 * applied even so, unless the file is unreadable or of a newer version.
 */
bool terminals_file_read(TerminalChoices *choices, const char *path, Error *error);

/*
 * Puts `count` changes into the file as it is now, which another game may have changed. Comments
 * and bad lines stay, and so do the last MAX_TERMINAL_CHOICES choices. A file that is unreadable or
 * of a newer version is left alone, and that is a failure. An empty `path` stores nothing.
 */
bool terminals_file_write(const char *path, const TerminalChoice changes[], int count,
                          Error *error);

#endif
