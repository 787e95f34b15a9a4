/*
 * Each row is a shortest-path problem, solved by beam search. A path is a series of runs, each
 * drawn with one colour pair, with stretches between them that are left as they are. A few of the
 * cheapest paths advance together.
 */
#include "render/cell_chooser.h"

#include "base/memory.h"
#include "render/cell_cost.h"

#include <assert.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

enum {
    MAX_PATHS = 3,
    MAX_NEW_RUNS = 5, /* per cell */
    NO_RUN = -1,

    /* ncurses draws through a shorter stretch of unchanged cells, colours and all. */
    MIN_SKIP_CELLS = 6,
    SKIP_BYTES = 5,        /* to move the cursor along a row */
    ROW_BYTES = 7,         /* to move the cursor to a row */
    BEAM_WIDTH_BYTES = 10, /* a path this far behind the best is given up */

    /* No cell is off by more than 40 levels in each channel: more would show as an after-image. */
    MAX_CELL_ERROR = CELL_WEIGHT * 3 * 40 * 40 / DISTANCE_UNIT,
};

/* Neighbouring cells that are drawn with one colour pair. */
typedef struct {
    ColourPair colours;
    int16_t start;
    int16_t previous;     /* the run before, or NO_RUN */
    int16_t previous_end; /* cells from there to `start` are left alone */
} ColourRun;

typedef struct {
    int64_t cost; /* error + price x bytes */
    int16_t run;  /* the index of its last run, or NO_RUN */
    int16_t end;  /* the column where its last run stops */
    ColourPair colours;
} RowPath;

struct CellChooserScratch {
    TargetCell *targets;
    int64_t *keep_cost;  /* [n]: the cost of leaving the first n cells alone */
    RowPath *best_drawn; /* [n]: the cheapest path that has just drawn cell n - 1 */
    ColourRun *runs;
};

/* The search along one row. */
typedef struct {
    const CellChooser *chooser;
    CellChooserScratch scratch;
    int cols;
    int64_t price;
    int run_count;
    RowPath paths[MAX_PATHS + MAX_NEW_RUNS];
    int step_costs[MAX_PATHS + MAX_NEW_RUNS]; /* what the current cell costs each path */
    int path_count;
    RowPath skipping; /* the cheapest path that arrives by leaving cells alone */
} RowSearch;

typedef enum {
    TOLERATE_NOTHING,
    TOLERATE_LITTLE,      /* up to MAX_CELL_ERROR, except in exact cells */
    TOLERATE_OLD_PICTURE, /* whatever picture is shown may stay, except in exact cells */
} Tolerance;

void cell_chooser_init(CellChooser *chooser, const Palette *palette, GlyphSet glyphs,
                       CellEncoding encoding, int max_cols)
{
    assert(max_cols >= 0 && max_cols <= INT16_MAX);

    *chooser = (CellChooser){.palette = palette,
                             .glyphs = glyphs,
                             .encoding = encoding,
                             .max_cols = max_cols,
                             .scratch = NEW(CellChooserScratch, 1)};
    *chooser->scratch = (CellChooserScratch){.targets = NEW(TargetCell, max_cols),
                                             .keep_cost = NEW(int64_t, max_cols + 1),
                                             .best_drawn = NEW(RowPath, max_cols + 1),
                                             .runs = NEW(ColourRun, max_cols * MAX_NEW_RUNS)};
}

void cell_chooser_free(CellChooser *chooser)
{
    if (chooser->scratch != NULL) {
        free(chooser->scratch->targets);
        free(chooser->scratch->keep_cost);
        free(chooser->scratch->best_drawn);
        free(chooser->scratch->runs);
        free(chooser->scratch);
    }
    *chooser = (CellChooser){0};
}

static int pixel_count(const CellChooser *chooser)
{
    const CellResolution per_cell = glyph_set_resolution(chooser->glyphs);

    return per_cell.across * per_cell.down;
}

static bool is_identical(const Cell *a, const Cell *b)
{
    return memcmp(a, b, sizeof *a) == 0;
}

static void prepare_targets(const RowSearch *search, const Cell *ideal, const Cell *shown,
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
        const int fg_weight = pixel_weight * cell_cost_count_pixels(cell.mask);
        TargetCell *target = &search->scratch.targets[x];

        *target = (TargetCell){.cell = cell,
                               .from_fg = palette_distances(palette, cell.fg),
                               .from_bg = palette_distances(palette, cell.bg),
                               .fg_weight = fg_weight,
                               .bg_weight = CELL_WEIGHT - fg_weight,
                               .max_error = exact ? 0 : MAX_CELL_ERROR,
                               .glyph_bytes = (uint8_t)cell_cost_glyph_bytes(cell.glyph),
                               .full_mask = (uint8_t)(pixels > 1 ? (1U << pixels) - 1 : 0),
                               .repeats = x > 0 && is_identical(&ideal[x], &ideal[x - 1])};
        if (!target->repeats || !is_identical(&shown[x], &shown[x - 1]))
            error = cell_cost_error_of_showing(target, shown[x], pixel_weight);
        if (tolerance == TOLERATE_OLD_PICTURE && error < ERROR_FORBIDDEN &&
            !(cell.flags & CELL_EXACT))
            error = 0;
        keep_cost[x + 1] = keep_cost[x] + (error <= target->max_error ? error : ERROR_FORBIDDEN);
    }
}

static int step_cost(const RowSearch *search, ColourPair colours, const TargetCell *target)
{
    const CellCost cost = cell_cost_of_drawing(colours, target);

    return cost.error + (int)search->price * cost.bytes;
}

/* Adds a path that branches from `from` with `colours` at `x`, unless one with `colours` is
 * cheaper. */
static void try_pair(RowSearch *search, int x, const RowPath *from, ColourPair colours)
{
    const TargetCell *target = &search->scratch.targets[x];

    if (search->chooser->encoding.ordered_pairs && colours.fg > colours.bg &&
        !(target->cell.flags & CELL_TEXT))
        colours = target->full_mask != 0 ? (ColourPair){colours.bg, colours.fg}
                                         : (ColourPair){0, colours.bg};

    const int64_t cost =
        from->cost + search->price * cell_cost_colour_change(from->colours, colours);
    int slot = 0;
    while (slot < search->path_count && !colour_pair_equal(search->paths[slot].colours, colours))
        slot++;
    if (slot == search->path_count)
        search->step_costs[search->path_count++] = step_cost(search, colours, target);
    else if (search->paths[slot].cost <= cost)
        return;

    search->scratch.runs[search->run_count] = (ColourRun){
        .colours = colours, .start = (int16_t)x, .previous = from->run, .previous_end = from->end};
    search->paths[slot] =
        (RowPath){.cost = cost, .run = (int16_t)search->run_count++, .colours = colours};
}

/* Of a cell's two colours, the one that `colour` would replace with the greater error. */
static uint8_t worse_matched_colour(const TargetCell *target, uint8_t colour)
{
    const bool fg_worse =
        target->fg_weight * target->from_fg[colour] > target->bg_weight * target->from_bg[colour];

    return fg_worse ? target->cell.fg : target->cell.bg;
}

/* The pairs worth trying keep one of the current colours, or else are the cell's own. */
static void try_new_pairs(RowSearch *search, int x, const RowPath *from)
{
    const TargetCell *target = &search->scratch.targets[x];
    const Cell cell = target->cell;
    const ColourPair colours = from->colours;

    if (cell.flags & CELL_TEXT) {
        try_pair(search, x, from, (ColourPair){cell.fg, cell.bg});
        return;
    }

    const bool holds_fg = colours.fg == cell.fg || colours.bg == cell.fg;
    const bool holds_bg = colours.fg == cell.bg || colours.bg == cell.bg;
    if (cell.fg == cell.bg) {
        if (colours.bg != cell.bg)
            try_pair(search, x, from, (ColourPair){colours.fg, cell.bg});
        if (!holds_bg && target->full_mask != 0)
            try_pair(search, x, from, (ColourPair){cell.bg, colours.bg});
        return;
    }
    if (holds_fg && holds_bg)
        return;
    if (target->max_error > 0 || colours.fg == cell.fg || colours.fg == cell.bg)
        try_pair(search, x, from,
                 (ColourPair){colours.fg, worse_matched_colour(target, colours.fg)});
    if (target->max_error > 0 || colours.bg == cell.fg || colours.bg == cell.bg)
        try_pair(search, x, from,
                 (ColourPair){worse_matched_colour(target, colours.bg), colours.bg});
    if (!holds_fg && !holds_bg) {
        try_pair(search, x, from, (ColourPair){cell.fg, cell.bg});
        try_pair(search, x, from, (ColourPair){cell.bg, cell.fg});
    }
}

/* Works out what cell `x` costs each path, and starts new ones there. */
static void branch_paths(RowSearch *search, int x)
{
    const TargetCell *target = &search->scratch.targets[x];
    const RowPath *drawn = &search->scratch.best_drawn[x];
    const bool resuming = search->skipping.cost < drawn->cost;

    for (int i = 0; i < search->path_count && !target->repeats; i++)
        search->step_costs[i] = step_cost(search, search->paths[i].colours, target);
    if (resuming)
        try_pair(search, x, &search->skipping, search->skipping.colours);

    /* Inside a stretch of identical cells, a new pair would have done better to start earlier. */
    if (resuming || !target->repeats)
        try_new_pairs(search, x, resuming ? &search->skipping : drawn);
}

static void drop_path(RowSearch *search, int index)
{
    search->path_count--;
    search->paths[index] = search->paths[search->path_count];
    search->step_costs[index] = search->step_costs[search->path_count];
}

static void drop_costliest_path(RowSearch *search)
{
    int costliest = 0;

    for (int i = 1; i < search->path_count; i++) {
        if (search->paths[i].cost > search->paths[costliest].cost)
            costliest = i;
    }
    drop_path(search, costliest);
}

/* Adds the cost of cell `x` to each path, notes the cheapest, and prunes the beam. */
static void advance_paths(RowSearch *search, int x)
{
    int64_t min_cost = INT64_MAX;
    int cheapest = 0;

    for (int i = 0; i < search->path_count; i++) {
        const int64_t cost = search->paths[i].cost + search->step_costs[i];

        search->paths[i].cost = cost;
        cheapest = cost < min_cost ? i : cheapest;
        min_cost = cost < min_cost ? cost : min_cost;
    }
    search->scratch.best_drawn[x + 1] = (RowPath){.cost = min_cost,
                                                  .run = search->paths[cheapest].run,
                                                  .end = (int16_t)(x + 1),
                                                  .colours = search->paths[cheapest].colours};
    if (search->path_count == 1)
        return;

    for (int i = search->path_count - 1; i >= 0; i--) {
        if (search->paths[i].cost > min_cost + search->price * BEAM_WIDTH_BYTES)
            drop_path(search, i);
    }
    while (search->path_count > MAX_PATHS)
        drop_costliest_path(search);
}

/* Brings the skipping path to just after cell `x`. */
static void advance_skipping_path(RowSearch *search, int x)
{
    const int64_t *keep_cost = search->scratch.keep_cost;
    const int from = x + 1 - MIN_SKIP_CELLS;

    search->skipping.cost += keep_cost[x + 1] - keep_cost[x];
    if (from <= 0)
        return;

    const RowPath *drawn = &search->scratch.best_drawn[from];
    const int64_t cost =
        drawn->cost + keep_cost[x + 1] - keep_cost[from] + search->price * SKIP_BYTES;
    if (cost < search->skipping.cost) {
        search->skipping = *drawn;
        search->skipping.cost = cost;
    }
}

/* The row starts in the colours `colours`. Cells outside the runs are left alone. */
static RowPath find_path(RowSearch *search, ColourPair colours)
{
    static const int64_t unreachable = INT64_MAX / 2; /* with room to add to */
    const int64_t *keep_cost = search->scratch.keep_cost;
    RowPath *best_drawn = search->scratch.best_drawn;
    int64_t min_cost = keep_cost[search->cols];
    int best_end = 0;
    int first = 0;

    while (first < search->cols && keep_cost[first + 1] == 0)
        best_drawn[first++].cost = unreachable;
    best_drawn[first].cost = unreachable;
    search->skipping =
        (RowPath){.cost = search->price * ROW_BYTES, .run = NO_RUN, .colours = colours};

    for (int x = first; x < search->cols && keep_cost[x] < keep_cost[search->cols]; x++) {
        branch_paths(search, x);
        advance_paths(search, x);
        advance_skipping_path(search, x);

        const int64_t total = best_drawn[x + 1].cost + keep_cost[search->cols] - keep_cost[x + 1];
        best_end = total < min_cost ? x + 1 : best_end;
        min_cost = total < min_cost ? total : min_cost;
    }

    RowPath best =
        best_end > 0 ? best_drawn[best_end] : (RowPath){.run = NO_RUN, .colours = colours};
    best.cost = min_cost;
    return best;
}

static Cell drawn_with(ColourPair colours, const TargetCell *target, GlyphSet glyphs)
{
    if (target->cell.flags & CELL_TEXT)
        return target->cell;

    const unsigned mask = cell_cost_of_drawing(colours, target).mask;
    return (Cell){.glyph = glyph_set_block(glyphs, mask),
                  .fg = colours.fg,
                  .bg = colours.bg,
                  .mask = (uint8_t)mask};
}

/* One pass over the rows of a frame. */
typedef struct {
    const CellChooser *chooser;
    const Grid *ideal, *shown;
    Grid *next;
    ColourPair colours;
    FrameCost total;
} FramePass;

static void choose_row(FramePass *pass, int row, int price, Tolerance tolerance)
{
    const CellChooser *chooser = pass->chooser;
    const CellChooserScratch *scratch = chooser->scratch;
    const int pixel_weight = CELL_WEIGHT / pixel_count(chooser);
    Cell *next = grid_row(pass->next, row);
    RowSearch search = {.chooser = chooser,
                        .scratch = *chooser->scratch,
                        .cols = pass->ideal->cols,
                        .price = int_max(price, 1)};

    prepare_targets(&search, grid_row(pass->ideal, row), grid_row(pass->shown, row), tolerance);

    const RowPath path = find_path(&search, pass->colours);
    int end = path.end;
    for (int index = path.run; index != NO_RUN; index = scratch->runs[index].previous) {
        const ColourRun *run = &scratch->runs[index];

        for (int x = run->start; x < end; x++) {
            const TargetCell *target = &scratch->targets[x];

            next[x] = x > run->start && target->repeats
                          ? next[x - 1]
                          : drawn_with(run->colours, target, chooser->glyphs);
        }
        end = run->previous_end;
    }
    int64_t error = 0;
    for (int x = 0; x < search.cols && tolerance != TOLERATE_NOTHING; x++)
        error += cell_cost_error_of_showing(&scratch->targets[x], next[x], pixel_weight);
    pass->total.error += error;

    /* The path's cost includes its error, except for old picture that was tolerated. */
    pass->total.bytes +=
        (int)((path.cost - (tolerance == TOLERATE_LITTLE ? error : 0)) / search.price);
    pass->colours = path.colours;
}

static FramePass start_pass(const CellChooser *chooser, const Grid *ideal, const Grid *shown,
                            Grid *next)
{
    assert(ideal->cols <= chooser->max_cols);
    assert(ideal->cols == shown->cols && ideal->rows == shown->rows);

    const uint8_t first = (uint8_t)chooser->palette->first;

    grid_copy(next, shown);
    return (FramePass){.chooser = chooser,
                       .ideal = ideal,
                       .shown = shown,
                       .next = next,
                       .colours = {first, first}};
}

FrameCost cell_chooser_choose_frame(const CellChooser *chooser, const Grid *ideal,
                                    const Grid *shown, int price, Grid *next)
{
    FramePass pass = start_pass(chooser, ideal, shown, next);

    for (int row = 0; row < ideal->rows; row++)
        choose_row(&pass, row, price, price == PRICE_LOSSLESS ? TOLERATE_NOTHING : TOLERATE_LITTLE);
    return pass.total;
}

FrameCost cell_chooser_refine(const CellChooser *chooser, const Grid *ideal, const Grid *shown,
                              int budget_bytes, Grid *next)
{
    FramePass pass = start_pass(chooser, ideal, shown, next);

    for (int i = 0; i < ideal->rows; i++) {
        const int from_middle = i % 2 == 0 ? i / 2 : -(i + 1) / 2;

        choose_row(&pass, ideal->rows / 2 + from_middle, PRICE_LOSSLESS,
                   pass.total.bytes < budget_bytes ? TOLERATE_NOTHING : TOLERATE_OLD_PICTURE);
    }
    return pass.total;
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
