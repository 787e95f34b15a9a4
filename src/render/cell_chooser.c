/*
 * Each row is a shortest-path problem. A path is a series of runs, each drawn with one pen, with
 * stretches between them that are left as they are. A few of the cheapest paths advance together.
 */
#include "render/cell_chooser.h"

#include "base/memory.h"
#include "render/cell_cost.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

enum {
    MAX_PATHS = 3,
    MAX_NEW_RUNS = 5, /* per cell */
    NO_RUN = -1,

    /* ncurses draws through a shorter stretch of unchanged cells, colours and all. */
    MIN_SKIP = 6,
    SKIP_BYTES = 5,
    ROW_BYTES = 7,
    LEAD_BYTES = 10, /* a path this far behind the best is given up */

    /* No cell is off by more than 40 levels in each channel: that would be a ghost. */
    MAX_CELL_ERROR = CELL_WEIGHT * 3 * 40 * 40 / DISTANCE_UNIT,
};

typedef struct {
    Pen pen;
    int16_t start;
    int16_t previous;     /* the run before, or NO_RUN */
    int16_t previous_end; /* cells from there to `start` are left alone */
} Run;

typedef struct {
    int64_t cost; /* error + price x bytes */
    int16_t run;  /* its last, or NO_RUN */
    int16_t end;  /* where that run stops */
    Pen pen;
} Path;

struct ChooserScratch {
    Target *targets;
    int64_t *keep_cost; /* of leaving the first n cells alone */
    Path *best_drawn;   /* the cheapest path that has just drawn the cell before n */
    Run *runs;
};

/* The search along one row. */
typedef struct {
    const Chooser *chooser;
    ChooserScratch scratch;
    int cols;
    int64_t price;
    int run_count;
    Path paths[MAX_PATHS + MAX_NEW_RUNS];
    int steps[MAX_PATHS + MAX_NEW_RUNS]; /* what the cell in hand costs each */
    int path_count;
    Path skipping; /* the cheapest that arrives by leaving cells alone */
} Search;

typedef enum { TOLERATE_NOTHING, TOLERATE_LITTLE, TOLERATE_OLD_PICTURE } Tolerance;

void chooser_init(Chooser *chooser, const Palette *palette, GlyphSet glyphs, bool ordered_pairs,
                  int cols)
{
    *chooser = (Chooser){palette, glyphs, ordered_pairs, NEW(ChooserScratch, 1)};
    *chooser->scratch = (ChooserScratch){.targets = NEW(Target, cols),
                                         .keep_cost = NEW(int64_t, cols + 1),
                                         .best_drawn = NEW(Path, cols + 1),
                                         .runs = NEW(Run, cols * MAX_NEW_RUNS)};
}

void chooser_free(Chooser *chooser)
{
    if (chooser->scratch != NULL) {
        free(chooser->scratch->targets);
        free(chooser->scratch->keep_cost);
        free(chooser->scratch->best_drawn);
        free(chooser->scratch->runs);
        free(chooser->scratch);
    }
    *chooser = (Chooser){0};
}

static int pixel_count(const Chooser *chooser)
{
    const Division division = glyphs_division(chooser->glyphs);

    return division.across * division.down;
}

static bool is_identical(const Cell *a, const Cell *b)
{
    return memcmp(a, b, sizeof *a) == 0;
}

static void prepare_targets(const Search *search, const Cell *ideal, const Cell *shown,
                            Tolerance tolerance)
{
    const Palette *palette = search->chooser->palette;
    const int pixels = pixel_count(search->chooser);
    const int pixel_weight = CELL_WEIGHT / pixels;
    int64_t *keep_cost = search->scratch.keep_cost;
    int error = 0;

    for (int x = 0; x < search->cols; x++) {
        const Cell cell = ideal[x];
        const bool exact = tolerance != TOLERATE_LITTLE || (cell.flags & CELL_EXACT);
        const int fg_weight = pixel_weight * mask_count(cell.mask);
        Target *target = &search->scratch.targets[x];

        *target = (Target){.cell = cell,
                           .from_fg = palette_distances(palette, cell.fg),
                           .from_bg = palette_distances(palette, cell.bg),
                           .fg_weight = fg_weight,
                           .bg_weight = CELL_WEIGHT - fg_weight,
                           .max_error = exact ? 0 : MAX_CELL_ERROR,
                           .block_bytes = (uint8_t)glyph_bytes(cell.glyph),
                           .all = (uint8_t)(pixels > 1 ? (1U << pixels) - 1 : 0),
                           .repeats = x > 0 && is_identical(&ideal[x], &ideal[x - 1])};
        if (!target->repeats || !is_identical(&shown[x], &shown[x - 1]))
            error = target_error_of(target, shown[x], pixel_weight);
        if (tolerance == TOLERATE_OLD_PICTURE && error < IMPOSSIBLE && !(cell.flags & CELL_EXACT))
            error = 0;
        keep_cost[x + 1] = keep_cost[x] + (error <= target->max_error ? error : IMPOSSIBLE);
    }
}

static int step_cost(const Search *search, Pen pen, const Target *target)
{
    const Stroke stroke = pen_stroke(pen, target);

    return stroke.error + (int)search->price * stroke.bytes;
}

/* Adds a path that leaves `from` to take up `pen` at `x`, unless one with that pen is cheaper. */
static void offer_pen(Search *search, int x, const Path *from, Pen pen)
{
    const Target *target = &search->scratch.targets[x];

    if (search->chooser->ordered_pairs && pen.fg > pen.bg && !(target->cell.flags & CELL_TEXT))
        pen = target->all != 0 ? (Pen){pen.bg, pen.fg} : (Pen){0, pen.bg};

    const int64_t cost = from->cost + search->price * pen_change_bytes(from->pen, pen);
    int slot = 0;
    while (slot < search->path_count && !pen_equal(search->paths[slot].pen, pen))
        slot++;
    if (slot == search->path_count)
        search->steps[search->path_count++] = step_cost(search, pen, target);
    else if (search->paths[slot].cost <= cost)
        return;

    search->scratch.runs[search->run_count] = (Run){pen, (int16_t)x, from->run, from->end};
    search->paths[slot] = (Path){.cost = cost, .run = (int16_t)search->run_count++, .pen = pen};
}

/* Of a cell's two colours, the one that `colour` stands in for less well. */
static uint8_t worse_served(const Target *target, uint8_t colour)
{
    const bool fg_worse =
        target->fg_weight * target->from_fg[colour] > target->bg_weight * target->from_bg[colour];

    return fg_worse ? target->cell.fg : target->cell.bg;
}

/* The pens worth trying keep one of the colours in force, or else are the cell's own. */
static void offer_pens(Search *search, int x, const Path *from)
{
    const Target *target = &search->scratch.targets[x];
    const Cell cell = target->cell;
    const Pen pen = from->pen;

    if (cell.flags & CELL_TEXT) {
        offer_pen(search, x, from, (Pen){cell.fg, cell.bg});
        return;
    }

    const bool holds_fg = pen.fg == cell.fg || pen.bg == cell.fg;
    const bool holds_bg = pen.fg == cell.bg || pen.bg == cell.bg;
    if (cell.fg == cell.bg) {
        if (pen.bg != cell.bg)
            offer_pen(search, x, from, (Pen){pen.fg, cell.bg});
        if (!holds_bg && target->all != 0)
            offer_pen(search, x, from, (Pen){cell.bg, pen.bg});
        return;
    }
    if (holds_fg && holds_bg)
        return;
    if (target->max_error > 0 || pen.fg == cell.fg || pen.fg == cell.bg)
        offer_pen(search, x, from, (Pen){pen.fg, worse_served(target, pen.fg)});
    if (target->max_error > 0 || pen.bg == cell.fg || pen.bg == cell.bg)
        offer_pen(search, x, from, (Pen){worse_served(target, pen.bg), pen.bg});
    if (!holds_fg && !holds_bg) {
        offer_pen(search, x, from, (Pen){cell.fg, cell.bg});
        offer_pen(search, x, from, (Pen){cell.bg, cell.fg});
    }
}

/* Works out what cell `x` costs each path, and starts new ones there. */
static void reach_cell(Search *search, int x)
{
    const Target *target = &search->scratch.targets[x];
    const Path *drawn = &search->scratch.best_drawn[x];
    const bool resuming = search->skipping.cost < drawn->cost;

    for (int i = 0; i < search->path_count && !target->repeats; i++)
        search->steps[i] = step_cost(search, search->paths[i].pen, target);
    if (resuming)
        offer_pen(search, x, &search->skipping, search->skipping.pen);

    /* Inside a stretch of like cells, any new pen would have done better to start earlier. */
    if (resuming || !target->repeats)
        offer_pens(search, x, resuming ? &search->skipping : drawn);
}

static void drop_path(Search *search, int index)
{
    search->path_count--;
    search->paths[index] = search->paths[search->path_count];
    search->steps[index] = search->steps[search->path_count];
}

static void drop_dearest_path(Search *search)
{
    int dearest = 0;

    for (int i = 1; i < search->path_count; i++) {
        if (search->paths[i].cost > search->paths[dearest].cost)
            dearest = i;
    }
    drop_path(search, dearest);
}

static void draw_cell(Search *search, int x)
{
    int64_t min = INT64_MAX;
    int cheapest = 0;

    for (int i = 0; i < search->path_count; i++) {
        const int64_t cost = search->paths[i].cost + search->steps[i];

        search->paths[i].cost = cost;
        cheapest = cost < min ? i : cheapest;
        min = cost < min ? cost : min;
    }
    search->scratch.best_drawn[x + 1] =
        (Path){min, search->paths[cheapest].run, (int16_t)(x + 1), search->paths[cheapest].pen};
    if (search->path_count == 1)
        return;

    for (int i = search->path_count - 1; i >= 0; i--) {
        if (search->paths[i].cost > min + search->price * LEAD_BYTES)
            drop_path(search, i);
    }
    while (search->path_count > MAX_PATHS)
        drop_dearest_path(search);
}

/* Brings the skipping path to just after cell `x`. */
static void skip_cell(Search *search, int x)
{
    const int64_t *keep_cost = search->scratch.keep_cost;
    const int from = x + 1 - MIN_SKIP;

    search->skipping.cost += keep_cost[x + 1] - keep_cost[x];
    if (from <= 0)
        return;

    const Path *drawn = &search->scratch.best_drawn[from];
    const int64_t cost =
        drawn->cost + keep_cost[x + 1] - keep_cost[from] + search->price * SKIP_BYTES;
    if (cost < search->skipping.cost) {
        search->skipping = *drawn;
        search->skipping.cost = cost;
    }
}

/* `pen` is in force at the start. Cells before the first run and after the last are left alone. */
static Path find_path(Search *search, Pen pen)
{
    const int64_t *keep_cost = search->scratch.keep_cost;
    Path *best_drawn = search->scratch.best_drawn;
    int64_t min = keep_cost[search->cols];
    int best_end = 0;
    int first = 0;

    while (first < search->cols && keep_cost[first + 1] == 0)
        best_drawn[first++].cost = INT64_MAX / 2;
    best_drawn[first].cost = INT64_MAX / 2;
    search->skipping = (Path){.cost = search->price * ROW_BYTES, .run = NO_RUN, .pen = pen};

    for (int x = first; x < search->cols && keep_cost[x] < keep_cost[search->cols]; x++) {
        reach_cell(search, x);
        draw_cell(search, x);
        skip_cell(search, x);

        const int64_t total = best_drawn[x + 1].cost + keep_cost[search->cols] - keep_cost[x + 1];
        best_end = total < min ? x + 1 : best_end;
        min = total < min ? total : min;
    }

    Path best = best_end > 0 ? best_drawn[best_end] : (Path){.run = NO_RUN, .pen = pen};
    best.cost = min;
    return best;
}

static Cell drawn_with(Pen pen, const Target *target, GlyphSet glyphs)
{
    if (target->cell.flags & CELL_TEXT)
        return target->cell;

    const unsigned mask = pen_stroke(pen, target).mask;
    return (Cell){glyphs_block(glyphs, mask), pen.fg, pen.bg, (uint8_t)mask, 0};
}

typedef struct {
    const Chooser *chooser;
    const Grid *ideal, *shown;
    Grid *next;
    Pen pen;
    Outcome outcome;
} Pass;

static void choose_row(Pass *pass, int row, int price, Tolerance tolerance)
{
    const Chooser *chooser = pass->chooser;
    const ChooserScratch *scratch = chooser->scratch;
    const int pixel_weight = CELL_WEIGHT / pixel_count(chooser);
    Cell *next = grid_row(pass->next, row);
    Search search = {.chooser = chooser,
                     .scratch = *chooser->scratch,
                     .cols = pass->ideal->cols,
                     .price = int_max(price, 1)};

    prepare_targets(&search, grid_row(pass->ideal, row), grid_row(pass->shown, row), tolerance);

    const Path path = find_path(&search, pass->pen);
    int end = path.end;
    for (int index = path.run; index != NO_RUN; index = scratch->runs[index].previous) {
        const Run *run = &scratch->runs[index];

        for (int x = run->start; x < end; x++) {
            const Target *target = &scratch->targets[x];

            next[x] = x > run->start && target->repeats
                          ? next[x - 1]
                          : drawn_with(run->pen, target, chooser->glyphs);
        }
        end = run->previous_end;
    }
    int64_t error = 0;
    for (int x = 0; x < search.cols && tolerance != TOLERATE_NOTHING; x++)
        error += target_error_of(&scratch->targets[x], next[x], pixel_weight);
    pass->outcome.error += error;

    /* The cost holds the error too, except for what was let off as old picture. */
    pass->outcome.bytes +=
        (int)((path.cost - (tolerance == TOLERATE_LITTLE ? error : 0)) / search.price);
    pass->pen = path.pen;
}

static Pass start_pass(const Chooser *chooser, const Grid *ideal, const Grid *shown, Grid *next)
{
    const uint8_t first = (uint8_t)chooser->palette->first;

    grid_copy(next, shown);
    return (Pass){chooser, ideal, shown, next, {first, first}, {0, 0}};
}

Outcome choose_frame(const Chooser *chooser, const Grid *ideal, const Grid *shown, int price,
                     Grid *next)
{
    Pass pass = start_pass(chooser, ideal, shown, next);

    for (int row = 0; row < ideal->rows; row++)
        choose_row(&pass, row, price, price == PRICE_LOSSLESS ? TOLERATE_NOTHING : TOLERATE_LITTLE);
    return pass.outcome;
}

Outcome choose_refinement(const Chooser *chooser, const Grid *ideal, const Grid *shown, int budget,
                          Grid *next)
{
    Pass pass = start_pass(chooser, ideal, shown, next);

    for (int i = 0; i < ideal->rows; i++) {
        const int from_middle = i % 2 == 0 ? i / 2 : -(i + 1) / 2;

        choose_row(&pass, ideal->rows / 2 + from_middle, PRICE_LOSSLESS,
                   pass.outcome.bytes < budget ? TOLERATE_NOTHING : TOLERATE_OLD_PICTURE);
    }
    return pass.outcome;
}

/* The error of a grid that is wrong by the whole range in every channel of every pixel. */
static double peak_error(const Grid *grid)
{
    return 3.0 * CHANNEL_MAX * CHANNEL_MAX / DISTANCE_UNIT * CELL_WEIGHT * grid->cols * grid->rows;
}

double choose_psnr(int64_t error, const Grid *grid)
{
    return error > 0 ? 10 * log10(peak_error(grid) / (double)error) : (double)INFINITY;
}

int64_t choose_error_at(double psnr, const Grid *grid)
{
    return (int64_t)(peak_error(grid) / pow(10, psnr / 10));
}
