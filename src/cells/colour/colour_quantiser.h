/* Reduces many colours to a small palette, by splitting clusters of a histogram at their means. */
#ifndef DIMHALL_CELLS_COLOUR_COLOUR_QUANTISER_H
#define DIMHALL_CELLS_COLOUR_COLOUR_QUANTISER_H

#include "base/rgb.h"

typedef struct HistogramBin HistogramBin;

typedef struct {
    HistogramBin *bins; /* owned */
} ColourQuantiser;

void colour_quantiser_init(ColourQuantiser *quantiser);

/* Counts a colour `count` times. */
void colour_quantiser_add(ColourQuantiser *quantiser, Rgb colour, int count);

/*
 * Fills `colours`, the most used first, since short colour numbers cost fewer bytes, and frees the
 * quantiser. `count` is from 1 to 256; any entries that are not needed are black.
 */
void colour_quantiser_finish(ColourQuantiser *quantiser, Rgb *colours, int count);

#endif
