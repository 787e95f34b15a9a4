/* Walking on with no key held, until a wall is in the way or an opponent comes into view. */
#ifndef DIMHALL_INPUT_CRUISE_H
#define DIMHALL_INPUT_CRUISE_H

#include "game/game.h"

/* Starts zeroed, and off. */
typedef struct {
    bool is_on;
    bool has_begun; /* a tick has run since it was turned on */
    Vec position;   /* at the last tick */
    int blocked_ticks;
    int opponents_in_view; /* at the last tick; these do not stop it, so it can charge or flee */
} Cruise;

void cruise_set(Cruise *cruise, bool is_on);

/* Call it before each tick. True if the player walks on in it. */
bool cruise_tick(Cruise *cruise, const Game *game, const Player *player);

#endif
