#include "formats/wolf/wolf_palette.h"

enum { CHANNELS = 3, VGA_MAX = 63 };

static const Rgb ega_colours[] = {0x000000, 0x0000AA, 0x00AA00, 0x00AAAA, 0xAA0000, 0xAA00AA,
                                  0xAA5500, 0xAAAAAA, 0x555555, 0x5555FF, 0x55FF55, 0x55FFFF,
                                  0xFF5555, 0xFF55FF, 0xFFFF55, 0xFFFFFF};

/* Colours from the end of the previous ramp to index `last`, with channels from 0 to VGA_MAX. */
typedef struct {
    int last;
    int from[CHANNELS], to[CHANNELS];
} Ramp;

static const Ramp ramps[] = {
    {.last = 31, .from = {59, 59, 59}, .to = {8, 8, 8}},
    {.last = 47, .from = {63, 0, 0}, .to = {16, 0, 0}},
    {.last = 55, .from = {63, 54, 54}, .to = {63, 0, 0}},
    {.last = 59, .from = {63, 42, 23}, .to = {63, 30, 0}},
    {.last = 63, .from = {57, 27, 0}, .to = {39, 19, 0}},
    {.last = 71, .from = {63, 63, 54}, .to = {63, 61, 0}},
    {.last = 79, .from = {57, 54, 0}, .to = {16, 16, 0}},
    {.last = 83, .from = {52, 63, 23}, .to = {40, 63, 0}},
    {.last = 87, .from = {36, 57, 0}, .to = {24, 39, 0}},
    {.last = 95, .from = {54, 63, 54}, .to = {0, 63, 0}},
    {.last = 111, .from = {0, 63, 0}, .to = {1, 16, 0}},
    {.last = 119, .from = {54, 63, 63}, .to = {0, 63, 63}},
    {.last = 127, .from = {0, 57, 57}, .to = {0, 16, 16}},
    {.last = 131, .from = {23, 47, 63}, .to = {0, 39, 63}},
    {.last = 135, .from = {0, 35, 57}, .to = {0, 23, 39}},
    {.last = 143, .from = {54, 54, 63}, .to = {0, 1, 63}},
    {.last = 159, .from = {0, 0, 63}, .to = {0, 0, 16}},
    {.last = 161, .from = {10, 10, 10}, .to = {63, 56, 13}},
    {.last = 165, .from = {63, 53, 9}, .to = {63, 45, 0}},
    {.last = 167, .from = {45, 8, 63}, .to = {42, 0, 63}},
    {.last = 175, .from = {38, 0, 57}, .to = {10, 0, 16}},
    {.last = 183, .from = {63, 54, 63}, .to = {63, 0, 63}},
    {.last = 191, .from = {56, 0, 57}, .to = {16, 0, 16}},
    {.last = 201, .from = {63, 58, 55}, .to = {63, 41, 28}},
    {.last = 223, .from = {63, 39, 24}, .to = {10, 8, 3}},
    {.last = 225, .from = {24, 0, 25}, .to = {0, 25, 25}},
    {.last = 227, .from = {0, 24, 24}, .to = {0, 0, 7}},
    {.last = 229, .from = {0, 0, 11}, .to = {12, 9, 4}},
    {.last = 231, .from = {18, 0, 18}, .to = {20, 0, 20}},
    {.last = 233, .from = {0, 0, 13}, .to = {7, 7, 7}},
    {.last = 235, .from = {19, 19, 19}, .to = {23, 23, 23}},
    {.last = 238, .from = {16, 16, 16}, .to = {13, 13, 13}},
    {.last = 242, .from = {54, 61, 61}, .to = {29, 50, 50}},
    {.last = 244, .from = {18, 48, 48}, .to = {8, 45, 45}},
    {.last = 246, .from = {8, 44, 44}, .to = {0, 41, 41}},
    {.last = 254, .from = {0, 38, 38}, .to = {0, 27, 27}},
    {.last = 255, .from = {38, 0, 34}, .to = {38, 0, 34}},
};

static Rgb along_ramp(const Ramp *ramp, int step, int steps)
{
    int channels[CHANNELS];

    for (int i = 0; i < CHANNELS; i++) {
        const int level =
            (ramp->from[i] * (steps - step) + ramp->to[i] * step + (steps - 1) / 2) / steps;

        channels[i] = (level * CHANNEL_MAX + VGA_MAX / 2) / VGA_MAX;
    }
    return rgb_pack(channels[0], channels[1], channels[2]);
}

void wolf_palette_make(Rgb palette[WOLF_COLOURS], WolfGame game)
{
    static const Ramp spear_greens = {.last = 167, .from = {0, 14, 0}, .to = {0, 10, 0}};
    int index = 0;

    for (; index < COUNT_OF(ega_colours); index++)
        palette[index] = ega_colours[index];
    for (int i = 0; i < COUNT_OF(ramps); i++) {
        const Ramp *ramp =
            game == WOLF_SPEAR && ramps[i].last == spear_greens.last ? &spear_greens : &ramps[i];

        for (const int first = index; index <= ramp->last; index++)
            palette[index] = along_ramp(ramp, index - first, int_max(ramp->last - first, 1));
    }
}
