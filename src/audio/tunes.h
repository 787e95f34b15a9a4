/* The game's music. */
#ifndef DIMHALL_AUDIO_TUNES_H
#define DIMHALL_AUDIO_TUNES_H

#include "audio/audio.h"
#include "audio/music_notation.h"

/* That of TUNE_NONE has no parts. */
extern const MusicScore tune_scores[TUNE_COUNT];

#endif
