/* The curve of the brightness setting. It moves shadows and mid-tones, but not black or white. */
#ifndef DIMHALL_CELLS_BRIGHTNESS_H
#define DIMHALL_CELLS_BRIGHTNESS_H

#include "cells/picture.h"

/* In percent. */
enum { BRIGHTNESS_NORMAL = 100 };

typedef struct {
    uint8_t levels[CHANNEL_MAX + 1];
} BrightnessCurve;

/* `percent` is positive. */
void brightness_curve_init(BrightnessCurve *curve, int percent);

/* Keeps the colour's hue, and its flags. */
Rgb brightness_apply(const BrightnessCurve *curve, Rgb colour);

void brightness_apply_to_picture(const BrightnessCurve *curve, Picture *picture);

#endif
