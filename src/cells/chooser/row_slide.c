/*
 * Each cell is given a shift, by dynamic programming along the row. A cell costs its error at that
 * shift, or a guess at its bytes if it is better drawn again, and a change of shift costs a slide.
 */
#include "cells/chooser/row_slide.h"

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

/* The price of drawing a cell. One that differs from its neighbour may need a change of colour. */
static int price_of_drawing(const CostModel *model, const RowProblem *problem,
                            const TargetCell *target, int x)
{
    const Cell *cell = target->cell;
    const int colour_price = problem->price * COLOUR_BYTES;
    const int unlikeness =
        x > 0 ? cell_cost_error_of_showing(model, target, cell - 1) : colour_price;

    return problem->price * model->blocks[cell->mask].bytes + int_min(colour_price, unlikeness);
}

static int cheapest_of(const int64_t costs[MAX_SHIFTS], int count)
{
    int best = 0;

    for (int i = 1; i < count; i++)
        best = costs[i] < costs[best] ? i : best;
    return best;
}

/* Fills the trail with the shift that comes before each, and returns the best to end the row on. */
static int find_shifts(const CostModel *model, const RowProblem *problem, const Shifts *shifts,
                       uint8_t *trail)
{
    int64_t costs[MAX_SHIFTS];

    for (int i = 0; i < MAX_SHIFTS; i++)
        costs[i] = i == 0 ? 0 : INT32_MAX;
    for (int x = 0; x < problem->cols; x++, trail += MAX_SHIFTS) {
        const Cell *cell = &problem->ideal[x];
        const TargetCell target =
            cell_cost_target(model, cell, row_search_max_error(problem, cell));
        const int drawing = price_of_drawing(model, problem, &target, x);
        const int best = cheapest_of(costs, shifts->count);
        const int64_t sliding = costs[best] + (int64_t)problem->price * SLIDE_BYTES;

        for (int i = 0; i < shifts->count; i++) {
            const int from = x + shifts->cells[i];
            const int gap = x > 0 ? int_max(shifts->cells[best] - shifts->cells[i], 0) : 0;
            const int64_t switching = sliding + (int64_t)gap * drawing;
            const int error =
                from >= 0 && from < problem->cols
                    ? cell_cost_error_of_showing(model, &target, &problem->shown[from])
                    : drawing;

            trail[i] = (uint8_t)(switching < costs[i] ? best : i);
            costs[i] = (switching < costs[i] ? switching : costs[i]) +
                       (error > target.max_error ? drawing : int_min(error, drawing));
        }
    }
    return cheapest_of(costs, shifts->count);
}

int row_slide_plan(const CostModel *model, const RowProblem *problem, const Shifts *shifts, int row,
                   uint8_t *trail, Slide slides[MAX_SLIDES_IN_ROW])
{
    Slide backwards[MAX_SLIDES_IN_ROW];
    int count = 0;

    if (!may_slide(problem->shown, problem->cols))
        return 0;
    for (int x = problem->cols - 1, now = find_shifts(model, problem, shifts, trail); x >= 0; x--) {
        const int before = trail[x * MAX_SHIFTS + now];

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
