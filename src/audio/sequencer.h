/* Plays a score round and round. It keeps time by counting frames, so the beat cannot waver. */
#ifndef DIMHALL_AUDIO_SEQUENCER_H
#define DIMHALL_AUDIO_SEQUENCER_H

#include "audio/mixer.h"
#include "audio/music_notation.h"

/* All zeroes is a silent sequencer. It points into itself, so it must not be moved. */
typedef struct {
    const MusicScore *score; /* borrowed; NULL for none */
    const char *cursors[SCORE_PARTS];
    int frames_to_step;
    Mixer mixer;                       /* its own, so that no fight can take the melody's voice */
    SoundClip clips[INSTRUMENT_COUNT]; /* owned; each is made for its first note */
} Sequencer;

void sequencer_free(Sequencer *sequencer);

/* Fades out what is sounding, and starts `score` from the top. One without parts is silence. */
void sequencer_start(Sequencer *sequencer, const MusicScore *score);

bool sequencer_is_silent(const Sequencer *sequencer);

/* Adds the next `count` frames to what is in `frames`. */
void sequencer_render(Sequencer *sequencer, Stereo frames[], int count);

#endif
