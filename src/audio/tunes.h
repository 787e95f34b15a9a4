/*
 * The game's tunes, as text. A part is a row of words, each of which lasts one step:
 *
 *     A4 F#3 Bb2   a note and its octave; A4 is 440 Hz
 *     X x          a hard and a soft stroke, at the instrument's own pitch
 *     -            the note before goes on
 *     .            a rest
 *
 * A bar line, |, takes no time. Each part loops by itself, so a drum need be written only once.
 */
#ifndef DIMHALL_AUDIO_TUNES_H
#define DIMHALL_AUDIO_TUNES_H

#include "audio/instruments.h"
#include "audio/sound_ids.h"

enum { MAX_MUSIC_PARTS = 6 };

typedef struct {
    Instrument instrument;
    float gain, pan;
    const char *words; /* NULL in an unused part */
} MusicPart;

typedef struct {
    int step_ms;
    MusicPart parts[MAX_MUSIC_PARTS];
} MusicScore;

typedef struct {
    float hz;       /* 0 for the instrument's own pitch */
    float loudness; /* from 0, for a step on which nothing starts, to 1 */
    int steps;      /* how long it is held */
} MusicNote;

/* Reads one step, which must be well formed, and moves `*cursor` to the next or the NUL. */
MusicNote music_notation_read_step(const char **cursor);

/* The score of TUNE_NONE has no parts. */
extern const MusicScore tune_scores[TUNE_COUNT];

#endif
