/* The game's tunes, written in the notation of music_notation.h. */
#ifndef DIMHALL_AUDIO_TUNES_H
#define DIMHALL_AUDIO_TUNES_H

#include "audio/music_notation.h"
#include "audio/sound_ids.h"

/* The score of TUNE_NONE has no parts. */
extern const MusicScore tune_scores[TUNE_COUNT];

#endif
