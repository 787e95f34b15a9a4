/*
 * Keeps reports of the mouse's motion to half of a slow link, by saying when to turn them off for a
 * moment. Positions are absolute, so the first report after a rest makes up for those not sent.
 */
#ifndef DIMHALL_TERM_INPUT_MOUSE_THROTTLE_H
#define DIMHALL_TERM_INPUT_MOUSE_THROTTLE_H

#include "base/common.h"

/* Starts zeroed. */
typedef struct {
    Micros last_at;
    Micros paid_until; /* when the reports so far will have fitted their share */
    Micros rests_until;
} MouseThrottle;

/* Counts one report. `link_rate` is in bytes per second, and positive. */
void mouse_throttle_count(MouseThrottle *throttle, int link_rate, Micros now);

static inline bool mouse_throttle_is_resting(const MouseThrottle *throttle, Micros now)
{
    return now < throttle->rests_until;
}

#endif
