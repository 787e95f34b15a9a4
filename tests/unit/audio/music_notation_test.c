/* Reading the words of a score. */
#include "support/runner.h"

#include "audio/tunes.h"

static const struct {
    const char *words;
    MusicNote note;
} readings[] = {
    {.words = "A4 B4", .note = {.hz = 440, .loudness = 1, .steps = 1}},
    {.words = "C4 - | - .", .note = {.hz = 261.63F, .loudness = 1, .steps = 3}},
    {.words = "F#3 |", .note = {.hz = 185, .loudness = 1, .steps = 1}},
    {.words = "Bb1 -", .note = {.hz = 58.27F, .loudness = 1, .steps = 2}},
    {.words = "X", .note = {.hz = 0, .loudness = 1, .steps = 1}},
    {.words = "x .", .note = {.hz = 0, .loudness = 0.5F, .steps = 1}},
    {.words = ". A4", .note = {.hz = 0, .loudness = 0, .steps = 0}},
    {.words = "- -", .note = {.hz = 0, .loudness = 0, .steps = 0}},
};

START_TEST(a_word_reads_as_a_note)
{
    const char *cursor = readings[_i].words;
    const MusicNote note = music_notation_read_step(&cursor);

    ck_assert_float_eq_tol(note.hz, readings[_i].note.hz, 0.01F);
    ck_assert_float_eq(note.loudness, readings[_i].note.loudness);
    ck_assert_int_eq(note.steps, readings[_i].note.steps);
}
END_TEST

TEST_SUITE("music_notation", cases)
{
    ADD_FOR_EACH(cases, a_word_reads_as_a_note, readings);
}
