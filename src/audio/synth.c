#include "audio/synth.h"

#include "base/memory.h"
#include "base/rng.h"

#include <math.h>
#include <stdlib.h>

static const float turn = (float)(2 * M_PI);

/* A whole ratio gives harmonics, and any other the clash of metal. Depth gives brightness. */
typedef struct {
    float ratio; /* of the bending sine's frequency to the pitch */
    float depth; /* in radians, at full loudness */
} Modulation;

static const Modulation modulations[TIMBRE_COUNT] = {
    [TIMBRE_SINE] = {1, 0},        [TIMBRE_FLUTE] = {1, 0.6F},    [TIMBRE_STRING] = {1, 1.7F},
    [TIMBRE_BRASS] = {1, 3},       [TIMBRE_REED] = {2, 1.6F},     [TIMBRE_THROAT] = {0.5F, 7},
    [TIMBRE_CHIME] = {3.5F, 0.7F}, [TIMBRE_IRON] = {1.41F, 2.6F},
};

typedef struct {
    float rise;  /* the share of the length that comes before the peak */
    float curve; /* of the fall: 1 is straight, and more drops early and lingers */
} Envelope;

static const Envelope envelopes[SHAPE_COUNT] = {
    [SHAPE_STRUCK] = {0.004F, 3.5F},
    [SHAPE_BLOWN] = {0.03F, 1},
    [SHAPE_SWELL] = {0.3F, 1.4F},
    [SHAPE_RISING] = {0.9F, 1},
};

typedef struct {
    float carrier, modulator, flutter; /* phases, in turns */
    Rng rng;
    float band, low; /* what the noise filter remembers */
} Oscillator;

/* `progress` runs from 0 to 1. */
static float envelope_at(Envelope envelope, float progress)
{
    if (progress < envelope.rise)
        return progress / envelope.rise;
    return powf((1 - progress) / (1 - envelope.rise), envelope.curve);
}

/* Returns the angle before the step. Dropping whole turns keeps a float precise. */
static float advance(float *phase, float step)
{
    const float angle = *phase * turn;

    *phase += step;
    *phase -= (float)(int)*phase;
    return angle;
}

/* Here and below, `step` is the pitch in turns per sample. */
static float next_tone(Oscillator *oscillator, Modulation modulation, float step, float loudness)
{
    const float bend = sinf(advance(&oscillator->modulator, step * modulation.ratio));

    /* As with real things, a tone dulls as it fades. */
    return sinf(advance(&oscillator->carrier, step) + bend * modulation.depth * loudness);
}

/* White noise through a state-variable filter, in the form that is stable at any pitch. */
static float next_noise(Oscillator *oscillator, float step)
{
    const float white = 2 * (float)rng_next(&oscillator->rng) / (float)UINT32_MAX - 1;
    const float pull = step * turn / 2;
    const float band =
        (oscillator->band + pull * (white - oscillator->low)) / (1 + pull * (pull + 1));

    oscillator->band = 2 * band - oscillator->band;
    oscillator->low += 2 * pull * band;
    return band / sqrtf(pull); /* a low band is narrow, and would otherwise be faint */
}

static int samples_in(int milliseconds, int rate)
{
    return (int)(MILLISECONDS(milliseconds) * rate / SECOND);
}

/* Adds to `levels`, which starts where the layer does. */
static void add_layer(float levels[], const Layer *layer, Rng rng, int rate)
{
    static const float flutter_depth = 0.4F;
    const int count = samples_in(layer->length_ms, rate);
    const float glide = powf((float)layer->to_hz / (float)layer->from_hz, 1 / (float)count);
    const float flutter_step = (float)layer->flutter_hz / (float)rate;
    float step = (float)layer->from_hz / (float)rate;
    Oscillator oscillator = {.rng = rng};

    for (int i = 0; i < count; i++) {
        const float loudness = envelope_at(envelopes[layer->shape], (float)i / (float)count);
        const float dip = flutter_depth * (1 - cosf(advance(&oscillator.flutter, flutter_step)));
        const float wave = layer->timbre == TIMBRE_NOISE
                               ? next_noise(&oscillator, step)
                               : next_tone(&oscillator, modulations[layer->timbre], step, loudness);

        levels[i] += wave * loudness * (1 - dip) * (float)layer->level;
        step *= glide;
    }
}

/* A short thump is lopsided. Taking away the running mean centres it, but leaves a tail to fade. */
static void centre(float levels[], int count, int rate)
{
    enum { CORNER_HZ = 25, TAIL_MS = 5 };
    const int tail = samples_in(TAIL_MS, rate);
    const float pull = turn * CORNER_HZ / (float)rate;
    float mean = 0;

    for (int i = 0; i < count; i++) {
        mean += (levels[i] - mean) * pull;
        levels[i] = (levels[i] - mean) * (float)int_min(count - 1 - i, tail) / (float)tail;
    }
}

static int16_t *quantise(const float levels[], int count, int peak_percent)
{
    int16_t *samples = NEW(int16_t, count);
    float highest = 1;

    for (int i = 0; i < count; i++)
        highest = fmaxf(highest, fabsf(levels[i]));

    const float scale = INT16_MAX * (float)peak_percent / 100 / highest;
    for (int i = 0; i < count; i++)
        samples[i] = (int16_t)lrintf(levels[i] * scale);
    return samples;
}

SoundClip synth_render(const Recipe *recipe, int rate)
{
    SoundClip clip = {.rate = rate};

    for (int i = 0; i < RECIPE_LAYERS; i++) {
        const Layer *layer = &recipe->layers[i];

        clip.count = int_max(clip.count, samples_in(layer->start_ms + layer->length_ms, rate));
    }

    float *levels = NEW(float, clip.count);
    for (int i = 0; i < RECIPE_LAYERS && recipe->layers[i].length_ms > 0; i++) {
        const Layer *layer = &recipe->layers[i];

        add_layer(levels + samples_in(layer->start_ms, rate), layer, (Rng){(uint64_t)i}, rate);
    }
    centre(levels, clip.count, rate);
    clip.samples = quantise(levels, clip.count, recipe->peak);
    free(levels);
    return clip;
}
