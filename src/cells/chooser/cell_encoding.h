/* How cells will be sent to the terminal, which decides what each one costs. */
#ifndef DIMHALL_CELLS_CHOOSER_CELL_ENCODING_H
#define DIMHALL_CELLS_CHOOSER_CELL_ENCODING_H

#include "base/common.h"

/* It has no padding, so two can be compared as bytes. */
typedef struct {
    bool is_direct;      /* by term/output/direct_screen.c; otherwise by ncurses */
    bool has_rep;        /* the direct writer may use REP, "repeat the last character" */
    bool has_erase;      /* it may use ECH, "erase characters", for spaces */
    bool has_slides;     /* it may use ICH and DCH, which insert and delete characters */
    bool ordered_pairs;  /* ncurses has room for each two colours in one order only */
    bool has_own_blocks; /* the terminal draws blocks itself, so they fill the cell exactly */
    bool is_relayed;     /* a multiplexer spells the cells again, so only their order counts */
} CellEncoding;

#endif
