/* Finds the few colours that best stand for many. */
#ifndef DIMHALL_RENDER_COLOUR_QUANTISE_H
#define DIMHALL_RENDER_COLOUR_QUANTISE_H

#include "base/rgb.h"

typedef struct Bin Bin;

typedef struct {
    Bin *bins;
} Histogram;

void histogram_init(Histogram *histogram);
void histogram_add(Histogram *histogram, Rgb colour, int count);

/*
 * Fills `colours`, the most used first, since short colour numbers cost fewer bytes. Frees the
 * histogram. `count` is at most 256; what is left over of it is black.
 */
void histogram_quantise(Histogram *histogram, Rgb *colours, int count);

#endif
