/* What one who looks on has in place of the controls: a bar and some keys. */
#ifndef DIMHALL_SCREENS_PLAY_SPECTATOR_H
#define DIMHALL_SCREENS_PLAY_SPECTATOR_H

#include "screens/screen.h"
#include "session/flow/game_flow.h"

/* The row above the status bar that tells whose game it is, and how far it has got. */
void spectator_bar_draw(const GameFlow *flow, const TextWriter *writer, int row);

/* Differs whenever the row would for the passing of time. */
Hash spectator_bar_signature(const GameFlow *flow);

/* Steers a recording, or changes whose game is watched. False if the key means nothing. */
bool spectator_keys_take(const ScreenContext *context, const ScreenKey *key);

#endif
