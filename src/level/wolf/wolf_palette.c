#include "level/wolf/wolf_palette.h"

enum { CHANNELS = 3, VGA_MAX = 63 };

static const Rgb ega_colours[] = {0x000000, 0x0000AA, 0x00AA00, 0x00AAAA, 0xAA0000, 0xAA00AA,
                                  0xAA5500, 0xAAAAAA, 0x555555, 0x5555FF, 0x55FF55, 0x55FFFF,
                                  0xFF5555, 0xFF55FF, 0xFFFF55, 0xFFFFFF};

/* Each begins after the one before. */
typedef struct {
    int last;
    int from[CHANNELS], to[CHANNELS];
} Ramp;

static const Ramp ramps[] = {
    {31, {59, 59, 59}, {8, 8, 8}},     {47, {63, 0, 0}, {16, 0, 0}},
    {55, {63, 54, 54}, {63, 0, 0}},    {59, {63, 42, 23}, {63, 30, 0}},
    {63, {57, 27, 0}, {39, 19, 0}},    {71, {63, 63, 54}, {63, 61, 0}},
    {79, {57, 54, 0}, {16, 16, 0}},    {83, {52, 63, 23}, {40, 63, 0}},
    {87, {36, 57, 0}, {24, 39, 0}},    {95, {54, 63, 54}, {0, 63, 0}},
    {111, {0, 63, 0}, {1, 16, 0}},     {119, {54, 63, 63}, {0, 63, 63}},
    {127, {0, 57, 57}, {0, 16, 16}},   {131, {23, 47, 63}, {0, 39, 63}},
    {135, {0, 35, 57}, {0, 23, 39}},   {143, {54, 54, 63}, {0, 1, 63}},
    {159, {0, 0, 63}, {0, 0, 16}},     {161, {10, 10, 10}, {63, 56, 13}},
    {165, {63, 53, 9}, {63, 45, 0}},   {167, {45, 8, 63}, {42, 0, 63}},
    {175, {38, 0, 57}, {10, 0, 16}},   {183, {63, 54, 63}, {63, 0, 63}},
    {191, {56, 0, 57}, {16, 0, 16}},   {201, {63, 58, 55}, {63, 41, 28}},
    {223, {63, 39, 24}, {10, 8, 3}},   {225, {24, 0, 25}, {0, 25, 25}},
    {227, {0, 24, 24}, {0, 0, 7}},     {229, {0, 0, 11}, {12, 9, 4}},
    {231, {18, 0, 18}, {20, 0, 20}},   {233, {0, 0, 13}, {7, 7, 7}},
    {235, {19, 19, 19}, {23, 23, 23}}, {238, {16, 16, 16}, {13, 13, 13}},
    {242, {54, 61, 61}, {29, 50, 50}}, {244, {18, 48, 48}, {8, 45, 45}},
    {246, {8, 44, 44}, {0, 41, 41}},   {254, {0, 38, 38}, {0, 27, 27}},
    {255, {38, 0, 34}, {38, 0, 34}},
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

void wolf_palette_make(Rgb palette[WOLF_COLOURS])
{
    int index = 0;

    for (; index < COUNT_OF(ega_colours); index++)
        palette[index] = ega_colours[index];
    for (int i = 0; i < COUNT_OF(ramps); i++) {
        for (const int first = index; index <= ramps[i].last; index++)
            palette[index] =
                along_ramp(&ramps[i], index - first, int_max(ramps[i].last - first, 1));
    }
}
