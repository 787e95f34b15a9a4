/*
 * Fits each frame to a budget of bytes. At each quality the picture may be approximate, up to a
 * greatest price of a byte. If that is not enough, the next quality draws a simpler picture.
 */
#ifndef DIMHALL_CELLS_CHOOSER_QUALITY_H
#define DIMHALL_CELLS_CHOOSER_QUALITY_H

#include "cells/chooser/cell_chooser.h"
#include "cells/detail_cuts.h"

/* From best to worst. The last three are only for the looks that have no textures. */
typedef enum {
    QUALITY_FULL,
    QUALITY_STEADY,
    QUALITY_ROUGH,
    QUALITY_FLAT,
    QUALITY_FLAT_WIDE,
    QUALITY_BARE,
    QUALITY_COUNT,
} Quality;

/* Bytes per frame. */
typedef struct {
    int target_bytes; /* keeps the full frame rate; a small error is worth that */
    int max_bytes;    /* keeps a smooth rate; a large error is worth that */
} FrameBudget;

/* Fills every cell of `ideal` with the screen as it would be with these cuts. */
typedef void (*ComposeFunction)(void *context, DetailCuts cuts, Grid *ideal);

typedef struct {
    const CellChooser *chooser; /* borrowed */
    ComposeFunction compose;
    void *context; /* passed to `compose` */

    Grid shown;       /* what the terminal has once the last frame arrives */
    Grid ideal, next; /* scratch: the frame as composed, and as chosen */

    Quality top;               /* the best quality that the look has */
    Quality quality;           /* for a moving picture */
    Quality shown_quality;     /* of `shown`; better than `quality` after refinement */
    FrameCost last_cost;       /* of the last frame */
    int prices[QUALITY_COUNT]; /* the price of a byte that each quality last settled on */

    /* Moving averages of the bytes in a frame at `quality`. */
    double short_average_bytes, long_average_bytes;

    Micros upgraded_at;      /* when the quality was last raised */
    Micros next_upgrade_at;  /* no better quality is tried before this */
    Micros upgrade_delay;    /* the wait between a downgrade and the next try at an upgrade */
    int budget_at_downgrade; /* Budget.max at the last downgrade; 0 once the link has recovered */

    /* These two are for quality_next_frame_fixed_camera. */
    int refined_rows;          /* so many rows at the top of `shown` are lossless */
    Micros next_refinement_at; /* no rows are refined before this */
} QualityControl;

void quality_init(QualityControl *control, const CellChooser *chooser, ComposeFunction compose,
                  void *context);
void quality_free(QualityControl *control);

/* Forgets what is shown, so that the next frame is whole. Call it before the first. */
void quality_reset(QualityControl *control, int cols, int rows, Quality top);

/* Puts the next frame of a moving picture in `shown`. */
void quality_next_frame(QualityControl *control, FrameBudget budget, Micros now);

/*
 * Puts the next frame in `shown` when sprites move but the camera does not. Such frames are small,
 * and what is left of the budget makes the picture lossless, a few rows at a time.
 */
void quality_next_frame_fixed_camera(QualityControl *control, FrameBudget budget, Micros now);

/* Brings `shown` nearer the lossless picture of the top quality, by about `bytes`. */
void quality_refine(QualityControl *control, int bytes);

/* True when refinement has nothing left to do. */
bool quality_is_lossless(const QualityControl *control);

/* True if the budget visibly spoils a moving picture. */
bool quality_is_strained(const QualityControl *control);

/* "lossless", or else the name of the quality of the last frame. */
const char *quality_describe(const QualityControl *control);

/* A quality's name, as the player sees it. */
const char *quality_name(Quality quality);

#endif
