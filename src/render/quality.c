#include "render/quality.h"

#include <math.h>
#include <string.h>

#define FLAT .plain_floors = true, .flat_walls = true

static const struct {
    const char *name;
    double min_psnr; /* the flatter the picture, the more a fault shows */
    double leeway;   /* past Budget.most: textured floors are worth a few frames */
    DetailCuts cuts;
} rungs[QUALITY_COUNT] = {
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

enum { MIN_PRICE = 4, FIRST_PRICE = 256 };

static const Micros climb_interval = MILLISECONDS(100);
static const Micros min_patience = MILLISECONDS(500);
static const Micros max_patience = 16 * SECOND;

const char *quality_name(Quality quality)
{
    return rungs[quality].name;
}

void quality_init(QualityControl *quality_control, const Chooser *chooser, Compose compose,
                  void *context)
{
    *quality_control = (QualityControl){.chooser = chooser,
                                        .compose = compose,
                                        .context = context,
                                        .climbed_at = -max_patience,
                                        .timeout = min_patience};
}

void quality_free(QualityControl *quality_control)
{
    grid_free(&quality_control->shown);
    grid_free(&quality_control->ideal);
    grid_free(&quality_control->next);
}

void quality_reset(QualityControl *quality_control, int cols, int rows, Quality top)
{
    grid_reset(&quality_control->shown, cols, rows);
    grid_reset(&quality_control->ideal, cols, rows);
    grid_reset(&quality_control->next, cols, rows);
    quality_control->top = quality_control->quality = quality_control->shown_quality = top;
    quality_control->recent_bytes = quality_control->default_bytes = 0;
    quality_control->refined_rows = 0;
}

static int scale_price(int price, double factor)
{
    const double scaled = (price == PRICE_LOSSLESS ? MIN_PRICE : price) * factor;

    return scaled < MIN_PRICE ? PRICE_LOSSLESS : (int)fmin(scaled, PRICE_MAX);
}

/*
 * By what to multiply the price to meet the budget, or else to stop just short of the floor.
 * Error grows about as the price does, and bytes fall about as its cube root.
 */
static double price_factor(Outcome outcome, int budget, int64_t max_error)
{
    static const double margin = 0.97;
    static const double max_step = 16;
    const double for_budget = pow((double)outcome.bytes / budget, 3);
    const double for_floor = margin * (double)max_error / (double)(outcome.error + 1);

    return fmax(fmin(fmin(for_budget, for_floor), max_step), 1 / max_step);
}

/* Leaves a frame at this rung in `next`: never below the floor, and near the budget if it can be.
 */
static Outcome attempt(QualityControl *quality_control, Quality quality, Budget budget)
{
    enum { MAX_RAISES = 3 };
    static const double worth_retrying = 1.4;
    static const double min_cut = 0.9;
    const int64_t max_error = choose_error_at(rungs[quality].min_psnr, &quality_control->ideal);
    int *price = &quality_control->prices[quality];

    quality_control->compose(quality_control->context, rungs[quality].cuts,
                             &quality_control->ideal);
    for (int tries = 0;; tries++) {
        const Outcome outcome =
            choose_frame(quality_control->chooser, &quality_control->ideal, &quality_control->shown,
                         *price, &quality_control->next);
        const double factor = price_factor(outcome, budget.lean, max_error);

        if (outcome.error > max_error) {
            *price = scale_price(*price, fmin(factor, min_cut));
            tries = MAX_RAISES;
        } else if (outcome.bytes > budget.max && factor > worth_retrying && tries < MAX_RAISES) {
            *price = *price == PRICE_LOSSLESS ? FIRST_PRICE : scale_price(*price, factor);
        } else {
            /* Half the step, so that one odd frame does not show in the next. */
            *price = scale_price(*price, sqrt(factor));
            return outcome;
        }
    }
}

static void show_next(QualityControl *quality_control, Quality quality, Outcome outcome)
{
    const Grid old = quality_control->shown;

    quality_control->shown = quality_control->next;
    quality_control->next = old;
    quality_control->shown_quality = quality;
    quality_control->refined_rows = 0;
    quality_control->outcome = outcome;
}

/* A better rung is tried out of sight, and shown only if it fits. */
static bool show_if_within(QualityControl *quality_control, Quality quality, Budget budget,
                           double share)
{
    const Outcome outcome = attempt(quality_control, quality, budget);
    const bool fits = outcome.bytes <= budget.max * share * rungs[quality].leeway;

    if (fits)
        show_next(quality_control, quality, outcome);
    return fits;
}

static bool try_climbing(QualityControl *quality_control, Budget budget, Micros now)
{
    static const double headroom = 0.85;

    if (quality_control->quality == quality_control->top || now < quality_control->next_climb ||
        quality_control->recent_bytes >
            budget.max * headroom * rungs[quality_control->quality - 1].leeway)
        return false;

    /* If this part of the view is cheaper than usual, it will be at the next rung too. */
    const double cheapness =
        fmin((quality_control->recent_bytes + 1) / (quality_control->default_bytes + 1), 1);
    if (!show_if_within(quality_control, quality_control->quality - 1, budget,
                        headroom * cheapness)) {
        quality_control->next_climb = now + climb_interval;
        return false;
    }
    quality_control->quality--;
    quality_control->climbed_at = now;
    quality_control->recent_bytes = quality_control->default_bytes = quality_control->outcome.bytes;
    return true;
}

static void fall(QualityControl *quality_control, Budget budget, Micros now)
{
    static const Micros short_stay = 4 * SECOND;
    const bool climbed_too_soon = now - quality_control->climbed_at < short_stay;
    const bool over_for_long = quality_control->default_bytes > budget.max;

    if (over_for_long)
        quality_control->timeout = micros_max(quality_control->timeout, max_patience / 2);
    if (climbed_too_soon)
        quality_control->timeout = micros_min(4 * quality_control->timeout, max_patience);
    quality_control->quality++;
    quality_control->climbed_at = -max_patience;
    quality_control->next_climb = now + quality_control->timeout;
    quality_control->budget_at_fall = budget.max;
}

/* Patience is for a view that varies. A link that has got faster needs none. */
static void notice_recovery(QualityControl *quality_control, Budget budget, Micros now)
{
    static const double recovery = 1.3;

    if (quality_control->budget_at_fall == 0 ||
        budget.max < quality_control->budget_at_fall * recovery)
        return;
    quality_control->budget_at_fall = 0;
    quality_control->timeout = min_patience;
    quality_control->next_climb = now;
    quality_control->quality = quality_control->shown_quality;
}

/* A costly part of the view only slows the frames for a moment; changing rung would show more. */
static bool must_fall(const QualityControl *quality_control, Outcome outcome, Budget budget)
{
    static const double max_in_one_frame = 3.5;
    static const double max_for_a_moment = 1.8;
    const double max = budget.max * rungs[quality_control->quality].leeway;

    return quality_control->quality + 1 < QUALITY_COUNT &&
           (quality_control->default_bytes > max ||
            quality_control->recent_bytes > budget.max * max_for_a_moment ||
            outcome.bytes > budget.max * max_in_one_frame);
}

void quality_move(QualityControl *quality_control, Budget budget, Micros now)
{
    enum { RECENT_FRAMES = 8, DEFAULT_FRAMES = 64 };

    notice_recovery(quality_control, budget, now);

    /* A door that opens in a refined picture changes little, and need not cost the detail. */
    if (quality_control->shown_quality < quality_control->quality &&
        show_if_within(quality_control, quality_control->top, budget, 1))
        return;
    if (try_climbing(quality_control, budget, now))
        return;

    Outcome outcome = attempt(quality_control, quality_control->quality, budget);
    quality_control->recent_bytes +=
        (outcome.bytes - quality_control->recent_bytes) / RECENT_FRAMES;
    quality_control->default_bytes +=
        (outcome.bytes - quality_control->default_bytes) / DEFAULT_FRAMES;
    while (must_fall(quality_control, outcome, budget)) {
        fall(quality_control, budget, now);
        outcome = attempt(quality_control, quality_control->quality, budget);

        /* The first frame of a rung repaints everything, and says little about the next. */
        quality_control->recent_bytes = quality_control->default_bytes =
            fmin(outcome.bytes, budget.max) * 3 / 4;
    }
    show_next(quality_control, quality_control->quality, outcome);
}

void quality_move_in_place(QualityControl *quality_control, Budget budget, Micros now)
{
    enum { BYTES_PER_CELL = 5 };
    const int cols = quality_control->shown.cols;
    const int row_bytes = cols * BYTES_PER_CELL;
    const int rows = int_min(quality_control->refined_rows + 1 + budget.lean / row_bytes,
                             quality_control->shown.rows);
    const bool has_room =
        quality_control->refined_rows > 0 || quality_control->outcome.bytes < budget.lean / 2;

    if (quality_control->shown_quality == quality_control->top || !has_room ||
        now < quality_control->next_refining) {
        quality_move(quality_control, budget, now);
        return;
    }

    /* Both parts are of this moment, so what moves leaves no ghost in either. */
    quality_control->compose(quality_control->context, rungs[quality_control->shown_quality].cuts,
                             &quality_control->ideal);
    quality_control->compose(quality_control->context, rungs[quality_control->top].cuts,
                             &quality_control->next);
    memcpy(quality_control->ideal.cells, quality_control->next.cells,
           (size_t)(rows * cols) * sizeof(Cell));

    const Outcome outcome =
        choose_frame(quality_control->chooser, &quality_control->ideal, &quality_control->shown,
                     PRICE_LOSSLESS, &quality_control->next);
    if (outcome.bytes > 2 * (budget.max + row_bytes)) {
        quality_control->next_refining = now + SECOND;
        quality_move(quality_control, budget, now);
        return;
    }
    show_next(quality_control,
              rows < quality_control->shown.rows ? quality_control->shown_quality
                                                 : quality_control->top,
              outcome);
    quality_control->refined_rows = rows;
}

void quality_refine(QualityControl *quality_control, int bytes)
{
    quality_control->compose(quality_control->context, rungs[quality_control->top].cuts,
                             &quality_control->ideal);
    show_next(quality_control, quality_control->top,
              choose_refinement(quality_control->chooser, &quality_control->ideal,
                                &quality_control->shown, bytes, &quality_control->next));
}

bool quality_is_lossless(const QualityControl *quality_control)
{
    return quality_control->shown_quality == quality_control->top &&
           quality_control->outcome.error == 0;
}

const char *quality_describe(const QualityControl *quality_control)
{
    return quality_is_lossless(quality_control) ? "lossless"
                                                : rungs[quality_control->shown_quality].name;
}
