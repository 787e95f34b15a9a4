/* The one loop: wait, tick, read, draw. */
#ifndef DIMHALL_APP_LOOP_H
#define DIMHALL_APP_LOOP_H

#include "app/play.h"

/* Plays on the terminal until the player leaves, and saves. It frees the opening's quest. */
bool loop_run(const Opening *opening, Error *error);

#endif
