/* Plays a score in a loop. It keeps time by counting frames, so the beat cannot waver. */
#ifndef DIMHALL_AUDIO_SEQUENCER_H
#define DIMHALL_AUDIO_SEQUENCER_H

#include "audio/mixer.h"
#include "audio/tunes.h"

/* All zeroes is a silent sequencer. It points into itself, so it must not be moved. */
typedef struct {
    const MusicScore *score;              /* borrowed; NULL for none */
    const char *cursors[MAX_MUSIC_PARTS]; /* the next word of each part */
    int frames_to_next_step;
    Mixer mixer;                       /* its own, so that effects cannot take its voices */
    SoundClip clips[INSTRUMENT_COUNT]; /* owned; each is made for its first note */
} Sequencer;

void sequencer_free(Sequencer *sequencer);

/* Fades out what is sounding, and starts `score` at its first step. An empty one is silence. */
void sequencer_start(Sequencer *sequencer, const MusicScore *score);

/* True if there is no score, and the last notes have faded out. */
bool sequencer_is_silent(const Sequencer *sequencer);

/* Adds the next `count` frames to what is in `frames`. */
void sequencer_render(Sequencer *sequencer, StereoFrame frames[], int count);

#endif
