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

/* Cuts what is too long. It may be empty. It has nothing that the settings file would not keep. */
PlayerName player_name_from(const char *text);

#endif
