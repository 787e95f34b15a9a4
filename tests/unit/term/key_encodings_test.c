/* Control chords on any keyboard layout. input_decoder_test.c covers the encodings themselves. */
#include "support/runner.h"

#include "term/input/key_encodings.h"

static bool is_control_c(Key position, Key symbol, KeyPhase phase)
{
    const KeyEvent event = {.key = position, .symbol = symbol, .phase = phase, .mods = MOD_CONTROL};

    return key_is_control_chord(&event, 'c');
}

START_TEST(chords_go_by_letter_or_else_by_position)
{
    enum { CYRILLIC_ES = 0x441 };

    ck_assert(is_control_c('i', 'c', KEY_PRESSED));
    ck_assert(is_control_c('c', CYRILLIC_ES, KEY_PRESSED));
    ck_assert(!is_control_c('c', ';', KEY_PRESSED));
    ck_assert(!is_control_c('c', 'j', KEY_PRESSED));
    ck_assert(!is_control_c('c', 'c', KEY_RELEASED));
}
END_TEST

TEST_SUITE("key_encodings", cases)
{
    tcase_add_test(cases, chords_go_by_letter_or_else_by_position);
}
