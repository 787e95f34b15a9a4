/* Works out how many fixed steps the time that has passed is worth. Pure, with time passed in. */
#ifndef DIMHALL_GAME_TICK_TIMER_H
#define DIMHALL_GAME_TICK_TIMER_H

#include "base/common.h"

/* After a longer stall the rest is dropped: a jump would be worse than a pause. */
enum { TICK_TIMER_MAX_CATCH_UP = 10 };

/* Starts zeroed, and asleep. */
typedef struct {
    bool awake;
    Micros next; /* when the next tick is due; this carries the remainder */
} TickTimer;

/* Time spent asleep is worth nothing. On waking, a tick is due as soon as the rate allows. */
void tick_timer_set_awake(TickTimer *timer, bool awake, Micros now);

/* Returns the ticks now due, up to TICK_TIMER_MAX_CATCH_UP, and counts them as run. */
int tick_timer_take(TickTimer *timer, Micros now);

/* When the next tick is due. NEVER while asleep. */
Micros tick_timer_deadline(const TickTimer *timer);

/* The latest time to take ticks without losing any, with some to spare. NEVER while asleep. */
Micros tick_timer_last_deadline(const TickTimer *timer);

/* A hit-stop: the next `duration` of real time is worth a twentieth as much. */
void tick_timer_slow(TickTimer *timer, Micros duration);

#endif
