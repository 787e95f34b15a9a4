/* Tells the player, once, what would make a very poor link easier to play on. */
#ifndef DIMHALL_APP_LINK_ADVICE_H
#define DIMHALL_APP_LINK_ADVICE_H

#include "screens/screen.h"

typedef struct {
    int bytes_per_second;
    Micros round_trip; /* NEVER if unknown */
} LinkQuality;

/* Starts zeroed. */
typedef struct {
    bool is_poor;
    Micros poor_since;
    bool has_suggested_step_time;
} LinkAdvice;

/* Call it each time round the loop. */
void link_advice_update(LinkAdvice *advice, const ScreenContext *context, LinkQuality link,
                        Micros now);

#endif
