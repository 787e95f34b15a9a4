/*
 * Makes a clip from a recipe, which is a few layers of tone or noise, each gliding in pitch.
 * Tones come from frequency modulation, of one sine by another, as on early sound cards.
 */
#ifndef DIMHALL_AUDIO_SYNTH_H
#define DIMHALL_AUDIO_SYNTH_H

#include "base/sound_clip.h"

enum { MAX_SYNTH_LAYERS = 5 };

typedef enum {
    TIMBRE_SINE,
    TIMBRE_FLUTE,
    TIMBRE_STRING,
    TIMBRE_BRASS,
    TIMBRE_REED,
    TIMBRE_THROAT,
    TIMBRE_CHIME,
    TIMBRE_IRON,
    TIMBRE_NOISE, /* a band about the pitch */
    TIMBRE_COUNT
} Timbre;

/* How loudness rises and falls. */
typedef enum { SHAPE_STRUCK, SHAPE_BLOWN, SHAPE_SWELL, SHAPE_RISING, SHAPE_COUNT } EnvelopeShape;

typedef struct {
    Timbre timbre;
    EnvelopeShape shape;
    int start_ms, length_ms;
    int from_hz, to_hz; /* positive */
    int level;          /* relative to the other layers */
    int tremolo_hz;     /* how fast its loudness wavers, or 0 */
} SynthLayer;

typedef struct {
    int peak_percent;                    /* of full scale, for the whole clip */
    SynthLayer layers[MAX_SYNTH_LAYERS]; /* at least one; unused ones have no length */
} SynthRecipe;

/* The same clip every time, starting and ending in silence. The caller frees its samples. */
SoundClip synth_render(const SynthRecipe *recipe, int rate);

#endif
