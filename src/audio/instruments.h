/* What the music is played on. An instrument is one clip, sped up or slowed down for each note. */
#ifndef DIMHALL_AUDIO_INSTRUMENTS_H
#define DIMHALL_AUDIO_INSTRUMENTS_H

#include "audio/synth.h"

typedef enum {
    INSTRUMENT_BASS,
    INSTRUMENT_VIOL,
    INSTRUMENT_HARP,
    INSTRUMENT_FLUTE,
    INSTRUMENT_HORN,
    INSTRUMENT_BELL,
    INSTRUMENT_DRUM,
    INSTRUMENT_SNARE,
    INSTRUMENT_CHAIN,
    INSTRUMENT_ANVIL,
    INSTRUMENT_REED,
    INSTRUMENT_PIZZICATO,
    INSTRUMENT_DRIP,
    INSTRUMENT_ORGAN,
    INSTRUMENT_COUNT
} Instrument;

typedef struct {
    int rate;           /* a low instrument needs fewer samples */
    bool damped;        /* a note stops when its time is up, and does not ring on */
    SynthRecipe recipe; /* the instrument's own pitch is that of the first layer */
} InstrumentDef;

extern const InstrumentDef instrument_defs[INSTRUMENT_COUNT];

#endif
