/* Pitch, gain, pan and fading of the voices. */
#include "support/runner.h"

#include "audio/mixer.h"

#include <math.h>
#include <stdlib.h>

static const PlaybackParams as_made = {.pitch = 1, .gain = 1};
static const float tolerance = 0.001F;

enum { STEADY_COUNT = 4000 };

/* Half of full scale throughout, so that whatever varies is the mixer's doing. */
static SoundClip steady_clip(int rate)
{
    static int16_t samples[STEADY_COUNT];

    for (int i = 0; i < STEADY_COUNT; i++)
        samples[i] = INT16_MAX / 2;
    return (SoundClip){.samples = samples, .count = STEADY_COUNT, .rate = rate};
}

static StereoFrame next_frame(Mixer *mixer)
{
    StereoFrame frame = {0};

    mixer_render(mixer, &frame, 1);
    return frame;
}

static const struct {
    int rate;
    float pitch;
    int frames;
} speeds[] = {
    {.rate = PCM_RATE, .pitch = 1, .frames = 4000},
    {.rate = PCM_RATE, .pitch = 2, .frames = 2000},
    {.rate = 44100, .pitch = 1, .frames = 2000},
    {.rate = 7000, .pitch = 1, .frames = 12600},
    {.rate = 11025, .pitch = 0.5F, .frames = 16000},
    {.rate = PCM_RATE, .pitch = 0, .frames = 32000},
    {.rate = PCM_RATE, .pitch = NAN, .frames = 32000},
    {.rate = PCM_RATE, .pitch = 1e9F, .frames = 500},
};

START_TEST(rate_and_pitch_set_how_long_a_clip_lasts)
{
    const SoundClip clip = steady_clip(speeds[_i].rate);
    Mixer mixer = {0};
    int frames = 0;

    mixer_play(&mixer, &clip, (PlaybackParams){.pitch = speeds[_i].pitch, .gain = 1});
    for (; !mixer_is_silent(&mixer); frames++)
        next_frame(&mixer);
    ck_assert_int_le(abs(frames - speeds[_i].frames), 1);
}
END_TEST

START_TEST(a_slow_clip_is_interpolated)
{
    int16_t samples[] = {0, INT16_MAX};
    const SoundClip clip = {.samples = samples, .count = COUNT_OF(samples), .rate = PCM_RATE / 2};
    const float expected[] = {0, 0.5F, 1, 0.5F, 0};
    Mixer mixer = {0};

    mixer_play(&mixer, &clip, (PlaybackParams){.pitch = 1, .gain = 1, .pan = -1});
    for (int i = 0; i < COUNT_OF(expected); i++)
        ck_assert_float_eq_tol(next_frame(&mixer).left, expected[i], tolerance);
}
END_TEST

static const struct {
    PlaybackParams params;
    StereoFrame heard;
} pannings[] = {
    {.params = {.pitch = 1, .gain = 1, .pan = -1}, .heard = {0.5F, 0}},
    {.params = {.pitch = 1, .gain = 0.5F, .pan = 1}, .heard = {0, 0.25F}},
    {.params = {.pitch = 1, .gain = 1, .pan = 0}, .heard = {0.3535F, 0.3535F}},
    {.params = {.pitch = 1, .gain = 9, .pan = 9}, .heard = {0, 0.5F}},
    {.params = {.pitch = 1, .gain = -1, .pan = 0}, .heard = {0, 0}},
};

START_TEST(gain_and_pan_share_a_clip_between_the_ears)
{
    const SoundClip clip = steady_clip(PCM_RATE);
    Mixer mixer = {0};

    mixer_play(&mixer, &clip, pannings[_i].params);

    const StereoFrame frame = next_frame(&mixer);
    ck_assert_float_eq_tol(frame.left, pannings[_i].heard.left, tolerance);
    ck_assert_float_eq_tol(frame.right, pannings[_i].heard.right, tolerance);
}
END_TEST

START_TEST(the_faintest_voice_gives_way_when_all_are_busy)
{
    const SoundClip clip = steady_clip(PCM_RATE);
    Mixer mixer = {0};

    for (int i = 0; i < MAX_VOICES; i++)
        mixer_play(&mixer, &clip,
                   (PlaybackParams){.pitch = 1, .gain = i == 5 ? 0.1F : 1, .pan = -1});
    mixer_play(&mixer, &clip, (PlaybackParams){.pitch = 1, .gain = 1, .pan = 1});

    const StereoFrame frame = next_frame(&mixer);
    ck_assert_float_eq_tol(frame.left, 0.5F * (MAX_VOICES - 1), tolerance);
    ck_assert_float_eq_tol(frame.right, 0.5F, tolerance);
}
END_TEST

START_TEST(a_voice_that_is_cut_short_fades_without_a_click)
{
    const SoundClip clip = steady_clip(PCM_RATE);
    Mixer mixer = {0};

    mixer_play(&mixer, &clip, as_made);

    float last = next_frame(&mixer).left;
    mixer_fade_out(&mixer);
    for (int i = 0; i <= MIXER_FADE_FRAMES; i++) {
        const float level = next_frame(&mixer).left;

        ck_assert_float_eq_tol(level, last, tolerance);
        last = level;
    }
    ck_assert(mixer_is_silent(&mixer));
}
END_TEST

TEST_SUITE("mixer", cases)
{
    ADD_FOR_EACH(cases, rate_and_pitch_set_how_long_a_clip_lasts, speeds);
    tcase_add_test(cases, a_slow_clip_is_interpolated);
    ADD_FOR_EACH(cases, gain_and_pan_share_a_clip_between_the_ears, pannings);
    tcase_add_test(cases, the_faintest_voice_gives_way_when_all_are_busy);
    tcase_add_test(cases, a_voice_that_is_cut_short_fades_without_a_click);
}
