/* ncurses colour pairs, each defined once, when first needed: redefining one resends its cells. */
#ifndef DIMHALL_TERM_CURSES_PAIRS_H
#define DIMHALL_TERM_CURSES_PAIRS_H

#include "render/cell.h"

enum { PAIR_COLOURS = 256 };

typedef struct {
    uint16_t of_colours[PAIR_COLOURS][PAIR_COLOURS]; /* by foreground, background; 0 if undefined */
    int defined, limit;
} Pairs;

typedef struct {
    int number;
    bool reversed;
} PairChoice;

/* Starts colour in ncurses. `pairs` is zeroed. Leaves in `limit` how many there are. */
void pairs_start(Pairs *pairs);

/* With the table full, it makes do with the pair reversed. */
PairChoice pairs_for(Pairs *pairs, Cell cell);

#endif
