#include "audio/synth.h"

#include "base/memory.h"
#include "base/rng.h"

#include <assert.h>
#include <math.h>
#include <stdlib.h>

static const float radians_per_turn = (float)(2 * M_PI);

/* A whole ratio gives harmonics, and any other the clash of metal. Depth gives brightness. */
typedef struct {
    float ratio; /* of the modulator's frequency to the pitch */
    float depth; /* in radians, at full loudness */
} Modulation;

static const Modulation modulations[TIMBRE_COUNT] = {
    [TIMBRE_SINE] = {.ratio = 1, .depth = 0},
    [TIMBRE_FLUTE] = {.ratio = 1, .depth = 0.6F},
    [TIMBRE_STRING] = {.ratio = 1, .depth = 1.7F},
    [TIMBRE_BRASS] = {.ratio = 1, .depth = 3},
    [TIMBRE_REED] = {.ratio = 2, .depth = 1.6F},
    [TIMBRE_THROAT] = {.ratio = 0.5F, .depth = 7},
    [TIMBRE_CHIME] = {.ratio = 3.5F, .depth = 0.7F},
    [TIMBRE_IRON] = {.ratio = 1.41F, .depth = 2.6F},
};

typedef struct {
    float rise;  /* the share of the length that comes before the peak */
    float curve; /* of the fall: 1 is straight, and more drops early and lingers */
} Envelope;

static const Envelope envelopes[SHAPE_COUNT] = {
    [SHAPE_STRUCK] = {.rise = 0.004F, .curve = 3.5F},
    [SHAPE_BLOWN] = {.rise = 0.03F, .curve = 1},
    [SHAPE_SWELL] = {.rise = 0.3F, .curve = 1.4F},
    [SHAPE_RISING] = {.rise = 0.9F, .curve = 1},
};

typedef struct {
    float carrier, modulator, tremolo; /* phases, in turns */
    Rng rng;
    float band, low; /* the noise filter's state */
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
    const float angle = *phase * radians_per_turn;

    *phase += step;
    *phase -= (float)(int)*phase;
    return angle;
}

/* One sample of frequency modulation. `step` is the pitch in turns per sample. */
static float next_tone(Oscillator *oscillator, Modulation modulation, float step, float loudness)
{
    const float modulation_wave = sinf(advance(&oscillator->modulator, step * modulation.ratio));

    /* As with real things, a tone dulls as it fades. */
    return sinf(advance(&oscillator->carrier, step) +
                modulation_wave * modulation.depth * loudness);
}

/*
 * One sample of white noise through a state-variable filter, in the form that is stable at any
 * pitch. `step` is the middle of its band, in turns per sample.
 */
static float next_noise(Oscillator *oscillator, float step)
{
    const float white = 2 * (float)rng_next(&oscillator->rng) / (float)UINT32_MAX - 1;
    const float coefficient = step * radians_per_turn / 2;
    const float band = (oscillator->band + coefficient * (white - oscillator->low)) /
                       (1 + coefficient * (coefficient + 1));

    oscillator->band = 2 * band - oscillator->band;
    oscillator->low += 2 * coefficient * band;
    return band / sqrtf(coefficient); /* a low band is narrow, and would otherwise be faint */
}

static int samples_in(int milliseconds, int rate)
{
    return (int)(MILLISECONDS(milliseconds) * rate / SECOND);
}

/* Adds to `levels`, which starts where the layer does. */
static void add_layer(float levels[], const SynthLayer *layer, Rng rng, int rate)
{
    static const float tremolo_depth = 0.4F;
    const int count = samples_in(layer->length_ms, rate);
    const float glide = powf((float)layer->to_hz / (float)layer->from_hz, 1 / (float)count);
    const float tremolo_step = (float)layer->tremolo_hz / (float)rate;
    float step = (float)layer->from_hz / (float)rate;
    Oscillator oscillator = {.rng = rng};

    assert(layer->from_hz > 0 && layer->to_hz > 0);
    for (int i = 0; i < count; i++) {
        const float loudness = envelope_at(envelopes[layer->shape], (float)i / (float)count);
        const float tremolo =
            tremolo_depth * (1 - cosf(advance(&oscillator.tremolo, tremolo_step)));
        const float wave = layer->timbre == TIMBRE_NOISE
                               ? next_noise(&oscillator, step)
                               : next_tone(&oscillator, modulations[layer->timbre], step, loudness);

        levels[i] += wave * loudness * (1 - tremolo) * (float)layer->level;
        step *= glide;
    }
}

/* Subtracts the running mean, which is far from 0 in a short thump, and fades the tail left. */
static void remove_dc_offset(float levels[], int count, int rate)
{
    enum { CORNER_HZ = 25, TAIL_MS = 5 };
    const int tail = samples_in(TAIL_MS, rate);
    const float coefficient = radians_per_turn * CORNER_HZ / (float)rate;
    float mean = 0;

    for (int i = 0; i < count; i++) {
        mean += (levels[i] - mean) * coefficient;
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

SoundClip synth_render(const SynthRecipe *recipe, int rate)
{
    SoundClip clip = {.rate = rate};

    assert(rate > 0 && recipe->layers[0].length_ms > 0);
    for (int i = 0; i < MAX_SYNTH_LAYERS; i++) {
        const SynthLayer *layer = &recipe->layers[i];

        clip.count = int_max(clip.count, samples_in(layer->start_ms + layer->length_ms, rate));
    }

    float *levels = NEW(float, clip.count);
    for (int i = 0; i < MAX_SYNTH_LAYERS && recipe->layers[i].length_ms > 0; i++) {
        const SynthLayer *layer = &recipe->layers[i];

        add_layer(levels + samples_in(layer->start_ms, rate), layer, (Rng){.state = (uint64_t)i},
                  rate);
    }
    remove_dc_offset(levels, clip.count, rate);
    clip.samples = quantise(levels, clip.count, recipe->peak_percent);
    free(levels);
    return clip;
}
