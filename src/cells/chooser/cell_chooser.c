#include "cells/chooser/cell_chooser.h"

#include "base/memory.h"
#include "cells/chooser/row_slide.h"

#include <assert.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

/*
 * Drawing by colours saves a third of the bytes, but where ssh compresses it adds a tenth, since
 * rows repeat and jumps do not. Such a link seems fast, so it has a low price. So has any other
 * whose picture looks exact either way.
 */
enum { MIN_THRIFTY_PRICE = 400 };

struct CellChooserScratch {
    CostModel model;
    Stretch *stretches;     /* for row_search_solve; owned */
    SlideCell *slide_cells; /* for row_slide_plan; owned */
    Cell *slid_row;         /* what is shown of a row once it has slid; owned */
    FrameColours used;
    AnsiFrame frame;
};

void cell_chooser_init(CellChooser *chooser, const Palette *palette, GlyphSet glyphs,
                       CellEncoding encoding, int max_cols)
{
    CellChooserScratch *scratch = NEW(CellChooserScratch, 1);

    cell_cost_init(&scratch->model, palette, glyphs, encoding, max_cols);
    scratch->stretches = row_search_new_stretches(max_cols);
    scratch->slide_cells = row_slide_new_cells(max_cols);
    scratch->slid_row = NEW(Cell, max_cols);
    *chooser = (CellChooser){.palette = palette,
                             .glyphs = glyphs,
                             .encoding = encoding,
                             .max_cols = max_cols,
                             .scratch = scratch};
}

void cell_chooser_free(CellChooser *chooser)
{
    if (chooser->scratch != NULL) {
        free(chooser->scratch->stretches);
        free(chooser->scratch->slide_cells);
        free(chooser->scratch->slid_row);
        cell_cost_free(&chooser->scratch->model);
        ansi_frame_free(&chooser->scratch->frame);
        free(chooser->scratch);
    }
    *chooser = (CellChooser){0};
}

/* One pass over the rows of a frame. */
typedef struct {
    const CellChooser *chooser;
    const Grid *ideal, *shown;
    Grid *next;
    Shifts shifts;
    ColourPair colours;
    FrameCost total;
} FramePass;

static FramePass start_pass(const CellChooser *chooser, const Grid *ideal, const Grid *shown,
                            Grid *next, bool is_thrifty)
{
    assert(ideal->cols <= chooser->max_cols);
    assert(ideal->cols == shown->cols && ideal->rows == shown->rows);

    const uint8_t first = (uint8_t)chooser->palette->first;

    chooser->scratch->used = (FrameColours){0};
    grid_copy(next, shown);
    next->bearing = ideal->bearing;
    next->slide_count = 0;
    next->is_thrifty = is_thrifty && chooser->encoding.is_direct;
    return (FramePass){.chooser = chooser,
                       .ideal = ideal,
                       .shown = shown,
                       .next = next,
                       .colours = {first, first}};
}

static RowProblem problem_of(const FramePass *pass, int row)
{
    return (RowProblem){.ideal = grid_row(pass->ideal, row),
                        .shown = grid_row(pass->shown, row),
                        .next = grid_row(pass->next, row),
                        .cols = pass->ideal->cols,
                        .colours = pass->colours,
                        .used = &pass->chooser->scratch->used,
                        .is_thrifty = pass->next->is_thrifty};
}

static void add_solution(FramePass *pass, RowSolution solution)
{
    pass->total.error += solution.error;
    pass->total.bytes += solution.bytes;
    pass->colours = solution.colours;
}

/* Adds a row's slides to the frame, and leaves the problem of what still has to be drawn. */
static void slide_row(const FramePass *pass, int row, RowProblem *problem)
{
    const CellChooserScratch *scratch = pass->chooser->scratch;
    Slide *slides = &pass->next->slides[pass->next->slide_count];
    const int count =
        row_slide_plan(&scratch->model, problem, &pass->shifts, row, scratch->slide_cells, slides);

    for (int i = 0; i < count; i++)
        grid_slide_row(problem->next, problem->cols, slides[i]);
    pass->next->slide_count += count;
    problem->shown = memcpy(scratch->slid_row, problem->next, (size_t)problem->cols * sizeof(Cell));
}

static void choose_row(FramePass *pass, int row, int price, Tolerance tolerance)
{
    if (pass->ideal->cols == 0)
        return;

    const CellChooserScratch *scratch = pass->chooser->scratch;
    RowProblem problem = problem_of(pass, row);
    problem.price = int_max(price, 1);
    problem.tolerance = tolerance;
    if (pass->shifts.count > 1)
        slide_row(pass, row, &problem);
    add_solution(pass, row_search_solve(&scratch->model, &problem, scratch->stretches));
}

/* For the direct screen, an exact count of the bytes replaces the rows' estimates. */
static FrameCost finish_pass(const FramePass *pass)
{
    const CellChooser *chooser = pass->chooser;

    if (!chooser->encoding.is_direct)
        return pass->total;

    AnsiFrame *frame = &chooser->scratch->frame;
    const AnsiStyle style = {chooser->palette, &chooser->scratch->model.colours, chooser->encoding};

    ansi_frame_write(frame, style, pass->shown, pass->next);
    return (FrameCost){.bytes = (int)frame->size, .error = pass->total.error};
}

FrameCost cell_chooser_choose_frame(const CellChooser *chooser, const Grid *ideal,
                                    const Grid *shown, int price, Grid *next)
{
    FramePass pass = start_pass(chooser, ideal, shown, next, price >= MIN_THRIFTY_PRICE);

    /* What has slid is seldom exactly right, so a lossless frame gains too little for the time. */
    if (chooser->encoding.has_slides && price != PRICE_LOSSLESS)
        pass.shifts = row_slide_shifts(shown->bearing, ideal->bearing, ideal->cols);
    for (int row = 0; row < ideal->rows; row++)
        choose_row(&pass, row, price, price == PRICE_LOSSLESS ? TOLERATE_NOTHING : TOLERATE_LITTLE);
    return finish_pass(&pass);
}

FrameCost cell_chooser_choose_quickly(const CellChooser *chooser, const Grid *ideal,
                                      const Grid *shown, Grid *next)
{
    assert(chooser->encoding.is_direct);

    grid_copy(next, ideal);
    next->bearing = ideal->bearing;
    next->slide_count = 0;
    next->is_thrifty = false;
    return finish_pass(&(FramePass){.chooser = chooser, .shown = shown, .next = next});
}

FrameCost cell_chooser_refine(const CellChooser *chooser, const Grid *ideal, const Grid *shown,
                              int budget_bytes, Grid *next)
{
    FramePass pass = start_pass(chooser, ideal, shown, next, true);

    next->bearing = shown->bearing;
    for (int i = 0; i < ideal->rows; i++) {
        const int from_middle = i % 2 == 0 ? i / 2 : -(i + 1) / 2;

        choose_row(&pass, ideal->rows / 2 + from_middle, PRICE_LOSSLESS,
                   pass.total.bytes < budget_bytes ? TOLERATE_NOTHING : TOLERATE_OLD_PICTURE);
    }
    return finish_pass(&pass);
}

const AnsiFrame *cell_chooser_last_frame(const CellChooser *chooser)
{
    return &chooser->scratch->frame;
}

/* The error of a grid that is wrong by the whole range in every channel of every pixel. */
static double peak_error(const Grid *grid)
{
    return 3.0 * CHANNEL_MAX * CHANNEL_MAX / DISTANCE_UNIT * CELL_WEIGHT * grid->cols * grid->rows;
}

double cell_chooser_psnr(int64_t error, const Grid *grid)
{
    return error > 0 ? 10 * log10(peak_error(grid) / (double)error) : (double)INFINITY;
}

int64_t cell_chooser_error_at_psnr(double psnr, const Grid *grid)
{
    return (int64_t)(peak_error(grid) / pow(10, psnr / 10));
}
