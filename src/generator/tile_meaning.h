/* Says what a tile of a draft is, in the words of a map's legend. */
#ifndef DIMHALL_GENERATOR_TILE_MEANING_H
#define DIMHALL_GENERATOR_TILE_MEANING_H

#include "generator/floor_draft.h"

enum { TILE_MEANING_CAPACITY = 128, TILE_SYMBOLS_CAPACITY = 16 };

typedef struct {
    char text[TILE_MEANING_CAPACITY];    /* such as "enemy hound stance=reserve" */
    char symbols[TILE_SYMBOLS_CAPACITY]; /* those that would show it well in a grid, best first */
} TileMeaning;

/* The draft has no empty posts. Beyond its edge there is rock. */
TileMeaning tile_meaning_at(const FloorDraft *draft, TileCoord coord);

#endif
