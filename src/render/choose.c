/*
 * Each row is a shortest-path problem. A path is a series of runs, each drawn with one pen, with
 * stretches between them that are left as they are. A few of the cheapest paths advance together.
 */
#include "render/choose.h"

#include "base/memory.h"
#include "render/pen.h"

#include <math.h>
#include <stdlib.h>

enum {
    MOST_PATHS = 6,
    MOST_NEW_RUNS = 4, /* per cell */
    NO_RUN = -1,

    /* ncurses draws through a shorter stretch of unchanged cells, colours and all. */
    LEAST_SKIP = 6,
    SKIP_BYTES = 5,
    ROW_BYTES = 7,
    PAIR_BYTES = 22,

    /* No pixel is off by more than about 36 levels in each channel: that would be a ghost. */
    MOST_CELL_ERROR = CELL_WEIGHT * 3 * 36 * 36 / DISTANCE_UNIT,
};

typedef struct {
    Pen pen;
    int start;
    int previous;     /* the run before, or NO_RUN */
    int previous_end; /* cells from there to `start` are left alone */
} Run;

typedef struct {
    int64_t cost;
    int bytes;
    int run; /* its last, or NO_RUN */
    int end; /* where that run stops */
    Pen pen;
} Path;

struct ChooserScratch {
    Target *targets;
    Pen *pen_ahead;     /* for each cell, a pen that also draws the next change of colour */
    int64_t *keep_cost; /* of leaving the first n cells alone */
    Path *best_drawn;   /* the cheapest path that has just drawn the cell before n */
    Run *runs;
    int run_count;
};

/* The search along one row. */
typedef struct {
    const Chooser *chooser;
    ChooserScratch *scratch;
    int cols;
    int price;
    Path paths[MOST_PATHS + MOST_NEW_RUNS];
    int path_count;
    Path skipping; /* the cheapest that arrives by leaving cells alone */
} Search;

typedef enum { TOLERATE_NOTHING, TOLERATE_LITTLE, TOLERATE_OLD_PICTURE } Tolerance;

void chooser_init(Chooser *chooser, const Palette *palette, GlyphSet glyphs, bool ordered_pairs,
                  int cols)
{
    *chooser = (Chooser){palette, glyphs, ordered_pairs, NEW(ChooserScratch, 1)};
    *chooser->scratch = (ChooserScratch){.targets = NEW(Target, cols),
                                         .pen_ahead = NEW(Pen, cols),
                                         .keep_cost = NEW(int64_t, cols + 1),
                                         .best_drawn = NEW(Path, cols + 1),
                                         .runs = NEW(Run, cols * MOST_NEW_RUNS)};
}

void chooser_free(Chooser *chooser)
{
    if (chooser->scratch != NULL) {
        free(chooser->scratch->targets);
        free(chooser->scratch->pen_ahead);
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

static void prepare_targets(const Search *search, const Cell *ideal, const Cell *shown,
                            Tolerance tolerance)
{
    const Palette *palette = search->chooser->palette;
    const int pixels = pixel_count(search->chooser);
    const int pixel_weight = CELL_WEIGHT / pixels;
    ChooserScratch *scratch = search->scratch;

    for (int x = 0; x < search->cols; x++) {
        const Cell cell = ideal[x];
        const bool exact = tolerance != TOLERATE_LITTLE || (cell.flags & CELL_EXACT);
        const int fg_weight = pixel_weight * mask_count(cell.mask);
        Target *target = &scratch->targets[x];

        *target = (Target){.cell = cell,
                           .from_fg = palette_distances(palette, cell.fg),
                           .from_bg = palette_distances(palette, cell.bg),
                           .fg_weight = fg_weight,
                           .bg_weight = CELL_WEIGHT - fg_weight,
                           .most_error = exact ? 0 : MOST_CELL_ERROR,
                           .block_bytes = glyph_bytes(cell.glyph),
                           .all = (1U << pixels) - 1};

        int error = target_error_of(target, shown[x], pixel_weight);
        if (tolerance == TOLERATE_OLD_PICTURE && error < IMPOSSIBLE && !(cell.flags & CELL_EXACT))
            error = 0;
        scratch->keep_cost[x + 1] =
            scratch->keep_cost[x] + (error <= target->most_error ? error : IMPOSSIBLE);
    }
}

/* A flat cell may as well be drawn with a pen that will also serve for what follows it. */
static void look_ahead(const Search *search)
{
    const Target *targets = search->scratch->targets;
    Pen *ahead = search->scratch->pen_ahead;

    for (int x = search->cols - 1; x >= 0; x--) {
        const Cell cell = targets[x].cell;

        if (cell.fg != cell.bg || x == search->cols - 1) {
            ahead[x] = (Pen){cell.fg, cell.bg};
            continue;
        }

        const Cell next = targets[x + 1].cell;
        const uint16_t *from_here = targets[x].from_bg;
        if (next.fg == next.bg)
            ahead[x] = next.bg == cell.bg ? ahead[x + 1] : (Pen){next.bg, cell.bg};
        else if (from_here[next.fg] < from_here[next.bg] && !(next.flags & CELL_TEXT))
            ahead[x] = (Pen){next.bg, next.fg};
        else
            ahead[x] = (Pen){next.fg, next.bg};
    }
}

static void charge(const Search *search, Path *path, int bytes)
{
    path->bytes += bytes;
    path->cost += (int64_t)search->price * bytes;
}

/* Adds a path that takes up `pen` at `x`, continuing from whichever path makes that cheapest. */
static void offer_pen(Search *search, int x, Pen pen)
{
    const Palette *palette = search->chooser->palette;
    const Path *drawn = &search->scratch->best_drawn[x];
    Path path = search->skipping;

    charge(search, &path, pen_change_bytes(path.pen, pen, palette));
    if (drawn->cost < path.cost) {
        Path changing = *drawn;

        charge(search, &changing, pen_change_bytes(drawn->pen, pen, palette));
        if (changing.cost < path.cost)
            path = changing;
    }

    int slot = 0;
    while (slot < search->path_count && !pen_equal(search->paths[slot].pen, pen))
        slot++;
    if (slot < search->path_count && search->paths[slot].cost <= path.cost)
        return;

    search->scratch->runs[search->scratch->run_count] = (Run){pen, x, path.run, path.end};
    path.run = search->scratch->run_count++;
    path.pen = pen;
    search->paths[slot] = path;
    search->path_count += slot == search->path_count;
}

/* Offers a pen for pixels, which may be turned round, if the terminal and the glyphs allow it. */
static void offer_pixel_pen(Search *search, int x, Pen pen)
{
    if (search->chooser->glyphs == GLYPHS_SPACE)
        pen.fg = pen.bg;
    if (search->chooser->ordered_pairs && pen.fg > pen.bg)
        pen = (Pen){pen.bg, pen.fg};
    offer_pen(search, x, pen);
}

static void offer_pens(Search *search, int x)
{
    const Target *targets = search->scratch->targets;
    const Cell cell = targets[x].cell;
    const Pen own = {cell.fg, cell.bg};
    const Pen ahead = search->scratch->pen_ahead[x];
    const bool resuming = search->skipping.cost <
                          search->scratch->best_drawn[x].cost + (int64_t)search->price * SKIP_BYTES;

    if (cell.flags & CELL_TEXT) {
        offer_pen(search, x, own);
        return;
    }
    /* Inside a stretch of like cells, any new pen would have done better to start earlier. */
    if (!resuming && search->path_count > 0 && cell_equal(cell, targets[x - 1].cell) &&
        cell.flags == targets[x - 1].cell.flags)
        return;

    offer_pixel_pen(search, x, own);
    offer_pixel_pen(search, x, pen_equal(ahead, own) ? (Pen){own.bg, own.fg} : ahead);
    if (resuming)
        offer_pixel_pen(search, x, search->skipping.pen);
}

static void drop_dearest_path(Search *search)
{
    int dearest = 0;

    for (int i = 1; i < search->path_count; i++) {
        if (search->paths[i].cost > search->paths[dearest].cost)
            dearest = i;
    }
    search->paths[dearest] = search->paths[--search->path_count];
}

/* Every path draws cell `x`. Those that fall a whole change of pen behind can never win. */
static void draw_cell(Search *search, int x)
{
    const Target *target = &search->scratch->targets[x];
    int best = 0;
    int kept = 0;

    for (int i = 0; i < search->path_count; i++) {
        Path *path = &search->paths[i];
        const Stroke stroke = pen_stroke(path->pen, target);

        charge(search, path, stroke.bytes);
        path->cost += stroke.error;
        path->end = x + 1;
        if (path->cost < search->paths[best].cost)
            best = i;
    }
    search->scratch->best_drawn[x + 1] = search->paths[best];

    const int64_t limit = search->paths[best].cost + (int64_t)search->price * PAIR_BYTES;
    for (int i = 0; i < search->path_count; i++) {
        if (search->paths[i].cost < limit)
            search->paths[kept++] = search->paths[i];
    }
    search->path_count = kept;
    while (search->path_count > MOST_PATHS)
        drop_dearest_path(search);
}

/* Brings the skipping path to just after cell `x`. */
static void skip_cell(Search *search, int x)
{
    const int64_t *keep_cost = search->scratch->keep_cost;
    const int from = x + 1 - LEAST_SKIP;

    search->skipping.cost += keep_cost[x + 1] - keep_cost[x];
    if (from <= 0)
        return;

    const Path *drawn = &search->scratch->best_drawn[from];
    const int64_t kept = keep_cost[x + 1] - keep_cost[from];
    if (drawn->cost + kept + (int64_t)search->price * SKIP_BYTES < search->skipping.cost) {
        search->skipping = *drawn;
        search->skipping.cost += kept;
        charge(search, &search->skipping, SKIP_BYTES);
    }
}

/* `pen` is in force at the start. Cells after the last run are left alone for nothing. */
static Path find_path(Search *search, Pen pen)
{
    ChooserScratch *scratch = search->scratch;
    const int64_t *keep_cost = scratch->keep_cost;
    Path best = {.cost = keep_cost[search->cols], .run = NO_RUN, .pen = pen};

    if (best.cost == 0)
        return best;

    look_ahead(search);
    scratch->run_count = 0;
    scratch->best_drawn[0] = (Path){.cost = INT64_MAX / 2};
    search->skipping = (Path){.run = NO_RUN, .pen = pen};
    charge(search, &search->skipping, ROW_BYTES);

    for (int x = 0; x < search->cols; x++) {
        offer_pens(search, x);
        draw_cell(search, x);
        skip_cell(search, x);

        const int64_t total =
            scratch->best_drawn[x + 1].cost + keep_cost[search->cols] - keep_cost[x + 1];
        if (total < best.cost) {
            best = scratch->best_drawn[x + 1];
            best.cost = total;
        }
    }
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
                     .scratch = chooser->scratch,
                     .cols = pass->ideal->cols,
                     .price = int_max(price, 1)};

    prepare_targets(&search, grid_row(pass->ideal, row), grid_row(pass->shown, row), tolerance);

    const Path path = find_path(&search, pass->pen);
    int end = path.end;
    for (int index = path.run; index != NO_RUN; index = scratch->runs[index].previous) {
        const Run *run = &scratch->runs[index];

        for (int x = run->start; x < end; x++)
            next[x] = drawn_with(run->pen, &scratch->targets[x], chooser->glyphs);
        end = run->previous_end;
    }
    for (int x = 0; x < search.cols && tolerance != TOLERATE_NOTHING; x++)
        pass->outcome.error += target_error_of(&scratch->targets[x], next[x], pixel_weight);
    pass->outcome.bytes += path.bytes;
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
