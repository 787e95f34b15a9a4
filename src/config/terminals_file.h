/* The file that keeps TerminalChoices, in lines such as "kitty in tmux.glyphs = sextant". */
#ifndef DIMHALL_CONFIG_TERMINALS_FILE_H
#define DIMHALL_CONFIG_TERMINALS_FILE_H

#include "config/terminal_choices.h"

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
