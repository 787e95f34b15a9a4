/* Every tune is well formed, long enough and quiet. */
#include "support/runner.h"

#include "audio/sequencer.h"
#include "audio/tunes.h"

#include <math.h>

enum { FIRST_TUNE = TUNE_NONE + 1 };

/* Fails on a typing mistake: a word that means nothing, or a bar of the wrong length. */
static int count_steps(const char *words, int *bar_length)
{
    int steps = 0;

    for (const char *cursor = words; *cursor != '\0';) {
        const char *word = cursor;
        const MusicNote note = music_notation_read_step(&cursor);
        const bool ends_bar = memchr(word, '|', (size_t)(cursor - word)) != NULL;

        steps++;
        if (ends_bar && *bar_length == 0)
            *bar_length = steps;
        ck_assert_msg(ends_bar == (*bar_length > 0 && steps % *bar_length == 0), "at %s", word);
        ck_assert_msg(strchr("-.Xx", *word) != NULL || (note.hz > 50 && note.hz < 1000), "at %s",
                      word);
    }
    return steps;
}

START_TEST(the_parts_of_a_tune_fit_together_and_last_half_a_minute)
{
    const MusicScore *score = &tune_scores[_i];
    int bar_length = 0;
    const int steps = count_steps(score->parts[0].words, &bar_length);

    ck_assert_int_ge(MILLISECONDS(steps * score->step_ms), 30 * SECOND);
    for (int i = 1; i < MAX_MUSIC_PARTS && score->parts[i].words != NULL; i++) {
        const int part_steps = count_steps(score->parts[i].words, &bar_length);

        ck_assert(part_steps > 0 && steps % part_steps == 0);
    }
}
END_TEST

START_TEST(a_tune_plays_quietly_past_its_end_until_it_is_stopped)
{
    enum { SECONDS = 60 };
    static StereoFrame second[PCM_RATE];
    Sequencer sequencer = {0};

    sequencer_start(&sequencer, &tune_scores[_i]);
    for (int i = 0; i < SECONDS; i++) {
        float peak = 0;

        memset(second, 0, sizeof second);
        sequencer_render(&sequencer, second, PCM_RATE);
        for (int j = 0; j < PCM_RATE; j++)
            peak = fmaxf(peak, fmaxf(fabsf(second[j].left), fabsf(second[j].right)));
        ck_assert_float_gt(peak, 0.01F);
        ck_assert_float_lt(peak, 0.2F);
    }
    sequencer_start(&sequencer, &tune_scores[TUNE_NONE]);
    sequencer_render(&sequencer, second, MIXER_FADE_FRAMES);
    ck_assert(sequencer_is_silent(&sequencer));
    sequencer_free(&sequencer);
}
END_TEST

TEST_SUITE("tunes", cases)
{
    tcase_add_loop_test(cases, the_parts_of_a_tune_fit_together_and_last_half_a_minute, FIRST_TUNE,
                        TUNE_COUNT);
    tcase_add_loop_test(cases, a_tune_plays_quietly_past_its_end_until_it_is_stopped, FIRST_TUNE,
                        TUNE_COUNT);
}
