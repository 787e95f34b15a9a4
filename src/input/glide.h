/* A distance or an angle that is still to go, paid out over ticks: fast at first, then easing. */
#ifndef DIMHALL_INPUT_GLIDE_H
#define DIMHALL_INPUT_GLIDE_H

#include "base/common.h"

/* Amounts are in the caller's unit. */
typedef struct {
    int64_t max_left; /* what is added beyond this is lost, so nothing runs away */
    int64_t max_per_tick;
    int ease_ticks; /* a tick pays one part in this many of what is left */
} GlideDef;

/* Starts zeroed, and at rest. */
typedef struct {
    int64_t left; /* signed */
    int ticks_left;
    bool is_held;
} Glide;

/* Adds an amount, all of which will be paid: within `ticks`, if the top speed allows. */
void glide_tap(Glide *glide, const GlideDef *def, int64_t amount, int ticks);

/* Adds an amount that is paid at a steady rate. Whatever is left after `ticks` is dropped. */
void glide_hold(Glide *glide, const GlideDef *def, int64_t amount, int ticks);

/* Advances by a tick, and returns its signed amount. `steady` is the rate of a hold. */
int64_t glide_tick(Glide *glide, const GlideDef *def, int64_t steady);

static inline bool glide_is_moving(const Glide *glide)
{
    return glide->left != 0;
}

#endif
