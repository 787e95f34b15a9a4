/* The one loop: wait, tick, read, draw. */
#ifndef DIMHALL_APP_LOOP_H
#define DIMHALL_APP_LOOP_H

#include "app/settings.h"
#include "game/game.h"

/* Plays until the player quits. Fails if there is no usable terminal, or it goes away. */
bool loop_run(Game *game, const Settings *settings, Error *error);

#endif
