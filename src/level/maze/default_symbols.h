/* The habits of maze and map files: what a character means when no legend says. */
#ifndef DIMHALL_LEVEL_MAZE_DEFAULT_SYMBOLS_H
#define DIMHALL_LEVEL_MAZE_DEFAULT_SYMBOLS_H

#include "level/map/legend.h"

enum { ASCII_COUNT = 128 };

/* How often each ASCII character occurs in a grid. Some mean one thing alone, another in bulk. */
typedef struct {
    int count[ASCII_COUNT];
} SymbolCounts;

typedef struct {
    Meaning meaning;
    const char *art; /* a stock picture, or NULL */
    int facing;      /* a Compass, or -1 */
    Rgb light;
} DefaultSymbol;

/* NULL if the character has no customary meaning. */
const DefaultSymbol *symbols_default(wchar_t symbol, const SymbolCounts *counts);

/* True for a character that customarily draws walls. */
bool symbols_is_wall(wchar_t symbol);

/* True for a character that has some customary meaning. */
bool symbols_is_known(wchar_t symbol);

#endif
