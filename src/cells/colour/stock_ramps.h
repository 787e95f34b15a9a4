/*
 * Chooses among the stock 256 colours as a pixel artist would. The nearest colour is a poor choice:
 * the stock cube is so coarse that one brick would be pink, orange and scarlet by turns. Instead,
 * hue and saturation select a ramp of colours that go together, and brightness a step on it. White
 * light changes only the step. Below the first step, colours fade to grey, as they do at dusk.
 */
#ifndef DIMHALL_CELLS_COLOUR_STOCK_RAMPS_H
#define DIMHALL_CELLS_COLOUR_STOCK_RAMPS_H

#include "base/rgb.h"

/* The stock colour, or else the grey, to show for `colour`. The UI colours stand for themselves. */
Rgb stock_ramps_choose(Rgb colour);

#endif
