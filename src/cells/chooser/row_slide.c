/*
 * Each cell is given a shift, by dynamic programming along the row. A cell costs its error at that
 * shift, or a guess at its bytes if it is better drawn again, and a change of shift costs a slide.
 */
#include "cells/chooser/row_slide.h"

#include "base/memory.h"

#include <math.h>

enum {
    COLOUR_BYTES = 4, /* for a change of colour, less what the cell after it gains */
    SLIDE_BYTES = 12, /* for a slide, with the move to it */
};

Shifts row_slide_shifts(Bearing from, Bearing to, int cols)
{
    const double turn = tan(to.radians - from.radians);
    const double edge = cols / 2.0 / fmax(to.focal_cells, 1);
    Shifts shifts = {.count = 1};

    if (to.focal_cells <= 0 || cos(to.radians - from.radians) <= 0 || fabs(turn) > 2 * edge)
        return shifts;

    /* Perspective moves the middle of a picture least, and its edges most. */
    const int least =
        int_max((int)(2 * to.focal_cells * fabs(tan((to.radians - from.radians) / 2))), 1);
    const int most = (int)lround(to.focal_cells * fabs(turn) * (1 + edge * edge));
    const int step = 1 + int_max(most - least, 0) / (MAX_SHIFTS - 1);
    for (int cells = least; cells <= int_min(most, cols - 1); cells += step)
        shifts.cells[shifts.count++] = turn > 0 ? cells : -cells;
    return shifts;
}

/* A slide splits a wide character on some terminals, and leaves its marks behind on others. */
static bool may_slide(const Cell *cells, int cols)
{
    for (int x = 0; x < cols; x++) {
        if (cells[x].glyph == 0 || (cells[x].flags & CELL_WIDE) || cells[x].marks[0] != 0)
            return false;
    }
    return true;
}

/* For this purpose a cell is its first pixel and its last, which is all of it with half blocks. */
struct SlideCell {
    uint8_t first, last;       /* colours of what is shown */
    bool is_panel;             /* so it suits no other place */
    uint8_t trail[MAX_SHIFTS]; /* for each shift here, the best at the cell before */
};

SlideCell *row_slide_new_cells(int max_cols)
{
    return NEW(SlideCell, max_cols);
}

static uint8_t first_colour(const Cell *cell)
{
    return cell->mask & 1 ? cell->fg : cell->bg;
}

static uint8_t last_colour(const CostModel *model, const Cell *cell)
{
    return cell->mask > model->full_mask / 2 ? cell->fg : cell->bg;
}

/* Fills `costs` for the cell at `x`, at each shift. Returns the price of drawing it, which is the
 * most. */
static int find_costs(const CostModel *model, const RowProblem *problem, const Shifts *shifts,
                      const SlideCell *cells, int x, int costs[MAX_SHIFTS])
{
    const Cell *cell = &problem->ideal[x];
    const uint16_t *from_first = palette_distances(model->palette, first_colour(cell));
    const uint16_t *from_last = palette_distances(model->palette, last_colour(model, cell));
    const Cell *before = cell - (x > 0);
    const int max_error = row_search_max_error(problem, cell);

    /* A cell that differs from its neighbour may need a change of colour. */
    const int unlikeness =
        CELL_WEIGHT / 2 *
        (from_first[first_colour(before)] + from_last[last_colour(model, before)]);
    const int drawing = problem->price * model->blocks[cell->mask].bytes +
                        int_min(problem->price * COLOUR_BYTES, unlikeness);

    for (int i = 0; i < shifts->count; i++) {
        const int from = x + shifts->cells[i];

        if (from < 0 || from >= problem->cols) {
            costs[i] = drawing;
        } else if (cells[from].is_panel || (cell->flags & CELL_TEXT)) {
            costs[i] = cell_equal(*cell, problem->shown[from])
                           ? 0
                           : drawing + problem->price * COLOUR_BYTES;
        } else {
            const int error =
                CELL_WEIGHT / 2 * (from_first[cells[from].first] + from_last[cells[from].last]);

            costs[i] = int_select(error > max_error, drawing, int_min(error, drawing));
        }
    }
    return drawing;
}

/* Fills the cells' trails, and returns the best shift to end the row on. */
static int find_shifts(const CostModel *model, const RowProblem *problem, const Shifts *shifts,
                       SlideCell *cells)
{
    const int sliding = problem->price * SLIDE_BYTES;
    int behind[MAX_SHIFTS]; /* how much more the row has cost at each shift than at the best */
    int best = 0;

    for (int i = 0; i < MAX_SHIFTS; i++)
        behind[i] = i == 0 ? 0 : INT32_MAX;
    for (int x = 0; x < problem->cols; x++) {
        cells[x].first = first_colour(&problem->shown[x]);
        cells[x].last = last_colour(model, &problem->shown[x]);
        cells[x].is_panel = cell_is_panel(&problem->shown[x]);
    }
    for (int x = 0; x < problem->cols; x++) {
        int costs[MAX_SHIFTS];
        const int drawing = find_costs(model, problem, shifts, cells, x, costs);
        const int old_best = best;
        int least = INT32_MAX;

        for (int i = 0; i < shifts->count; i++) {
            const int gap = x > 0 ? int_max(shifts->cells[old_best] - shifts->cells[i], 0) : 0;
            const int switching = sliding + gap * drawing;

            cells[x].trail[i] = (uint8_t)int_select(switching < behind[i], old_best, i);
            behind[i] = int_min(switching, behind[i]) + costs[i];
            best = int_select(behind[i] < least, i, best);
            least = int_min(behind[i], least);
        }
        for (int i = 0; i < shifts->count; i++)
            behind[i] -= least;
    }
    return best;
}

int row_slide_plan(const CostModel *model, const RowProblem *problem, const Shifts *shifts, int row,
                   SlideCell *cells, Slide slides[MAX_SLIDES_IN_ROW])
{
    Slide backwards[MAX_SLIDES_IN_ROW];
    int count = 0;

    if (!may_slide(problem->shown, problem->cols))
        return 0;
    for (int x = problem->cols - 1, now = find_shifts(model, problem, shifts, cells); x >= 0; x--) {
        const int before = cells[x].trail[now];

        if (before == now)
            continue;
        if (count == MAX_SLIDES_IN_ROW)
            return 0;
        backwards[count++] =
            (Slide){.row = row, .col = x, .cells = shifts->cells[now] - shifts->cells[before]};
        now = before;
    }
    for (int i = 0; i < count; i++)
        slides[i] = backwards[count - 1 - i];
    return count;
}
