/* What a character of a grid means by convention, when no legend says. */
#ifndef DIMHALL_FORMATS_MAP_DEFAULT_LEGEND_H
#define DIMHALL_FORMATS_MAP_DEFAULT_LEGEND_H

#include "formats/map/legend.h"

enum { ASCII_COUNT = 128 };

/* How often each ASCII character occurs in a grid. Some mean one thing alone, another in bulk. */
typedef struct {
    int count[ASCII_COUNT];
} SymbolCounts;

typedef struct {
    const wchar_t *symbols; /* the characters that have this meaning */
    const char *art;        /* the name of stock art, or NULL */
    SymbolMeaning meaning;
    Rgb light; /* black if it gives none */
    Compass facing;
    bool has_facing;
    bool only_if_unique; /* the character must occur once in the grid */
} DefaultEntry;

/* NULL if the character has no default meaning. */
const DefaultEntry *default_legend_find(wchar_t symbol, const SymbolCounts *counts);

/* True for a character that means a wall when a grid has many of it. */
bool default_legend_is_wall(wchar_t symbol);

/* True for a character that has a default meaning. */
bool default_legend_has(wchar_t symbol);

#endif
