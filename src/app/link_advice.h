/* Tells the player, once, each thing that would make a poor link better to play on. */
#ifndef DIMHALL_APP_LINK_ADVICE_H
#define DIMHALL_APP_LINK_ADVICE_H

#include "screens/screen.h"

typedef struct {
    int bytes_per_second;
    Micros round_trip; /* NEVER if unknown */
    bool is_ssh;
    bool limits_picture; /* the link is why a moving picture has less than the top quality */
} LinkQuality;

typedef enum { ADVICE_COMPRESSION, ADVICE_STEP_TIME, ADVICE_COUNT } AdviceKind;

/* Starts zeroed. */
typedef struct {
    struct {
        bool applies;
        Micros since;
        bool was_given;
    } kinds[ADVICE_COUNT];
} LinkAdvice;

/* Call it each time round the loop. */
void link_advice_update(LinkAdvice *advice, const ScreenContext *context, LinkQuality link,
                        Micros now);

#endif
