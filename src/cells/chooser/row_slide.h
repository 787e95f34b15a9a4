/*
 * When the camera turns, most of a row is on the terminal already, but in the wrong place. This
 * finds the slides that put it right for less than it would cost to draw. For cell_chooser.c.
 */
#ifndef DIMHALL_CELLS_CHOOSER_ROW_SLIDE_H
#define DIMHALL_CELLS_CHOOSER_ROW_SLIDE_H

#include "cells/chooser/row_search.h"

enum { MAX_SHIFTS = 16 };

/* The distances worth trying, in cells to the left. The first is 0. */
typedef struct {
    int cells[MAX_SHIFTS];
    int count;
} Shifts;

/* How far the parts of a picture move between two bearings. `count` is 1 if none does. */
Shifts row_slide_shifts(Bearing from, Bearing to, int cols);

typedef struct SlideCell SlideCell;

/* Returns working memory for rows up to `max_cols` wide, for the caller to free. */
SlideCell *row_slide_new_cells(int max_cols);

/* Fills `slides` with those for the row numbered `row`, from left to right, and returns how many.
 */
int row_slide_plan(const CostModel *model, const RowProblem *problem, const Shifts *shifts, int row,
                   SlideCell *cells, Slide slides[MAX_SLIDES_IN_ROW]);

#endif
