#include "render/ground.h"

#include "cells/ui_colour.h"

const GroundLook ground_looks[GROUND_COUNT] = {
    [GROUND_PLAIN] = {RGB_BLACK, DARK_TONE_FLOOR, false, L'.', 0.4F, 3, 0x875F00},
    [GROUND_WATER] = {0x306880, DARK_TONE_WATER, false, L'~', 0.15F, 2, UI_COLOUR_BLUE},
    [GROUND_LAVA] = {0xFF6010, DARK_TONE_FLOOR, true, L'^', 0.05F, 1, UI_COLOUR_RED},
    [GROUND_OIL] = {0x5F5F00, DARK_TONE_SPILT_OIL, false, L's', 0.1F, 2, 0x87AF00},
    [GROUND_FIRE] = {0xFF8700, DARK_TONE_FLOOR, true, L'w', 0.05F, 1, UI_COLOUR_ORANGE},
    [GROUND_LOUD] = {0xA8A8A8, DARK_TONE_GRAVEL, false, L';', 0.1F, 2, 0xBCBCBC},
    [GROUND_PLATE] = {0xD7AF5F, DARK_TONE_LAMP, false, L'=', 0.01F, 1, UI_COLOUR_GOLD},
    [GROUND_PRESSED_PLATE] = {0x5F875F, DARK_TONE_GRAVEL, false, L'-', 0.01F, 1, UI_COLOUR_GREEN},
    [GROUND_LIFT] = {0x875F00, DARK_TONE_DOOR, false, L'"', 0.1F, 1, 0xD7875F},
};
