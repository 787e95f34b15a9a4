#include "cells/chooser/quality.h"

#include <assert.h>
#include <math.h>

typedef struct {
    const char *name;
    double budget_factor; /* multiplies FrameBudget.max_bytes */
    int max_price;        /* the flatter the picture, the more a fault shows */
    Quality worse;        /* the next to fall back on; QUALITY_COUNT for none */
    DetailCuts cuts;
} QualityDef;

/* For the same bytes, whole textures at a high price look better than blurred ones at a low one. */
static const QualityDef quality_defs[QUALITY_COUNT] = {
    [QUALITY_FULL] = {.name = "lossy",
                      .budget_factor = 1.2,
                      .max_price = 16000,
                      .worse = QUALITY_STEADY},
    [QUALITY_STEADY] = {.name = "steady",
                        .budget_factor = 2.4,
                        .max_price = 16000,
                        .worse = QUALITY_ROUGH,
                        .cuts = {.holds_hands_still = true}},
    [QUALITY_ROUGH] = {.name = "rough",
                       .max_price = 20000,
                       .worse = QUALITY_COUNT,
                       .cuts = {.floor_mip_bias = 2,
                                .shade_count = 2,
                                .holds_hands_still = true,
                                .max_sprite_blocks = 24}},
    [QUALITY_FLAT] = {.name = "flat",
                      .budget_factor = 1,
                      .max_price = 2000,
                      .worse = QUALITY_FLAT_WIDE,
                      .cuts = {.is_flat = true, .max_sprite_blocks = 24}},
    [QUALITY_FLAT_WIDE] = {.name = "flat wide",
                           .budget_factor = 1,
                           .max_price = 2000,
                           .worse = QUALITY_BARE,
                           .cuts = {.is_flat = true,
                                    .door_mip_bias = 1,
                                    .shade_count = 4,
                                    .holds_hands_still = true,
                                    .max_sprite_blocks = 24,
                                    .column_width = 2}},
    [QUALITY_BARE] = {.name = "bare",
                      .max_price = PRICE_LOSSLESS,
                      .worse = QUALITY_COUNT,
                      .cuts = {.is_flat = true,
                               .door_mip_bias = 2,
                               .shade_count = 2,
                               .silhouettes = true,
                               .holds_hands_still = true,
                               .max_sprite_blocks = 16,
                               .column_width = 2}},
};

enum {
    MIN_PRICE = 8,
    FIRST_PRICE = 512,
    PRICE_AT_MAX_BYTES = 4500,
    VISIBLE_PRICE = 1000, /* past this, a moving picture is seen to be approximate */
};

static const Micros upgrade_retry_interval = MILLISECONDS(100);
static const Micros min_upgrade_delay = MILLISECONDS(500);
static const Micros max_upgrade_delay = 16 * SECOND;

const char *quality_name(Quality quality)
{
    assert(quality < QUALITY_COUNT);

    return quality_defs[quality].name;
}

void quality_init(QualityControl *control, const CellChooser *chooser, ComposeFunction compose,
                  void *context)
{
    *control = (QualityControl){.chooser = chooser,
                                .compose = compose,
                                .context = context,
                                .upgraded_at = -max_upgrade_delay,
                                .upgrade_delay = min_upgrade_delay};
}

void quality_free(QualityControl *control)
{
    grid_free(&control->shown);
    grid_free(&control->ideal);
    grid_free(&control->next);
}

static void set_averages(QualityControl *control, double bytes)
{
    control->short_average_bytes = bytes;
    control->long_average_bytes = bytes;
}

void quality_reset(QualityControl *control, int cols, int rows, Quality top)
{
    assert(top < QUALITY_COUNT);

    grid_reset(&control->shown, cols, rows);
    grid_reset(&control->ideal, cols, rows);
    grid_reset(&control->next, cols, rows);
    control->top = top;
    control->quality = top;
    control->shown_quality = top;
    set_averages(control, 0);
    control->refined_rows = 0;
}

static int scale_price(int price, double factor, int max_price)
{
    const double scaled = fmin((price == PRICE_LOSSLESS ? MIN_PRICE : price) * factor, max_price);

    return scaled < MIN_PRICE ? PRICE_LOSSLESS : (int)scaled;
}

/*
 * The factor by which to change the price. The higher the price, the more bytes a frame may have,
 * so a slow link gives up frames and accuracy together. Bytes fall about as the price's cube root.
 */
static double price_factor(int price, FrameCost cost, FrameBudget budget)
{
    static const double max_step = 16;
    const double allowed = budget.max_bytes * pow((double)price / PRICE_AT_MAX_BYTES, 0.25);
    const double factor = allowed > budget.target_bytes
                              ? pow(cost.bytes / allowed, 1.5)
                              : pow((double)cost.bytes / budget.target_bytes, 3);

    return fmax(fmin(factor, max_step), 1 / max_step);
}

/* True if it is not worth searching for a cheaper way to send a frame. */
static bool has_bytes_to_spare(const QualityControl *control, FrameCost cost, FrameBudget budget)
{
    return control->chooser->encoding.is_direct && cost.bytes < budget.target_bytes / 4 * 3;
}

/* Puts a frame of this quality in `next`, near the budget if its greatest price allows. */
static FrameCost encode_frame(QualityControl *control, Quality quality, FrameBudget budget)
{
    enum { MAX_RAISES = 3 };
    static const double min_factor_to_retry = 1.6;
    const int max_price = quality_defs[quality].max_price;
    int *price = &control->prices[quality];

    control->compose(control->context, quality_defs[quality].cuts, &control->ideal);
    if (*price == PRICE_LOSSLESS && has_bytes_to_spare(control, control->last_cost, budget)) {
        const FrameCost cost = cell_chooser_choose_quickly(control->chooser, &control->ideal,
                                                           &control->shown, &control->next);

        if (has_bytes_to_spare(control, cost, budget))
            return cost;
    }
    for (int tries = 0;; tries++) {
        const FrameCost cost = cell_chooser_choose_frame(control->chooser, &control->ideal,
                                                         &control->shown, *price, &control->next);
        const double factor = price_factor(*price, cost, budget);

        if (cost.bytes <= budget.max_bytes || factor < min_factor_to_retry || *price == max_price ||
            tries == MAX_RAISES) {
            /* Only half of the step is taken, so that one odd frame does not show in the next. */
            *price = scale_price(*price, sqrt(factor), max_price);
            return cost;
        }
        *price = scale_price(int_max(*price, FIRST_PRICE), factor, max_price);
    }
}

static void show_next(QualityControl *control, Quality quality, FrameCost cost)
{
    const Grid old = control->shown;

    control->shown = control->next;
    control->next = old;
    control->shown_quality = quality;
    control->refined_rows = 0;
    control->last_cost = cost;
}

/* Encodes a frame of a better quality, and shows it only if it fits `share` of the budget. */
static bool show_if_within_budget(QualityControl *control, Quality quality, FrameBudget budget,
                                  double share)
{
    const FrameCost cost = encode_frame(control, quality, budget);
    const bool fits = cost.bytes <= budget.max_bytes * share * quality_defs[quality].budget_factor;

    if (fits)
        show_next(control, quality, cost);
    return fits;
}

static Quality next_better(const QualityControl *control)
{
    Quality better = control->top;

    while (quality_defs[better].worse != control->quality)
        better = quality_defs[better].worse;
    return better;
}

static bool try_upgrade(QualityControl *control, FrameBudget budget, Micros now)
{
    static const double headroom = 0.85;

    if (control->quality == control->top || now < control->next_upgrade_at)
        return false;

    const Quality better = next_better(control);
    if (control->short_average_bytes >
        budget.max_bytes * headroom * quality_defs[better].budget_factor)
        return false;

    /* If this part of the view is cheaper than usual, it will be at the better quality too. */
    const double cheapness =
        fmin((control->short_average_bytes + 1) / (control->long_average_bytes + 1), 1);
    if (!show_if_within_budget(control, better, budget, headroom * cheapness)) {
        control->next_upgrade_at = now + upgrade_retry_interval;
        return false;
    }
    control->quality = better;
    control->upgraded_at = now;
    set_averages(control, control->last_cost.bytes);
    return true;
}

static void downgrade(QualityControl *control, FrameBudget budget, Micros now)
{
    static const Micros min_stay = 4 * SECOND;
    const bool upgraded_too_soon = now - control->upgraded_at < min_stay;
    const bool over_for_long = control->long_average_bytes > budget.max_bytes;

    if (over_for_long)
        control->upgrade_delay = micros_max(control->upgrade_delay, max_upgrade_delay / 2);
    if (upgraded_too_soon)
        control->upgrade_delay = micros_min(4 * control->upgrade_delay, max_upgrade_delay);
    control->quality = quality_defs[control->quality].worse;
    control->upgraded_at = -max_upgrade_delay;
    control->next_upgrade_at = now + control->upgrade_delay;
    control->budget_at_downgrade = budget.max_bytes;
}

/* The upgrade delay guards against a view that varies. A link that has got faster needs none. */
static void detect_link_recovery(QualityControl *control, FrameBudget budget, Micros now)
{
    static const double min_budget_growth = 1.3;

    if (control->budget_at_downgrade == 0 ||
        budget.max_bytes < control->budget_at_downgrade * min_budget_growth)
        return;
    control->budget_at_downgrade = 0;
    control->upgrade_delay = min_upgrade_delay;
    control->next_upgrade_at = now;
    control->quality = control->shown_quality;
}

/* A costly part of the view only slows the frames briefly; a change of quality would show more. */
static bool must_downgrade(const QualityControl *control, FrameCost cost, FrameBudget budget)
{
    static const double max_in_one_frame = 3;
    static const double max_in_short_average = 1.5;
    const double max = budget.max_bytes * quality_defs[control->quality].budget_factor;

    return quality_defs[control->quality].worse != QUALITY_COUNT &&
           (control->long_average_bytes > max ||
            control->short_average_bytes > max * max_in_short_average ||
            cost.bytes > max * max_in_one_frame);
}

void quality_next_frame(QualityControl *control, FrameBudget budget, Micros now)
{
    enum { SHORT_AVERAGE_FRAMES = 8, LONG_AVERAGE_FRAMES = 64 };

    detect_link_recovery(control, budget, now);

    /* A door that opens in a refined picture changes little, and need not cost the detail. */
    if (control->shown_quality < control->quality) {
        if (show_if_within_budget(control, control->top, budget, 1))
            return;
    }
    if (try_upgrade(control, budget, now))
        return;

    FrameCost cost = encode_frame(control, control->quality, budget);
    control->short_average_bytes +=
        (cost.bytes - control->short_average_bytes) / SHORT_AVERAGE_FRAMES;
    control->long_average_bytes += (cost.bytes - control->long_average_bytes) / LONG_AVERAGE_FRAMES;
    while (must_downgrade(control, cost, budget)) {
        downgrade(control, budget, now);
        cost = encode_frame(control, control->quality, budget);

        /* The first frame of a quality repaints everything, and says little about the next. */
        set_averages(control, fmin(cost.bytes, budget.max_bytes) * 3 / 4);
    }
    show_next(control, control->quality, cost);
}

void quality_next_frame_fixed_camera(QualityControl *control, FrameBudget budget, Micros now)
{
    enum { BYTES_PER_CELL = 5 };
    const int cols = control->shown.cols;
    const int row_bytes = cols * BYTES_PER_CELL;
    const int rows =
        int_min(control->refined_rows + 1 + budget.target_bytes / row_bytes, control->shown.rows);
    const bool has_room =
        control->refined_rows > 0 || control->last_cost.bytes < budget.target_bytes / 2;

    if (quality_is_lossless(control) || !has_room || now < control->next_refinement_at) {
        quality_next_frame(control, budget, now);
        return;
    }

    /* The refined rows and the rest are composed now, so what moves leaves no trail in either. */
    control->compose(control->context, quality_defs[control->shown_quality].cuts, &control->ideal);
    control->compose(control->context, quality_defs[control->top].cuts, &control->next);
    for (int i = 0; i < rows * cols; i++) {
        control->ideal.cells[i] = control->next.cells[i];
        control->ideal.cells[i].flags |=
            CELL_EXACT | CELL_SALIENT * !cell_is_panel(&control->next.cells[i]);
    }

    /* Small frames have brought the price down so far that the other rows might take everything. */
    const Quality quality = control->shown_quality;
    const int price = int_min(int_max(control->prices[quality], PRICE_AT_MAX_BYTES),
                              quality_defs[quality].max_price);
    const FrameCost cost = cell_chooser_choose_frame(control->chooser, &control->ideal,
                                                     &control->shown, price, &control->next);
    if (cost.bytes > 2 * (budget.max_bytes + row_bytes)) {
        control->next_refinement_at = now + SECOND;
        quality_next_frame(control, budget, now);
        return;
    }
    show_next(control, rows < control->shown.rows ? quality : control->top, cost);
    control->refined_rows = rows;
}

void quality_refine(QualityControl *control, int bytes)
{
    control->compose(control->context, quality_defs[control->top].cuts, &control->ideal);
    show_next(control, control->top,
              cell_chooser_refine(control->chooser, &control->ideal, &control->shown, bytes,
                                  &control->next));
}

bool quality_is_lossless(const QualityControl *control)
{
    return control->shown_quality == control->top && control->last_cost.error == 0;
}

bool quality_is_strained(const QualityControl *control)
{
    return control->quality != control->top || control->prices[control->top] > VISIBLE_PRICE;
}

const char *quality_describe(const QualityControl *control)
{
    return quality_is_lossless(control) ? "lossless" : quality_defs[control->shown_quality].name;
}
