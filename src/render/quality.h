/*
 * Fits each frame to a budget of bytes. Within a rung the picture may be approximate, down to a
 * floor. Past that it would smear, so the next rung draws a simpler picture instead.
 */
#ifndef DIMHALL_RENDER_QUALITY_H
#define DIMHALL_RENDER_QUALITY_H

#include "render/cell_chooser.h"
#include "render/view_paint.h"

typedef enum {
    QUALITY_FULL,
    QUALITY_COARSE,
    QUALITY_PLAIN_FLOORS,
    QUALITY_WIDE,
    QUALITY_FLAT,
    QUALITY_FLAT_WIDE,
    QUALITY_BARE,
    QUALITY_COUNT,
} Quality;

/* Bytes per frame. */
typedef struct {
    int lean; /* keeps the full frame rate: worth approximating for */
    int max;  /* keeps the least acceptable rate: worth a lower rung */
} Budget;

/* Fills every cell of `ideal` with the screen as it would be at this economy. */
typedef void (*Compose)(void *context, DetailCuts cuts, Grid *ideal);

typedef struct {
    const Chooser *chooser; /* borrowed */
    Compose compose;
    void *context;

    Grid shown; /* what the terminal has once the last frame arrives */
    Grid ideal, next;

    Quality top;           /* the best that the look has */
    Quality quality;       /* for a moving picture */
    Quality shown_quality; /* differs from it after refinement */
    Outcome outcome;       /* of the last frame */
    int prices[QUALITY_COUNT];

    double recent_bytes, default_bytes; /* a short and a long average of the frames at `quality` */
    Micros climbed_at, next_climb, timeout;
    int budget_at_fall;

    int refined_rows; /* at the top of `shown`, by quality_move_in_place */
    Micros next_refining;
} QualityControl;

void quality_init(QualityControl *quality_control, const Chooser *chooser, Compose compose,
                  void *context);
void quality_free(QualityControl *quality_control);

/* Forgets what is shown, so that the next frame is whole. Call it before the first. */
void quality_reset(QualityControl *quality_control, int cols, int rows, Quality top);

/* Puts the next frame of a moving picture in `shown`. */
void quality_move(QualityControl *quality_control, Budget budget, Micros now);

/*
 * The same, for when only things move and the camera does not. Such frames are small, and what is
 * left of the budget brings in the top rung, a few rows at a time.
 */
void quality_move_in_place(QualityControl *quality_control, Budget budget, Micros now);

/* Brings `shown` nearer the lossless picture of the top rung, by about `bytes`. */
void quality_refine(QualityControl *quality_control, int bytes);

/* True when refinement has nothing left to do. */
bool quality_is_lossless(const QualityControl *quality_control);

/* A word for the quality of the last frame. */
const char *quality_describe(const QualityControl *quality_control);

const char *quality_name(Quality quality);

#endif
