/* The recipe of each sound effect. Their peaks set the balance between them. */
#ifndef DIMHALL_AUDIO_SOUND_EFFECTS_H
#define DIMHALL_AUDIO_SOUND_EFFECTS_H

#include "audio/sound_ids.h"
#include "audio/synth.h"

extern const SynthRecipe sound_recipes[SOUND_COUNT];

#endif
