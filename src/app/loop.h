/* The main loop: wait, tick, read, draw. */
#ifndef DIMHALL_APP_LOOP_H
#define DIMHALL_APP_LOOP_H

#include "screens/frontend.h"

/* Plays on the terminal until the player leaves, and saves. It takes over the setup's run. */
bool loop_run(const FrontendSetup *setup, Error *error);

#endif
