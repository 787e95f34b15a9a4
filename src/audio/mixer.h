/* Plays several clips at once, each at its own pitch, gain and pan. Pure: it only adds numbers. */
#ifndef DIMHALL_AUDIO_MIXER_H
#define DIMHALL_AUDIO_MIXER_H

#include "audio/pcm.h"
#include "audio/sound_ids.h"
#include "base/sound_clip.h"

enum {
    MAX_VOICES = 16,
    MIXER_FADE_FRAMES = PCM_RATE / 16, /* how long a voice takes to fade when cut short */
};

typedef struct {
    const SoundClip *clip; /* borrowed; NULL if the voice is free */
    double position, step; /* in the clip's samples */
    StereoFrame gain;
    int64_t frames_left; /* until it has faded out, should the clip last so long */
} Voice;

/* All zeroes is a silent mixer. */
typedef struct {
    Voice voices[MAX_VOICES];
} Mixer;

/* `clip` must outlive its playing. If no voice is free, the faintest or nearest done is cut. */
void mixer_play(Mixer *mixer, const SoundClip *clip, PlaybackParams params);

/* Plays a clip as mixer_play does, but starts to fade it out after `frames`. */
void mixer_play_for(Mixer *mixer, const SoundClip *clip, PlaybackParams params, int frames);

/* Has every voice end within MIXER_FADE_FRAMES. */
void mixer_fade_out(Mixer *mixer);

bool mixer_is_silent(const Mixer *mixer);

/* Adds the next `count` frames to what is in `frames`. */
void mixer_render(Mixer *mixer, StereoFrame frames[], int count);

#endif
