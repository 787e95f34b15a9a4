/* ncurses colour pairs, each defined once, when first needed: redefining one resends its cells. */
#ifndef DIMHALL_TERM_OUTPUT_CURSES_PAIRS_H
#define DIMHALL_TERM_OUTPUT_CURSES_PAIRS_H

#include "cells/grid.h"

enum { PAIR_COLOURS = 256 };

typedef struct {
    uint16_t of_colours[PAIR_COLOURS][PAIR_COLOURS]; /* by foreground, background; 0 if undefined */
    int defined;                                     /* pairs 1 to `defined` are in use */
    int limit; /* pair numbers are below this; 0 without colour */
} CursesPairs;

typedef struct {
    int number;
    bool reversed; /* draw it with A_REVERSE */
} PairChoice;

/* Starts colour in ncurses. `pairs` must be zeroed. */
void curses_pairs_init(CursesPairs *pairs);

/*
 * The pair for a cell's colours, defined if need be. With the table nearly full it gives,
 * reversed, any pair that has those colours swapped. With the table full it may give pair 0.
 */
PairChoice curses_pairs_get(CursesPairs *pairs, Cell cell);

#endif
