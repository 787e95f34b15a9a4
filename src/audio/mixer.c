#include "audio/mixer.h"

#include <assert.h>
#include <limits.h>
#include <math.h>

/* NaN comes out as `low`. */
static float clamp(float value, float low, float high)
{
    return fminf(fmaxf(value, low), high);
}

/* Constant power, so that a sound is as loud ahead as it is to one side. */
static StereoFrame stereo_gain(PlaybackParams params)
{
    const float gain = clamp(params.gain, 0, 1);
    const float rightness = (clamp(params.pan, -1, 1) + 1) / 2;

    return (StereoFrame){gain * sqrtf(1 - rightness), gain * sqrtf(rightness)};
}

/* Roughly how much would be lost if the voice stopped now. A free voice has the least. */
static double remaining_loudness(const Voice *voice)
{
    if (voice->clip == NULL)
        return -1;

    const double to_end = (voice->clip->count - voice->position) / voice->step;
    return fmin(to_end, (double)voice->frames_left) * (voice->gain.left + voice->gain.right);
}

static Voice *least_audible_voice(Mixer *mixer)
{
    Voice *least = &mixer->voices[0];

    for (int i = 1; i < MAX_VOICES; i++)
        if (remaining_loudness(&mixer->voices[i]) < remaining_loudness(least))
            least = &mixer->voices[i];
    return least;
}

void mixer_play_for(Mixer *mixer, const SoundClip *clip, PlaybackParams params, int frames)
{
    static const float pitch_range = 8;
    const double pitch = clamp(params.pitch, 1 / pitch_range, pitch_range);

    if (clip->count == 0 || params.gain <= 0)
        return;
    assert(clip->rate > 0);
    *least_audible_voice(mixer) = (Voice){.clip = clip,
                                          .step = pitch * clip->rate / PCM_RATE,
                                          .gain = stereo_gain(params),
                                          .frames_left = (int64_t)frames + MIXER_FADE_FRAMES};
}

void mixer_play(Mixer *mixer, const SoundClip *clip, PlaybackParams params)
{
    mixer_play_for(mixer, clip, params, INT_MAX);
}

void mixer_fade_out(Mixer *mixer)
{
    for (int i = 0; i < MAX_VOICES; i++)
        if (mixer->voices[i].frames_left > MIXER_FADE_FRAMES)
            mixer->voices[i].frames_left = MIXER_FADE_FRAMES;
}

bool mixer_is_silent(const Mixer *mixer)
{
    for (int i = 0; i < MAX_VOICES; i++)
        if (mixer->voices[i].clip != NULL)
            return false;
    return true;
}

/* Interpolates between the two nearest samples. Silence follows the last. */
static float level_at(const SoundClip *clip, double position)
{
    const int index = (int)position;
    const float before = clip->samples[index];
    const float after = index + 1 < clip->count ? (float)clip->samples[index + 1] : 0;

    return (before + (after - before) * (float)(position - index)) / INT16_MAX;
}

static void render_voice(Voice *voice, StereoFrame frames[], int count)
{
    for (int i = 0; i < count && voice->clip != NULL; i++) {
        float level = level_at(voice->clip, voice->position);

        if (voice->frames_left < MIXER_FADE_FRAMES)
            level *= (float)voice->frames_left / MIXER_FADE_FRAMES;
        frames[i].left += level * voice->gain.left;
        frames[i].right += level * voice->gain.right;

        voice->position += voice->step;
        voice->frames_left--;
        if (voice->position >= voice->clip->count || voice->frames_left <= 0)
            voice->clip = NULL;
    }
}

void mixer_render(Mixer *mixer, StereoFrame frames[], int count)
{
    for (int i = 0; i < MAX_VOICES; i++)
        render_voice(&mixer->voices[i], frames, count);
}
