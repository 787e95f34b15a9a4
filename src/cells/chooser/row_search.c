/*
 * A row is a shortest-path problem, solved by beam search. The row is cut into stretches of like
 * cells. A path draws each stretch with a colour pair or leaves it alone. The two cheapest paths
 * that drew the last stretch go on, beside the cheapest that left it alone.
 */
#include "cells/chooser/row_search.h"

#include "base/memory.h"

#include <assert.h>
#include <string.h>

enum {
    ROW_BYTES = 2,         /* to move the cursor to the start of the next row */
    BEAM_WIDTH_BYTES = 10, /* a path this far behind the best is given up */
    MIN_GAIN_BYTES = 2,    /* a new pair is tried only where the old one costs this much extra */
    BLOCK_BYTES = 4,       /* more than a space, since it also ties its cell to a foreground */
    JUMP_BYTES = 7,        /* to come to a cell from another of its colours */
    SKIP_BYTES = 4,        /* of such a jump, which a path that skips has paid already */
};

static const int64_t unreachable = INT64_MAX / 2; /* with room to add to */

enum { BEST, SECOND_BEST, BEAM_SIZE };

/* A way to draw the row up to the end of a stretch. */
typedef struct Path {
    int64_t cost;                /* error + price x bytes */
    const struct Path *previous; /* up to the last stretch that was drawn before, or NULL */
    int error;                   /* of each cell of the stretch */
    int16_t stretch;             /* its index; -1 for the start of the row */
    int16_t copies;              /* how many cells in a row end it with one glyph */
    ColourPair colours;
    uint8_t mask; /* of that glyph */
} Path;

/* Neighbouring cells that are identical in the ideal, and alike in whether they may stay. */
struct Stretch {
    TargetCell target;
    int start, count;
    int64_t keep_error;    /* of leaving it alone */
    int64_t keep_cost;     /* of leaving the row alone up to its end */
    Path paths[BEAM_SIZE]; /* the cheapest that draw it */
};

Stretch *row_search_new_stretches(int max_cols)
{
    assert(max_cols >= 0 && max_cols <= INT16_MAX);

    return NEW(Stretch, max_cols);
}

static bool is_identical(const Cell *a, const Cell *b)
{
    return memcmp(a, b, sizeof *a) == 0;
}

typedef enum { KEEP_FREE, KEEP_WITH_ERROR, KEEP_FORBIDDEN } KeepKind;

static KeepKind keep_kind(int error, int max_error)
{
    return (KeepKind)((error > 0) + (error > max_error));
}

/* Cuts the row into stretches, and returns how many. */
static int find_stretches(const CostModel *model, const RowProblem *problem, Stretch *stretches)
{
    int64_t keep_cost = 0;
    int count = 0;

    for (int x = 0; x < problem->cols;) {
        const Cell *cell = &problem->ideal[x];
        const bool may_stay = problem->tolerance == TOLERATE_OLD_PICTURE && !cell_is_panel(cell);
        const TargetCell target =
            cell_cost_target(model, cell, row_search_max_error(problem, cell));
        const int max_kept = may_stay ? ERROR_FORBIDDEN - 1 : target.max_error;
        const int start = x;
        int64_t keep_error = cell_cost_error_of_showing(model, &target, &problem->shown[x]);
        const KeepKind kind = keep_kind((int)keep_error, max_kept);

        for (x++; x < problem->cols && is_identical(&problem->ideal[x], cell); x++) {
            const int error = cell_cost_error_of_showing(model, &target, &problem->shown[x]);

            if (keep_kind(error, max_kept) != kind)
                break;
            keep_error += error;
        }
        keep_cost += kind == KEEP_FORBIDDEN ? ERROR_FORBIDDEN : keep_error * !may_stay;

        Stretch *stretch = &stretches[count++];
        stretch->target = target;
        stretch->start = start;
        stretch->count = x - start;
        stretch->keep_error = keep_error;
        stretch->keep_cost = keep_cost;
    }
    return count;
}

/* The drawing of one stretch by each path that is worth trying. */
typedef struct {
    const CostModel *model;
    const FrameColours *used;
    int64_t price;
    Stretch *stretch;
    int16_t index;
} Step;

/* Puts a path in the stretch's beam if it is cheap enough. No two there have the same colours. */
static inline void offer(Path beam[BEAM_SIZE], Path path)
{
    if (path.cost >= beam[SECOND_BEST].cost)
        return;

    const bool rivals_best = colour_pair_equal(path.colours, beam[BEST].colours);
    if (path.cost < beam[BEST].cost) {
        if (!rivals_best)
            beam[SECOND_BEST] = beam[BEST];
        beam[BEST] = path;
    } else if (!rivals_best) {
        beam[SECOND_BEST] = path;
    }
}

/*
 * Offers the path that follows `from` in `colours`. It has cost `cost` so far, and `copies` of its
 * last glyph can be added to. Returns the most that other colours could save on each cell.
 */
static inline int64_t try_drawing(const Step *step, const Path *from, int64_t cost,
                                  ColourPair colours, int copies)
{
    Stretch *stretch = step->stretch;
    const CellCost drawn = cell_cost_of_drawing(step->model, colours, &stretch->target,
                                                (int)step->price * BLOCK_BYTES);
    const SpanCost *spans = step->model->spans;
    const int before = (drawn.mask == from->mask) * copies;
    const int bytes =
        spans[before + stretch->count].copies[drawn.bytes] - spans[before].copies[drawn.bytes];

    offer(stretch->paths,
          (Path){.cost = cost + (int64_t)drawn.error * stretch->count + step->price * bytes,
                 .previous = from,
                 .error = drawn.error,
                 .stretch = step->index,
                 .copies = (int16_t)(before + stretch->count),
                 .colours = colours,
                 .mask = (uint8_t)drawn.mask});

    /* A cell of one colour can be a space, which takes one byte. */
    const bool is_flat = stretch->target.cell->fg == stretch->target.cell->bg;
    return drawn.error + step->price * is_flat * (drawn.bytes - 1);
}

/* The pair that draws a cell as `colours` do, with the lower number first if it is not text. */
static ColourPair in_order(const CostModel *model, ColourPair colours, const Cell *cell)
{
    if (colours.fg <= colours.bg || (cell->flags & CELL_TEXT))
        return colours;
    return model->full_mask != 0 ? (ColourPair){colours.bg, colours.fg}
                                 : (ColourPair){0, colours.bg};
}

/* The bytes to change colours, or to come here by a jump of `detour` bytes while they are in force.
 */
static inline int cost_of_change(const Step *step, ColourPair from, ColourPair to, int detour)
{
    const int whole = cell_cost_of_colours(step->model, from, to);
    const bool lacks_fg = (from.fg != to.fg) & !frame_colours_has_pair(step->used, to);
    const int shared = detour + lacks_fg * step->model->colours.fg[to.fg].size;

    return step->used->backgrounds[to.bg].is_used ? int_min(whole, shared) : whole;
}

static inline void try_pair(const Step *step, const Path *from, int64_t cost, ColourPair colours,
                            int detour)
{
    const CostModel *model = step->model;

    if (model->encoding.ordered_pairs)
        colours = in_order(model, colours, step->stretch->target.cell);
    cost += step->price * cost_of_change(step, from->colours, colours, detour);
    if (cost < step->stretch->paths[SECOND_BEST].cost)
        try_drawing(step, from, cost, colours, 0);
}

/* Of a cell's two colours, the one that `colour` would replace with the greater error. */
static uint8_t worse_matched_colour(const TargetCell *target, uint8_t colour)
{
    const bool fg_worse =
        target->fg_weight * target->from_fg[colour] > target->bg_weight * target->from_bg[colour];

    return fg_worse ? target->cell->fg : target->cell->bg;
}

/* The pairs worth trying keep one of the current colours, or are the cell's own or the frame's. */
static void try_new_pairs(const Step *step, const Path *from, int64_t cost, int detour)
{
    const TargetCell *target = &step->stretch->target;
    const ColourPair own = {target->cell->fg, target->cell->bg};
    const ColourPair old = from->colours;
    ColourPair pairs[8];
    int count = 0;

    if (target->cell->flags & CELL_TEXT) {
        pairs[count++] = own;
    } else if (own.fg == own.bg) {
        pairs[count++] = (ColourPair){old.fg, own.bg};
        pairs[count++] = (ColourPair){own.bg, old.bg};
    } else {
        if (target->max_error > 0) {
            pairs[count++] = (ColourPair){old.fg, worse_matched_colour(target, old.fg)};
            pairs[count++] = (ColourPair){worse_matched_colour(target, old.bg), old.bg};
        }
        pairs[count++] = own;
        pairs[count++] = (ColourPair){own.bg, own.fg};
    }
    if (target->max_error > 0 && step->used->has_any) {
        count += frame_colours_find_pair(step->used, target, &pairs[count]);
        pairs[count++] = (ColourPair){old.fg, step->used->nearest[own.bg]};
        if (own.fg != own.bg)
            pairs[count++] = (ColourPair){old.fg, step->used->nearest[own.fg]};
    }
    for (int i = 0; i < count; i++)
        try_pair(step, from, cost, pairs[i], detour);
}

/* A path that has left cells alone since it last drew. */
typedef struct {
    const Path *path;
    int64_t cost; /* without the keep_cost of the row so far, and without moving the cursor */
    int from;     /* the column of the cursor */
} Skip;

static int64_t cost_of_resuming(const Step *step, Skip skip, int64_t keep_cost)
{
    const int bytes = step->model->spans[step->stretch->start - skip.from].skip;

    return skip.cost + keep_cost + step->price * bytes;
}

/* Fills a stretch's beam from the beam before it, which may be empty, and from a skip. */
static void draw_stretch(const Step *step, const Path before[BEAM_SIZE], const Path *skipping,
                         int64_t skipping_cost)
{
    Stretch *stretch = step->stretch;
    const bool is_resuming = skipping_cost < before[BEST].cost;
    const Path *lead = is_resuming ? skipping : &before[BEST];
    const Path *other = is_resuming ? &before[BEST] : &before[SECOND_BEST];
    const int64_t cost = is_resuming ? skipping_cost : lead->cost;
    const bool is_picture = !(stretch->target.cell->flags & CELL_TEXT);

    stretch->paths[BEST].cost = unreachable;
    stretch->paths[SECOND_BEST].cost = unreachable;

    const int64_t gain =
        try_drawing(step, lead, cost, lead->colours, lead->copies * is_picture * !is_resuming);
    if (other->cost <= cost + step->price * BEAM_WIDTH_BYTES)
        try_drawing(step, other, other->cost, other->colours, other->copies * is_picture);

    /* A change of colours that gains little here can as well wait for the next stretch. */
    if (gain * stretch->count > step->price * MIN_GAIN_BYTES)
        try_new_pairs(step, lead, cost, JUMP_BYTES - is_resuming * SKIP_BYTES);
}

/* Returns the cheapest path, which is `origin` if nothing is drawn, and its cost for the row. */
static Skip find_path(const CostModel *model, const RowProblem *problem, Stretch *stretches,
                      int count, const Path *origin)
{
    const Path no_paths[BEAM_SIZE] = {{.cost = unreachable}, {.cost = unreachable}};
    const int64_t row_keep_cost = stretches[count - 1].keep_cost;
    Step step = {.model = model, .used = problem->used, .price = problem->price};
    Skip skip = {.path = origin, .cost = step.price * ROW_BYTES};
    Skip best = {.path = origin};
    const Path *before = no_paths;
    int64_t keep_cost = 0;

    while (step.index < count && stretches[step.index].keep_cost == 0)
        step.index++;
    for (int ripe = step.index; step.index < count && keep_cost < row_keep_cost; step.index++) {
        step.stretch = &stretches[step.index];

        /* Paths that stopped drawing far enough back may now skip to here. */
        int64_t skipping_cost = cost_of_resuming(&step, skip, keep_cost);
        for (; ripe < step.index &&
               stretches[ripe + 1].start + step.model->min_skip_cells <= step.stretch->start;
             ripe++) {
            const Skip rival = {.path = &stretches[ripe].paths[BEST],
                                .cost =
                                    stretches[ripe].paths[BEST].cost - stretches[ripe].keep_cost,
                                .from = stretches[ripe + 1].start};
            const int64_t rival_cost = cost_of_resuming(&step, rival, keep_cost);

            if (rival_cost < skipping_cost) {
                skip = rival;
                skipping_cost = rival_cost;
            }
        }
        draw_stretch(&step, before, skip.path, skipping_cost);
        before = step.stretch->paths;
        keep_cost = step.stretch->keep_cost;
        if (before[BEST].cost - keep_cost < best.cost)
            best = (Skip){.path = &before[BEST], .cost = before[BEST].cost - keep_cost};
    }
    best.cost += row_keep_cost;
    return best;
}

static void draw_cells(const CostModel *model, const Stretch *stretch, const Path *path, Cell *row)
{
    const Cell *ideal = stretch->target.cell;

    for (int x = stretch->start; x < stretch->start + stretch->count; x++) {
        if (ideal->flags & CELL_TEXT) {
            row[x] = *ideal;
        } else {
            cell_set_block(&row[x], model->glyphs[path->mask], path->colours.fg, path->colours.bg,
                           path->mask);
            if (model->encoding.is_direct && path->mask == 0)
                row[x].fg = row[x].bg; /* so that all spaces of one colour are equal */
            row[x].flags = cell_is_panel(ideal) ? CELL_EXACT : 0;
        }
    }
}

/*
 * The search puts off a change of colours that gains little at once, which leaves a speck of the
 * old ones. This returns the path with the colours that follow it instead, if they suit as well.
 */
static Path with_colours_after(const CostModel *model, const Stretch *stretch, Path path,
                               const Path *after, int price)
{
    if (after->stretch != path.stretch + 1 || colour_pair_equal(after->colours, path.colours))
        return path;

    const CellCost drawn =
        cell_cost_of_drawing(model, after->colours, &stretch->target, price * BLOCK_BYTES);
    const int extra_bytes = drawn.bytes - model->blocks[path.mask].bytes;

    if (drawn.error + price * extra_bytes < path.error) {
        path.error = drawn.error;
        path.colours = after->colours;
        path.mask = (uint8_t)drawn.mask;
    }
    return path;
}

/* Inlined whole, each try of a pair shares its loads with the last. */
__attribute__((flatten)) RowSolution row_search_solve(const CostModel *model,
                                                      const RowProblem *problem, Stretch *stretches)
{
    assert(problem->cols > 0 && problem->price > 0);

    const int count = find_stretches(model, problem, stretches);
    const Path origin = {.stretch = -1, .colours = problem->colours};
    const Skip best = find_path(model, problem, stretches, count, &origin);
    const Path *path = best.path;
    Path drawn = origin;
    int64_t error = 0;

    for (int i = count - 1; i >= 0; i--) {
        const Stretch *stretch = &stretches[i];

        if (i != path->stretch) {
            error += stretch->keep_error;
            continue;
        }
        drawn = with_colours_after(model, stretch, *path, &drawn, problem->price);
        draw_cells(model, stretch, &drawn, problem->next);
        if (problem->is_thrifty)
            frame_colours_add(problem->used, model->palette, drawn.colours,
                              problem->next[stretch->start].glyph != L' ');
        error += (int64_t)drawn.error * stretch->count;
        path = path->previous;
    }

    /* The path's cost includes its error, except for old picture that was tolerated. */
    const int64_t priced_error = problem->tolerance == TOLERATE_LITTLE ? error : 0;
    return (RowSolution){.error = error,
                         .bytes = (int)((best.cost - priced_error) / problem->price),
                         .colours = best.path->colours};
}
