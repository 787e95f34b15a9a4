/* The timing and pitch of the notes that the sequencer plays. */
#include "support/runner.h"

#include "audio/sequencer.h"

#include <stdlib.h>

START_TEST(a_note_sounds_on_its_step_at_its_pitch)
{
    enum { STEP = PCM_RATE / 2 };
    static const MusicScore score = {
        .step_ms = 500, .parts = {{.instrument = INSTRUMENT_FLUTE, .gain = 1, .words = ". A4 |"}}};
    static StereoFrame frames[2 * STEP];
    Sequencer sequencer = {0};
    int cycles = 0;

    sequencer_start(&sequencer, &score);
    sequencer_render(&sequencer, frames, COUNT_OF(frames));
    ck_assert_float_eq(frames[STEP].left, 0);
    ck_assert_float_ne(frames[STEP + 2].left, 0);

    /* A quarter of a second, after the breath noise at the start. */
    for (int i = STEP + STEP / 2; i < COUNT_OF(frames); i++)
        cycles += frames[i - 1].left <= 0 && frames[i].left > 0;
    ck_assert_int_le(abs(cycles - 440 / 4), 1);
    sequencer_free(&sequencer);
}
END_TEST

TEST_SUITE("sequencer", cases)
{
    tcase_add_test(cases, a_note_sounds_on_its_step_at_its_pitch);
}
