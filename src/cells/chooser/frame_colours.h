/*
 * The colours that a frame sets for the rows chosen so far. The direct writer draws the cells of
 * one colour together, so to use these again costs only a jump of the cursor. For the cell chooser.
 */
#ifndef DIMHALL_CELLS_CHOOSER_FRAME_COLOURS_H
#define DIMHALL_CELLS_CHOOSER_FRAME_COLOURS_H

#include "cells/chooser/cell_cost.h"

enum { MAX_PARTNERS = 8 };

/* What a frame has drawn on one background colour. */
typedef struct {
    uint8_t partners[MAX_PARTNERS]; /* foreground colours; a newer one replaces the oldest */
    int partner_count;              /* counts those that were replaced too */
    bool is_used;
} Background;

/* All zero at the start of a frame. */
typedef struct {
    Background backgrounds[PALETTE_SIZE];
    bool has_any;

    /* For each colour, once there is any: the nearest background, and its palette_distance. */
    uint8_t nearest[PALETTE_SIZE];
    uint16_t distances[PALETTE_SIZE];
} FrameColours;

/* Notes that the frame draws a pair. Its foreground counts only if `shows_fg`. */
void frame_colours_add(FrameColours *colours, const Palette *palette, ColourPair pair,
                       bool shows_fg);

static inline bool frame_colours_has_pair(const FrameColours *colours, ColourPair pair)
{
    const Background *background = &colours->backgrounds[pair.bg];
    bool is_found = false;

    for (int i = 0; i < MAX_PARTNERS; i++)
        is_found |= background->partners[i] == pair.fg;
    return is_found & (background->partner_count > 0);
}

/* Of the pairs whose background is nearest to a colour of the cell, the best. False if there is
 * none. */
bool frame_colours_find_pair(const FrameColours *colours, const TargetCell *target,
                             ColourPair *pair);

#endif
