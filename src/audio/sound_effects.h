/* What each effect is made of. Their peaks set the balance between them. */
#ifndef DIMHALL_AUDIO_SOUND_EFFECTS_H
#define DIMHALL_AUDIO_SOUND_EFFECTS_H

#include "audio/audio.h"
#include "audio/synth.h"

extern const Recipe sound_recipes[SOUND_COUNT];

#endif
