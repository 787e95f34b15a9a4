/* Each cell keeps as many of the colours in force as it can, looking one cell ahead. */
#include "cells/chooser/row_quick.h"

static bool has_colour(const Cell *cell, uint8_t colour)
{
    return (cell->fg == colour) | (cell->bg == colour);
}

static bool would_leave_hairline(const CostModel *model, ColourPair colours, unsigned mask)
{
    return cell_cost_of_hairline(model, colours, mask) > 0;
}

/* A new colour replaces whichever of the two the cell after has no use for. */
static unsigned choose_flat(const CostModel *model, ColourPair *colours, uint8_t colour,
                            const Cell *after)
{
    const ColourPair as_block = {colour, colours->bg};
    const bool ends_here = after->fg != colour || after->bg != colour;
    const bool has_bg = has_colour(after, colours->bg);
    const bool has_fg = has_colour(after, colours->fg);
    const bool wants_block = colour == colours->fg || (has_bg & !has_fg & ends_here);

    if (colour != colours->bg && wants_block && model->full_mask != 0 &&
        !would_leave_hairline(model, as_block, model->full_mask)) {
        *colours = as_block;
        return model->full_mask;
    }
    colours->bg = colour;
    return 0;
}

static unsigned choose_block(const CostModel *model, ColourPair *colours, const Cell *cell)
{
    const ColourPair own = {cell->fg, cell->bg};
    const unsigned swapped_mask = cell->mask ^ model->full_mask;
    const bool prefers_swap = (cell->fg == colours->bg) | (cell->bg == colours->fg);
    const bool swaps =
        prefers_swap ^ would_leave_hairline(model, own, prefers_swap ? swapped_mask : cell->mask);

    *colours = swaps ? (ColourPair){own.bg, own.fg} : own;
    return swaps ? swapped_mask : cell->mask;
}

static bool shows_already(const CostModel *model, const Cell *ideal, const Cell *shown)
{
    if ((ideal->flags | shown->flags) & CELL_TEXT)
        return cell_equal(*ideal, *shown);
    if (would_leave_hairline(model, (ColourPair){shown->fg, shown->bg}, shown->mask))
        return false;
    if (ideal->fg == ideal->bg)
        return (shown->mask == model->full_mask && shown->mask != 0 ? shown->fg : shown->bg) ==
                   ideal->bg &&
               (shown->mask == 0 || shown->mask == model->full_mask);
    return ((shown->mask == ideal->mask) & (shown->fg == ideal->fg) & (shown->bg == ideal->bg)) |
           ((shown->mask == (ideal->mask ^ model->full_mask)) & (shown->fg == ideal->bg) &
            (shown->bg == ideal->fg));
}

RowSolution row_quick_solve(const CostModel *model, const RowProblem *problem)
{
    RowSolution solution = {.colours = problem->colours};
    ColourPair *colours = &solution.colours;

    for (int x = 0; x < problem->cols; x++) {
        const Cell *cell = &problem->ideal[x];
        const ColourPair before = *colours;
        unsigned mask = 0;

        if (shows_already(model, cell, &problem->shown[x]))
            continue;
        if (cell->flags & CELL_TEXT) {
            *colours = (ColourPair){cell->fg, cell->bg};
            problem->next[x] = *cell;
        } else {
            mask = cell->fg == cell->bg
                       ? choose_flat(model, colours, cell->bg, cell + (x + 1 < problem->cols))
                       : choose_block(model, colours, cell);
            cell_set_block(&problem->next[x], model->glyphs[mask], colours->fg, colours->bg, mask);
        }
        solution.bytes +=
            model->blocks[mask].bytes +
            !colour_pair_equal(before, *colours) * cell_cost_of_colours(model, before, *colours);
    }
    return solution;
}
