/* The colours of Wolfenstein 3D, which are in its program and not in its data. */
#ifndef DIMHALL_FORMATS_WOLF_WOLF_PALETTE_H
#define DIMHALL_FORMATS_WOLF_WOLF_PALETTE_H

#include "base/rgb.h"
#include "formats/wolf/wolf_games.h"

enum { WOLF_COLOURS = 256 };

/* Computes the palette from ramps. Each channel is within 2 in 63 of the original's. */
void wolf_palette_make(Rgb palette[WOLF_COLOURS], WolfGame game);

#endif
