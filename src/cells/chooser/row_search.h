/* Finds a cheap way to draw one row of cells. For cell_chooser.c. */
#ifndef DIMHALL_CELLS_CHOOSER_ROW_SEARCH_H
#define DIMHALL_CELLS_CHOOSER_ROW_SEARCH_H

#include "cells/chooser/cell_cost.h"

typedef enum {
    TOLERATE_NOTHING,
    TOLERATE_LITTLE,      /* a small error in any cell but an exact one */
    TOLERATE_OLD_PICTURE, /* whatever picture is shown may stay, except in exact cells */
} Tolerance;

typedef struct {
    const Cell *ideal, *shown;
    Cell *next; /* a copy of `shown`, in which the chosen cells are put */
    int cols;
    int price; /* of a byte, in error; at least 1 */
    Tolerance tolerance;
    ColourPair colours; /* in force before the row */
} RowProblem;

typedef struct {
    int64_t error;
    int bytes;          /* estimated: how the cursor reaches the row is not known here */
    ColourPair colours; /* in force after the row */
} RowSolution;

typedef struct Stretch Stretch;

/* Returns working memory for rows up to `max_cols` wide, for the caller to free. */
Stretch *row_search_new_stretches(int max_cols);

/* Chooses the cells, for about the least error + price x bytes. */
RowSolution row_search_solve(const CostModel *model, const RowProblem *problem, Stretch *stretches);

#endif
