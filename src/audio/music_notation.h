/*
 * Music as text. A part is a row of words, each of which lasts one step:
 *
 *     A4 F#3 Bb2   a note and its octave; A4 is 440 Hz
 *     X x          a hard and a soft stroke, at the instrument's own pitch
 *     -            the note before goes on
 *     .            a rest
 *
 * A bar line, |, takes no time. Each part loops by itself, so a drum need be written only once.
 */
#ifndef DIMHALL_AUDIO_MUSIC_NOTATION_H
#define DIMHALL_AUDIO_MUSIC_NOTATION_H

#include "audio/instruments.h"

enum { SCORE_PARTS = 6 };

typedef struct {
    Instrument instrument;
    float gain, pan;
    const char *words; /* NULL for parts left over */
} Part;

typedef struct {
    int step_ms;
    Part parts[SCORE_PARTS];
} MusicScore;

typedef struct {
    float hz;    /* 0 for the instrument's own pitch */
    float force; /* from 0, for a step on which nothing starts, to 1 */
    int steps;   /* how long it is held */
} ScoreNote;

/* Reads one step and moves `*cursor` to the next, or to the NUL after the last. */
ScoreNote score_read(const char **cursor);

#endif
