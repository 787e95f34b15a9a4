/* The colours of text, panels and players. Every palette of 256 holds them exactly. */
#ifndef DIMHALL_CELLS_UI_COLOUR_H
#define DIMHALL_CELLS_UI_COLOUR_H

#include "base/rgb.h"

enum {
    UI_COLOUR_PANEL = 0x1C1C1C,
    UI_COLOUR_FAINT = 0x8A8A8A,
    UI_COLOUR_TEXT = 0xE4E4E4,
    UI_COLOUR_GOLD = 0xFFD75F,
    UI_COLOUR_RED = 0xFF5F5F,
    UI_COLOUR_GREEN = 0x5FD75F,
    UI_COLOUR_BLUE = 0x87D7FF,
    UI_COLOUR_VIOLET = 0x875FD7,
    UI_COLOUR_ORANGE = 0xFF8700,
    UI_COLOUR_PINK = 0xFF87D7,
};

/* The colour of a player in a shared game. */
static inline Rgb ui_colour_of_seat(int seat)
{
    static const Rgb colours[] = {UI_COLOUR_RED,  UI_COLOUR_BLUE,   UI_COLOUR_GREEN,
                                  UI_COLOUR_GOLD, UI_COLOUR_VIOLET, UI_COLOUR_ORANGE,
                                  UI_COLOUR_PINK, UI_COLOUR_TEXT};

    return colours[seat % COUNT_OF(colours)];
}

#endif
