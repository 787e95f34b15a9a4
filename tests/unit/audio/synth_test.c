/* The clips that the synthesiser makes of every effect and instrument. */
#include "support/runner.h"

#include "audio/instruments.h"
#include "audio/pcm.h"
#include "audio/sound_effects.h"

#include <stdlib.h>

/* Returns the clip's size in bytes. */
static int check_recipe(const SynthRecipe *recipe, int rate)
{
    const SoundClip clip = synth_render(recipe, rate);
    int64_t sum = 0;
    int peak = 0;

    ck_assert_int_gt(clip.count, 0);
    for (int i = 0; i < clip.count; i++) {
        sum += clip.samples[i];
        peak = int_max(peak, abs(clip.samples[i]));
    }
    ck_assert_int_le(abs(peak - INT16_MAX * recipe->peak_percent / 100), 1);
    ck_assert_int_lt(llabs(sum / clip.count), peak / 200);
    ck_assert_int_eq(clip.samples[0], 0);
    ck_assert_int_eq(clip.samples[clip.count - 1], 0);
    free(clip.samples);
    return clip.count * (int)sizeof(int16_t);
}

START_TEST(every_clip_is_clean_and_together_they_are_small)
{
    enum { MAX_BYTES = SOUND_COUNT * 32 * 1024 };
    int bytes = 0;

    for (int i = 0; i < SOUND_COUNT; i++)
        bytes += check_recipe(&sound_recipes[i], PCM_RATE);
    for (int i = 0; i < INSTRUMENT_COUNT; i++)
        bytes += check_recipe(&instrument_defs[i].recipe, instrument_defs[i].rate);
    ck_assert_int_lt(bytes, MAX_BYTES);
}
END_TEST

TEST_SUITE("synth", cases)
{
    tcase_add_test(cases, every_clip_is_clean_and_together_they_are_small);
}
