/*
 * Makes a clip from a recipe, which is a few layers of tone or noise, each gliding in pitch.
 * Tones come from frequency modulation, one sine bending another, as on early sound cards.
 */
#ifndef DIMHALL_AUDIO_SYNTH_H
#define DIMHALL_AUDIO_SYNTH_H

#include "base/sound_clip.h"

enum { RECIPE_LAYERS = 5 };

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
typedef enum { SHAPE_STRUCK, SHAPE_BLOWN, SHAPE_SWELL, SHAPE_RISING, SHAPE_COUNT } Shape;

typedef struct {
    Timbre timbre;
    Shape shape;
    int start_ms, length_ms;
    int from_hz, to_hz; /* positive */
    int level;          /* relative to the other layers */
    int flutter_hz;     /* a tremble in loudness, or 0 */
} Layer;

typedef struct {
    int peak;                    /* of the whole clip, in percent of full scale */
    Layer layers[RECIPE_LAYERS]; /* at least one; those left over have no length */
} Recipe;

/* The same clip every time, starting and ending in silence. The caller frees its samples. */
SoundClip synth_render(const Recipe *recipe, int rate);

#endif
