/*
 * Fits each frame to a budget of bytes. Within a rung the picture may be approximate, down to a
 * floor. Past that it would smear, so the next rung draws a simpler picture instead.
 */
#ifndef DIMHALL_RENDER_QUALITY_H
#define DIMHALL_RENDER_QUALITY_H

#include "render/cell_chooser.h"
#include "render/view_paint.h"

typedef enum {
    RUNG_FULL,
    RUNG_COARSE,
    RUNG_PLAIN_FLOORS,
    RUNG_WIDE,
    RUNG_FLAT,
    RUNG_FLAT_WIDE,
    RUNG_BARE,
    RUNG_COUNT,
} Rung;

/* Bytes per frame. */
typedef struct {
    int lean; /* keeps the full frame rate: worth approximating for */
    int most; /* keeps the least acceptable rate: worth a lower rung */
} Budget;

/* Fills every cell of `ideal` with the screen as it would be at this economy. */
typedef void (*Compose)(void *context, Economy economy, Grid *ideal);

typedef struct {
    const Chooser *chooser; /* borrowed */
    Compose compose;
    void *context;

    Grid shown; /* what the terminal has once the last frame arrives */
    Grid ideal, next;

    Rung top;        /* the best that the look has */
    Rung rung;       /* for a moving picture */
    Rung shown_rung; /* differs from it after refinement */
    Outcome outcome; /* of the last frame */
    int prices[RUNG_COUNT];

    double recent_bytes, usual_bytes; /* a short and a long average of the frames at `rung` */
    Micros climbed_at, next_climb, patience;
    int budget_at_fall;

    int refined_rows; /* at the top of `shown`, by ladder_move_in_place */
    Micros next_refining;
} Ladder;

void ladder_init(Ladder *ladder, const Chooser *chooser, Compose compose, void *context);
void ladder_free(Ladder *ladder);

/* Forgets what is shown, so that the next frame is whole. Call it before the first. */
void ladder_reset(Ladder *ladder, int cols, int rows, Rung top);

/* Puts the next frame of a moving picture in `shown`. */
void ladder_move(Ladder *ladder, Budget budget, Micros now);

/*
 * The same, for when only things move and the camera does not. Such frames are small, and what is
 * left of the budget brings in the top rung, a few rows at a time.
 */
void ladder_move_in_place(Ladder *ladder, Budget budget, Micros now);

/* Brings `shown` nearer the lossless picture of the top rung, by about `bytes`. */
void ladder_refine(Ladder *ladder, int bytes);

/* True when refinement has nothing left to do. */
bool ladder_is_lossless(const Ladder *ladder);

/* A word for the quality of the last frame. */
const char *ladder_quality(const Ladder *ladder);

const char *rung_name(Rung rung);

#endif
