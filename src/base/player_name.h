/* A player's name, as others may be shown it. */
#ifndef DIMHALL_BASE_PLAYER_NAME_H
#define DIMHALL_BASE_PLAYER_NAME_H

#include "base/utf8.h"

enum {
    PLAYER_NAME_MAX_LETTERS = 12,
    PLAYER_NAME_CAPACITY = PLAYER_NAME_MAX_LETTERS * UTF8_MAX_BYTES + 1
};

/* Printable, and with no blank at either end. */
typedef struct {
    char text[PLAYER_NAME_CAPACITY];
} PlayerName;

/*
 * Makes a name of any text, cutting what is too long. The result may be empty. '#' and no-break
 * spaces, which the settings file would not keep, become '?'.
 */
PlayerName player_name_from(const char *text);

#endif
