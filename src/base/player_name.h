/* A player's name, as others may be shown it. */
#ifndef DIMHALL_BASE_PLAYER_NAME_H
#define DIMHALL_BASE_PLAYER_NAME_H

#include "base/utf8.h"

enum { NAME_MOST_LETTERS = 12, PLAYER_NAME_CAPACITY = NAME_MOST_LETTERS * UTF8_MOST_BYTES + 1 };

/* Printable, and with no blank at either end. */
typedef struct {
    char text[PLAYER_NAME_CAPACITY];
} Name;

/* Cuts what is too long. It may be empty. It has nothing that the settings file would not keep. */
Name name_from(const char *text);

#endif
