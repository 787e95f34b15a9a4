/* The row above the status bar that tells a spectator whose game it is, and how far it has got. */
#ifndef DIMHALL_SCREENS_PLAY_SPECTATOR_BAR_H
#define DIMHALL_SCREENS_PLAY_SPECTATOR_BAR_H

#include "session/flow/game_flow.h"
#include "ui/text_draw.h"

void spectator_bar_draw(const GameFlow *flow, const TextWriter *writer, int row);

/* Differs whenever the row would for the passing of time. */
Hash spectator_bar_signature(const GameFlow *flow);

#endif
