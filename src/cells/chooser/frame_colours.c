#include "cells/chooser/frame_colours.h"

#include <string.h>

static void add_background(FrameColours *restrict colours, const uint16_t *restrict distances,
                           uint8_t bg)
{
    if (!colours->has_any)
        memset(colours->distances, UINT8_MAX, sizeof colours->distances);
    for (int i = 0; i < PALETTE_SIZE; i++) {
        const uint16_t old_distance = colours->distances[i];
        const uint8_t old_nearest = colours->nearest[i];

        colours->nearest[i] = distances[i] < old_distance ? bg : old_nearest;
        colours->distances[i] = distances[i] < old_distance ? distances[i] : old_distance;
    }
    colours->backgrounds[bg].is_used = true;
    colours->has_any = true;
}

void frame_colours_add(FrameColours *colours, const Palette *palette, ColourPair pair,
                       bool shows_fg)
{
    Background *background = &colours->backgrounds[pair.bg];

    if (!background->is_used)
        add_background(colours, palette_distances(palette, pair.bg), pair.bg);
    if (!shows_fg || frame_colours_has_pair(colours, pair))
        return;

    /* The first fills every place, so that a search need not know how many there are. */
    if (background->partner_count == 0)
        memset(background->partners, pair.fg, MAX_PARTNERS);
    background->partners[background->partner_count++ % MAX_PARTNERS] = pair.fg;
}

bool frame_colours_find_pair(const FrameColours *colours, const TargetCell *target,
                             ColourPair *pair)
{
    const uint8_t near[] = {colours->nearest[target->cell->bg], colours->nearest[target->cell->fg]};
    int least = INT32_MAX;

    for (int side = near[0] == near[1]; side < COUNT_OF(near); side++) {
        const uint8_t bg = near[side];
        const Background *background = &colours->backgrounds[bg];

        for (int i = 0; i < int_min(background->partner_count, MAX_PARTNERS); i++) {
            const uint8_t fg = background->partners[i];
            const int error =
                target->fg_weight * int_min(target->from_fg[fg], target->from_fg[bg]) +
                target->bg_weight * int_min(target->from_bg[fg], target->from_bg[bg]);

            *pair = error < least ? (ColourPair){fg, bg} : *pair;
            least = int_min(least, error);
        }
    }
    return least != INT32_MAX;
}
