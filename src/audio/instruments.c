#include "audio/instruments.h"

#include "audio/pcm.h"

enum {
    HALF_RATE = PCM_RATE / 2,
    PEAK = 65, /* shared by all, so it is the volume of the music as a whole */
};

const InstrumentSpec instrument_specs[INSTRUMENT_COUNT] = {
    [INSTRUMENT_BASS] = {.rate = HALF_RATE,
                         .damped = true,
                         .recipe = {PEAK,
                                    {{TIMBRE_BRASS, SHAPE_STRUCK, 0, 1500, 82, 82, 10},
                                     {TIMBRE_STRING, SHAPE_BLOWN, 0, 1800, 82, 82, 6}}}},
    /* Two strings a little out of tune beat against each other, which sounds like several. */
    [INSTRUMENT_VIOL] = {.rate = HALF_RATE,
                         .damped = true,
                         .recipe = {PEAK,
                                    {{TIMBRE_STRING, SHAPE_SWELL, 0, 3200, 220, 220, 10},
                                     {TIMBRE_STRING, SHAPE_SWELL, 0, 3200, 221, 221, 4}}}},
    [INSTRUMENT_HARP] = {.rate = HALF_RATE,
                         .recipe = {PEAK, {{TIMBRE_STRING, SHAPE_STRUCK, 0, 1100, 262, 262, 10}}}},
    [INSTRUMENT_FLUTE] = {.rate = HALF_RATE,
                          .damped = true,
                          .recipe = {PEAK,
                                     {{TIMBRE_FLUTE, SHAPE_BLOWN, 0, 2100, 523, 523, 10},
                                      {TIMBRE_FLUTE, SHAPE_SWELL, 0, 2100, 523, 523, 4, 5},
                                      {TIMBRE_NOISE, SHAPE_STRUCK, 0, 160, 1600, 1400, 1}}}},
    [INSTRUMENT_HORN] = {.rate = PCM_RATE,
                         .damped = true,
                         .recipe = {PEAK,
                                    {{TIMBRE_BRASS, SHAPE_BLOWN, 0, 1500, 349, 349, 10},
                                     {TIMBRE_STRING, SHAPE_SWELL, 0, 1500, 350, 350, 3}}}},
    [INSTRUMENT_BELL] = {.rate = HALF_RATE,
                         .recipe = {PEAK,
                                    {{TIMBRE_CHIME, SHAPE_STRUCK, 0, 2600, 440, 440, 10},
                                     {TIMBRE_SINE, SHAPE_STRUCK, 0, 2600, 220, 220, 3, 3}}}},
    [INSTRUMENT_DRUM] = {.rate = HALF_RATE,
                         .recipe = {PEAK,
                                    {{TIMBRE_STRING, SHAPE_STRUCK, 0, 300, 120, 45, 10},
                                     {TIMBRE_NOISE, SHAPE_STRUCK, 0, 70, 600, 250, 3}}}},
    [INSTRUMENT_SNARE] = {.rate = PCM_RATE,
                          .recipe = {PEAK,
                                     {{TIMBRE_NOISE, SHAPE_STRUCK, 0, 190, 2600, 1700, 10},
                                      {TIMBRE_SINE, SHAPE_STRUCK, 0, 100, 210, 160, 6}}}},
    [INSTRUMENT_CHAIN] = {.rate = PCM_RATE,
                          .recipe = {PEAK,
                                     {{TIMBRE_NOISE, SHAPE_STRUCK, 0, 110, 7000, 6000, 10, 45}}}},
    [INSTRUMENT_ANVIL] = {.rate = PCM_RATE,
                          .recipe = {PEAK,
                                     {{TIMBRE_IRON, SHAPE_STRUCK, 0, 380, 1047, 1047, 10},
                                      {TIMBRE_NOISE, SHAPE_STRUCK, 0, 25, 4000, 3000, 6}}}},
};
