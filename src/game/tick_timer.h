/* Works out how many fixed steps the time that has passed is worth. Pure, with time passed in. */
#ifndef DIMHALL_GAME_TICK_TIMER_H
#define DIMHALL_GAME_TICK_TIMER_H

#include "base/common.h"

/* After a longer stall the rest is dropped: a jump would be worse than a pause. */
enum { TICKER_MOST_CATCH_UP = 10 };

/* Starts zeroed, and asleep. */
typedef struct {
    bool awake;
    Micros next; /* when the next tick is due; this carries the remainder */
} Ticker;

/* Time spent asleep is worth nothing. On waking, a tick is due as soon as the rate allows. */
void ticker_set_awake(Ticker *ticker, bool awake, Micros now);

/* The ticks now due, which it counts as run. */
int ticker_take(Ticker *ticker, Micros now);

/* NEVER while asleep. */
Micros ticker_deadline(const Ticker *ticker);

/* The latest that it can be left without losing a tick, with some to spare. */
Micros ticker_last_deadline(const Ticker *ticker);

/* A hit-stop: the next `duration` of real time is worth a twentieth as much. */
void ticker_slow(Ticker *ticker, Micros duration);

#endif
