#include "render/quality.h"

#include <math.h>
#include <string.h>

#define FLAT .plain_floors = true, .flat_walls = true

static const struct {
    const char *name;
    double least_psnr; /* the flatter the picture, the more a fault shows */
    double leeway;     /* past Budget.most: textured floors are worth a few frames */
    Economy economy;
} rungs[RUNG_COUNT] = {
    {"lossy", 30, 1.4, {.shades = 0}},
    {"coarse", 30, 1.2, {.coarser = {1, 0}, .floor_coarser = 1}},
    {"plain floors", 30, 1, {.coarser = {1, 0}, .plain_floors = true}},
    {"wide", 30, 1, {.coarser = {1, 1}, .plain_floors = true, .column_width = 2}},
    {"flat", 39, 1, {FLAT, .sprite_blocks = 24}},
    {"flat wide",
     39,
     1,
     {FLAT, .coarser = {1, 1}, .shades = 4, .sprite_blocks = 24, .column_width = 2}},
    {"bare",
     INFINITY,
     1,
     {FLAT, .coarser = {2, 2}, .shades = 2, .silhouettes = true, .sprite_blocks = 16,
      .column_width = 2}},
};

enum { LEAST_PRICE = 4, FIRST_PRICE = 256 };

static const Micros climb_interval = MILLISECONDS(100);
static const Micros least_patience = MILLISECONDS(500);
static const Micros most_patience = 16 * SECOND;

const char *rung_name(Rung rung)
{
    return rungs[rung].name;
}

void ladder_init(Ladder *ladder, const Chooser *chooser, Compose compose, void *context)
{
    *ladder = (Ladder){.chooser = chooser,
                       .compose = compose,
                       .context = context,
                       .climbed_at = -most_patience,
                       .patience = least_patience};
}

void ladder_free(Ladder *ladder)
{
    grid_free(&ladder->shown);
    grid_free(&ladder->ideal);
    grid_free(&ladder->next);
}

void ladder_reset(Ladder *ladder, int cols, int rows, Rung top)
{
    grid_reset(&ladder->shown, cols, rows);
    grid_reset(&ladder->ideal, cols, rows);
    grid_reset(&ladder->next, cols, rows);
    ladder->top = ladder->rung = ladder->shown_rung = top;
    ladder->recent_bytes = ladder->usual_bytes = 0;
    ladder->refined_rows = 0;
}

static int scale_price(int price, double factor)
{
    const double scaled = (price == PRICE_LOSSLESS ? LEAST_PRICE : price) * factor;

    return scaled < LEAST_PRICE ? PRICE_LOSSLESS : (int)fmin(scaled, PRICE_MOST);
}

/*
 * By what to multiply the price to meet the budget, or else to stop just short of the floor.
 * Error grows about as the price does, and bytes fall about as its cube root.
 */
static double price_factor(Outcome outcome, int budget, int64_t most_error)
{
    static const double margin = 0.97;
    static const double most_step = 16;
    const double for_budget = pow((double)outcome.bytes / budget, 3);
    const double for_floor = margin * (double)most_error / (double)(outcome.error + 1);

    return fmax(fmin(fmin(for_budget, for_floor), most_step), 1 / most_step);
}

/* Leaves a frame at this rung in `next`: never below the floor, and near the budget if it can be.
 */
static Outcome attempt(Ladder *ladder, Rung rung, Budget budget)
{
    enum { MOST_RAISES = 3 };
    static const double worth_retrying = 1.4;
    static const double least_cut = 0.9;
    const int64_t most_error = choose_error_at(rungs[rung].least_psnr, &ladder->ideal);
    int *price = &ladder->prices[rung];

    ladder->compose(ladder->context, rungs[rung].economy, &ladder->ideal);
    for (int tries = 0;; tries++) {
        const Outcome outcome =
            choose_frame(ladder->chooser, &ladder->ideal, &ladder->shown, *price, &ladder->next);
        const double factor = price_factor(outcome, budget.lean, most_error);

        if (outcome.error > most_error) {
            *price = scale_price(*price, fmin(factor, least_cut));
            tries = MOST_RAISES;
        } else if (outcome.bytes > budget.most && factor > worth_retrying && tries < MOST_RAISES) {
            *price = *price == PRICE_LOSSLESS ? FIRST_PRICE : scale_price(*price, factor);
        } else {
            /* Half the step, so that one odd frame does not show in the next. */
            *price = scale_price(*price, sqrt(factor));
            return outcome;
        }
    }
}

static void show_next(Ladder *ladder, Rung rung, Outcome outcome)
{
    const Grid old = ladder->shown;

    ladder->shown = ladder->next;
    ladder->next = old;
    ladder->shown_rung = rung;
    ladder->refined_rows = 0;
    ladder->outcome = outcome;
}

/* A better rung is tried out of sight, and shown only if it fits. */
static bool show_if_within(Ladder *ladder, Rung rung, Budget budget, double share)
{
    const Outcome outcome = attempt(ladder, rung, budget);
    const bool fits = outcome.bytes <= budget.most * share * rungs[rung].leeway;

    if (fits)
        show_next(ladder, rung, outcome);
    return fits;
}

static bool try_climbing(Ladder *ladder, Budget budget, Micros now)
{
    static const double headroom = 0.85;

    if (ladder->rung == ladder->top || now < ladder->next_climb ||
        ladder->recent_bytes > budget.most * headroom * rungs[ladder->rung - 1].leeway)
        return false;

    /* If this part of the view is cheaper than usual, it will be at the next rung too. */
    const double cheapness = fmin((ladder->recent_bytes + 1) / (ladder->usual_bytes + 1), 1);
    if (!show_if_within(ladder, ladder->rung - 1, budget, headroom * cheapness)) {
        ladder->next_climb = now + climb_interval;
        return false;
    }
    ladder->rung--;
    ladder->climbed_at = now;
    ladder->recent_bytes = ladder->usual_bytes = ladder->outcome.bytes;
    return true;
}

static void fall(Ladder *ladder, Budget budget, Micros now)
{
    static const Micros short_stay = 4 * SECOND;
    const bool climbed_too_soon = now - ladder->climbed_at < short_stay;
    const bool over_for_long = ladder->usual_bytes > budget.most;

    if (over_for_long)
        ladder->patience = micros_max(ladder->patience, most_patience / 2);
    if (climbed_too_soon)
        ladder->patience = micros_min(4 * ladder->patience, most_patience);
    ladder->rung++;
    ladder->climbed_at = -most_patience;
    ladder->next_climb = now + ladder->patience;
    ladder->budget_at_fall = budget.most;
}

/* Patience is for a view that varies. A link that has got faster needs none. */
static void notice_recovery(Ladder *ladder, Budget budget, Micros now)
{
    static const double recovery = 1.3;

    if (ladder->budget_at_fall == 0 || budget.most < ladder->budget_at_fall * recovery)
        return;
    ladder->budget_at_fall = 0;
    ladder->patience = least_patience;
    ladder->next_climb = now;
    ladder->rung = ladder->shown_rung;
}

/* A costly part of the view only slows the frames for a moment; changing rung would show more. */
static bool must_fall(const Ladder *ladder, Outcome outcome, Budget budget)
{
    static const double most_in_one_frame = 3.5;
    static const double most_for_a_moment = 1.8;
    const double most = budget.most * rungs[ladder->rung].leeway;

    return ladder->rung + 1 < RUNG_COUNT &&
           (ladder->usual_bytes > most || ladder->recent_bytes > budget.most * most_for_a_moment ||
            outcome.bytes > budget.most * most_in_one_frame);
}

void ladder_move(Ladder *ladder, Budget budget, Micros now)
{
    enum { RECENT_FRAMES = 8, USUAL_FRAMES = 64 };

    notice_recovery(ladder, budget, now);

    /* A door that opens in a refined picture changes little, and need not cost the detail. */
    if (ladder->shown_rung < ladder->rung && show_if_within(ladder, ladder->top, budget, 1))
        return;
    if (try_climbing(ladder, budget, now))
        return;

    Outcome outcome = attempt(ladder, ladder->rung, budget);
    ladder->recent_bytes += (outcome.bytes - ladder->recent_bytes) / RECENT_FRAMES;
    ladder->usual_bytes += (outcome.bytes - ladder->usual_bytes) / USUAL_FRAMES;
    while (must_fall(ladder, outcome, budget)) {
        fall(ladder, budget, now);
        outcome = attempt(ladder, ladder->rung, budget);

        /* The first frame of a rung repaints everything, and says little about the next. */
        ladder->recent_bytes = ladder->usual_bytes = fmin(outcome.bytes, budget.most) * 3 / 4;
    }
    show_next(ladder, ladder->rung, outcome);
}

void ladder_move_in_place(Ladder *ladder, Budget budget, Micros now)
{
    enum { BYTES_PER_CELL = 5 };
    const int cols = ladder->shown.cols;
    const int row_bytes = cols * BYTES_PER_CELL;
    const int rows =
        int_min(ladder->refined_rows + 1 + budget.lean / row_bytes, ladder->shown.rows);
    const bool has_room = ladder->refined_rows > 0 || ladder->outcome.bytes < budget.lean / 2;

    if (ladder->shown_rung == ladder->top || !has_room || now < ladder->next_refining) {
        ladder_move(ladder, budget, now);
        return;
    }

    /* Both parts are of this moment, so what moves leaves no ghost in either. */
    ladder->compose(ladder->context, rungs[ladder->shown_rung].economy, &ladder->ideal);
    ladder->compose(ladder->context, rungs[ladder->top].economy, &ladder->next);
    memcpy(ladder->ideal.cells, ladder->next.cells, (size_t)(rows * cols) * sizeof(Cell));

    const Outcome outcome = choose_frame(ladder->chooser, &ladder->ideal, &ladder->shown,
                                         PRICE_LOSSLESS, &ladder->next);
    if (outcome.bytes > 2 * (budget.most + row_bytes)) {
        ladder->next_refining = now + SECOND;
        ladder_move(ladder, budget, now);
        return;
    }
    show_next(ladder, rows < ladder->shown.rows ? ladder->shown_rung : ladder->top, outcome);
    ladder->refined_rows = rows;
}

void ladder_refine(Ladder *ladder, int bytes)
{
    ladder->compose(ladder->context, rungs[ladder->top].economy, &ladder->ideal);
    show_next(
        ladder, ladder->top,
        choose_refinement(ladder->chooser, &ladder->ideal, &ladder->shown, bytes, &ladder->next));
}

bool ladder_is_lossless(const Ladder *ladder)
{
    return ladder->shown_rung == ladder->top && ladder->outcome.error == 0;
}

const char *ladder_quality(const Ladder *ladder)
{
    return ladder_is_lossless(ladder) ? "lossless" : rungs[ladder->shown_rung].name;
}
