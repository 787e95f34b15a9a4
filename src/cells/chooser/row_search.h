/* Finds a cheap way to draw one row of cells. For cell_chooser.c. */
#ifndef DIMHALL_CELLS_CHOOSER_ROW_SEARCH_H
#define DIMHALL_CELLS_CHOOSER_ROW_SEARCH_H

#include "cells/chooser/frame_colours.h"

typedef enum {
    TOLERATE_NOTHING,
    TOLERATE_LITTLE,      /* up to row_search_max_error in each cell */
    TOLERATE_OLD_PICTURE, /* whatever picture is shown may stay, except under text and panels */
} Tolerance;

typedef struct {
    const Cell *ideal, *shown;
    Cell *next; /* a copy of `shown`, in which the chosen cells are put */
    int cols;
    int price; /* of a byte, in error; at least 1 */
    Tolerance tolerance;
    ColourPair colours; /* in force before the row */
    bool is_thrifty;    /* as in Grid, so this row's colours are added to `used` */
    FrameColours *used; /* by the rows before */
} RowProblem;

typedef struct {
    int64_t error;
    int bytes;          /* estimated: how the cursor reaches the row is not known here */
    ColourPair colours; /* in force after the row */
} RowSolution;

typedef struct Stretch Stretch;

/* Returns working memory for rows up to `max_cols` wide, for the caller to free. */
Stretch *row_search_new_stretches(int max_cols);

/* True for a cell of the ideal that is one of three in a row of one colour. Nothing hides a speck
 * there. */
static inline bool row_search_is_in_plain_area(const RowProblem *problem, const Cell *cell)
{
    const Cell *middle =
        &problem->ideal[int_clamp((int)(cell - problem->ideal), 1, problem->cols - 2)];

    return problem->cols > 2 && ((middle[-1].mask | middle[0].mask | middle[1].mask) |
                                 (middle[-1].bg ^ middle->bg) | (middle[1].bg ^ middle->bg)) == 0;
}

/* The most error with which a cell of the ideal may be drawn. */
static inline int row_search_max_error(const RowProblem *problem, const Cell *cell)
{
    /* Past 40 levels in each channel, an error shows as an after-image. A modem is worth that. */
    enum {
        LEVEL = CELL_WEIGHT * 3 / DISTANCE_UNIT,
        PLAIN = LEVEL * 12 * 12,
        SALIENT = LEVEL * 32 * 32,
        USUAL = LEVEL * 40 * 40,
        WORTH_BYTES = 12,
    };

    if (problem->tolerance != TOLERATE_LITTLE || (cell->flags & CELL_EXACT))
        return 0;
    if (row_search_is_in_plain_area(problem, cell))
        return int_max(PLAIN, problem->price / 2);
    return cell->flags & CELL_SALIENT ? SALIENT : int_max(USUAL, problem->price * WORTH_BYTES);
}

/* Chooses the cells, for about the least error + price x bytes. */
RowSolution row_search_solve(const CostModel *model, const RowProblem *problem, Stretch *stretches);

#endif
