#include "audio/instruments.h"

#include "audio/pcm.h"

enum {
    HALF_RATE = PCM_RATE / 2,
    PEAK_PERCENT = 65, /* of every instrument, so it is the volume of the music as a whole */
};

/* Laid out by hand, two lines to a layer. */
/* clang-format off */
const InstrumentDef instrument_defs[INSTRUMENT_COUNT] = {
    [INSTRUMENT_BASS] = {
        .rate = HALF_RATE,
        .damped = true,
        .recipe = {.peak_percent = PEAK_PERCENT, .layers = {
            {.timbre = TIMBRE_BRASS, .shape = SHAPE_STRUCK, .level = 10,
             .start_ms = 0, .length_ms = 1500, .from_hz = 82, .to_hz = 82},
            {.timbre = TIMBRE_STRING, .shape = SHAPE_BLOWN, .level = 6,
             .start_ms = 0, .length_ms = 1800, .from_hz = 82, .to_hz = 82},
        }},
    },
    /* Two strings a little out of tune beat against each other, which sounds like several. */
    [INSTRUMENT_VIOL] = {
        .rate = HALF_RATE,
        .damped = true,
        .recipe = {.peak_percent = PEAK_PERCENT, .layers = {
            {.timbre = TIMBRE_STRING, .shape = SHAPE_SWELL, .level = 10,
             .start_ms = 0, .length_ms = 3200, .from_hz = 220, .to_hz = 220},
            {.timbre = TIMBRE_STRING, .shape = SHAPE_SWELL, .level = 4,
             .start_ms = 0, .length_ms = 3200, .from_hz = 221, .to_hz = 221},
        }},
    },
    [INSTRUMENT_HARP] = {
        .rate = HALF_RATE,
        .recipe = {.peak_percent = PEAK_PERCENT, .layers = {
            {.timbre = TIMBRE_STRING, .shape = SHAPE_STRUCK, .level = 10,
             .start_ms = 0, .length_ms = 1100, .from_hz = 262, .to_hz = 262},
        }},
    },
    [INSTRUMENT_FLUTE] = {
        .rate = HALF_RATE,
        .damped = true,
        .recipe = {.peak_percent = PEAK_PERCENT, .layers = {
            {.timbre = TIMBRE_FLUTE, .shape = SHAPE_BLOWN, .level = 10,
             .start_ms = 0, .length_ms = 2100, .from_hz = 523, .to_hz = 523},
            {.timbre = TIMBRE_FLUTE, .shape = SHAPE_SWELL, .level = 4, .tremolo_hz = 5,
             .start_ms = 0, .length_ms = 2100, .from_hz = 523, .to_hz = 523},
            {.timbre = TIMBRE_NOISE, .shape = SHAPE_STRUCK, .level = 1,
             .start_ms = 0, .length_ms = 160, .from_hz = 1600, .to_hz = 1400},
        }},
    },
    [INSTRUMENT_HORN] = {
        .rate = PCM_RATE,
        .damped = true,
        .recipe = {.peak_percent = PEAK_PERCENT, .layers = {
            {.timbre = TIMBRE_BRASS, .shape = SHAPE_BLOWN, .level = 10,
             .start_ms = 0, .length_ms = 1500, .from_hz = 349, .to_hz = 349},
            {.timbre = TIMBRE_STRING, .shape = SHAPE_SWELL, .level = 3,
             .start_ms = 0, .length_ms = 1500, .from_hz = 350, .to_hz = 350},
        }},
    },
    [INSTRUMENT_BELL] = {
        .rate = HALF_RATE,
        .recipe = {.peak_percent = PEAK_PERCENT, .layers = {
            {.timbre = TIMBRE_CHIME, .shape = SHAPE_STRUCK, .level = 10,
             .start_ms = 0, .length_ms = 2600, .from_hz = 440, .to_hz = 440},
            {.timbre = TIMBRE_SINE, .shape = SHAPE_STRUCK, .level = 3, .tremolo_hz = 3,
             .start_ms = 0, .length_ms = 2600, .from_hz = 220, .to_hz = 220},
        }},
    },
    [INSTRUMENT_DRUM] = {
        .rate = HALF_RATE,
        .recipe = {.peak_percent = PEAK_PERCENT, .layers = {
            {.timbre = TIMBRE_STRING, .shape = SHAPE_STRUCK, .level = 10,
             .start_ms = 0, .length_ms = 300, .from_hz = 120, .to_hz = 45},
            {.timbre = TIMBRE_NOISE, .shape = SHAPE_STRUCK, .level = 3,
             .start_ms = 0, .length_ms = 70, .from_hz = 600, .to_hz = 250},
        }},
    },
    [INSTRUMENT_SNARE] = {
        .rate = PCM_RATE,
        .recipe = {.peak_percent = PEAK_PERCENT, .layers = {
            {.timbre = TIMBRE_NOISE, .shape = SHAPE_STRUCK, .level = 10,
             .start_ms = 0, .length_ms = 190, .from_hz = 2600, .to_hz = 1700},
            {.timbre = TIMBRE_SINE, .shape = SHAPE_STRUCK, .level = 6,
             .start_ms = 0, .length_ms = 100, .from_hz = 210, .to_hz = 160},
        }},
    },
    [INSTRUMENT_CHAIN] = {
        .rate = PCM_RATE,
        .recipe = {.peak_percent = PEAK_PERCENT, .layers = {
            {.timbre = TIMBRE_NOISE, .shape = SHAPE_STRUCK, .level = 10, .tremolo_hz = 45,
             .start_ms = 0, .length_ms = 110, .from_hz = 7000, .to_hz = 6000},
        }},
    },
    [INSTRUMENT_ANVIL] = {
        .rate = PCM_RATE,
        .recipe = {.peak_percent = PEAK_PERCENT, .layers = {
            {.timbre = TIMBRE_IRON, .shape = SHAPE_STRUCK, .level = 10,
             .start_ms = 0, .length_ms = 380, .from_hz = 1047, .to_hz = 1047},
            {.timbre = TIMBRE_NOISE, .shape = SHAPE_STRUCK, .level = 6,
             .start_ms = 0, .length_ms = 25, .from_hz = 4000, .to_hz = 3000},
        }},
    },
    [INSTRUMENT_REED] = {
        .rate = HALF_RATE,
        .damped = true,
        .recipe = {.peak_percent = PEAK_PERCENT, .layers = {
            {.timbre = TIMBRE_REED, .shape = SHAPE_BLOWN, .level = 10,
             .start_ms = 0, .length_ms = 1200, .from_hz = 262, .to_hz = 262},
        }},
    },
    [INSTRUMENT_PIZZICATO] = {
        .rate = HALF_RATE,
        .recipe = {.peak_percent = PEAK_PERCENT, .layers = {
            {.timbre = TIMBRE_STRING, .shape = SHAPE_STRUCK, .level = 10,
             .start_ms = 0, .length_ms = 450, .from_hz = 220, .to_hz = 220},
        }},
    },
    /* A drop rises in pitch as it lands, and the vault echoes it twice. */
    [INSTRUMENT_DRIP] = {
        .rate = HALF_RATE,
        .recipe = {.peak_percent = PEAK_PERCENT, .layers = {
            {.timbre = TIMBRE_SINE, .shape = SHAPE_STRUCK, .level = 10,
             .start_ms = 0, .length_ms = 130, .from_hz = 740, .to_hz = 1110},
            {.timbre = TIMBRE_SINE, .shape = SHAPE_STRUCK, .level = 3,
             .start_ms = 210, .length_ms = 130, .from_hz = 740, .to_hz = 1110},
            {.timbre = TIMBRE_SINE, .shape = SHAPE_STRUCK, .level = 1,
             .start_ms = 420, .length_ms = 130, .from_hz = 740, .to_hz = 1110},
        }},
    },
    /* One rank swells as the other fades, which holds a long note level. */
    [INSTRUMENT_ORGAN] = {
        .rate = HALF_RATE,
        .damped = true,
        .recipe = {.peak_percent = PEAK_PERCENT, .layers = {
            {.timbre = TIMBRE_FLUTE, .shape = SHAPE_BLOWN, .level = 10,
             .start_ms = 0, .length_ms = 3400, .from_hz = 392, .to_hz = 392},
            {.timbre = TIMBRE_FLUTE, .shape = SHAPE_SWELL, .level = 4,
             .start_ms = 0, .length_ms = 3400, .from_hz = 392, .to_hz = 392},
            {.timbre = TIMBRE_SINE, .shape = SHAPE_SWELL, .level = 3,
             .start_ms = 0, .length_ms = 3400, .from_hz = 784, .to_hz = 784},
        }},
    },
};
/* clang-format on */
