#include "support/fixture.h"
#include "support/runner.h"

#include "term/input_decoder.h"
#include "term/key_encodings.h"

#include <stdio.h>

/* Events as words: "w" is a press, "w*" a repeat, "w^" a release, and "C-w" has Control. */
typedef struct {
    Decoder decoder;
    char words[4096];
    Micros now;
} Listener;

static void describe_key(const KeyEvent *key, char *word, size_t size)
{
    static const char *const names[] = {"up", "down", "right", "left", "shift", "control", "alt"};
    char name[16];

    if (key->key >= KEY_ARROW_UP)
        snprintf(name, sizeof name, "%s", names[key->key - KEY_ARROW_UP]);
    else
        snprintf(name, sizeof name, key->key > ' ' && key->key <= '~' ? "%c" : "<%d>",
                 (int)key->key);
    snprintf(word, size, "%s%s%s%s ", key->mods & MOD_CONTROL ? "C-" : "",
             key->mods & MOD_SHIFT ? "S-" : "", name, (const char *[]){"", "*", "^"}[key->phase]);
}

static void hear(void *context, const Event *event)
{
    static const char *const answers[] = {"status", "attributes", "identity", "cursor",
                                          "mode",   "flags",      "colour",   "win32"};
    Listener *listener = context;
    char *word = strchr(listener->words, '\0');
    const size_t size = sizeof listener->words - strlen(listener->words);

    if (event->kind == EVENT_KEY)
        describe_key(&event->key, word, size);
    else if (event->kind == EVENT_LETTER)
        snprintf(word, size, "letter:%x ", (unsigned)event->key.typed);
    else if (event->kind == EVENT_FOCUS)
        snprintf(word, size, "focus:%d ", event->focused);
    else if (event->kind == EVENT_MOUSE)
        snprintf(word, size, "%s%d@%d,%d ",
                 (const char *[]){"press", "drag", "release"}[event->mouse.phase],
                 event->mouse.button, event->mouse.col, event->mouse.row);
    else
        snprintf(word, size, "%s:%d,%x ", answers[event->answer.kind], event->answer.first,
                 (unsigned)event->answer.second);
}

static void feed(Listener *listener, const char *bytes, size_t size)
{
    decoder_feed(&listener->decoder, (const uint8_t *)bytes, size, listener->now,
                 (EventSink){hear, listener});
}

static void say(Listener *listener, const char *text)
{
    feed(listener, text, strlen(text));
}

static void pass_time(Listener *listener, Micros duration)
{
    listener->now += duration;
    decoder_expire(&listener->decoder, listener->now, (EventSink){hear, listener});
}

static const struct {
    const char *bytes, *words;
} samples[] = {
    {"wW ?\r\t", "w w <32> ? <13> <9> "},
    {"\003\032\023", "C-c C-z C-s "},
    {"\033[A\033OD\033[1;2C", "up left S-right "},
    {"\033[119u\033[119;1:2u\033[119;1:3u", "w w* w^ "},
    {"\033[119:87;2u\033[119;65u\033[1;129:3A", "S-w w up^ "},
    {"\033[122::119u\033[1094::119u\033[233::50u", "w w 2 "},
    {"\033[27u\033[99;5u\033[57441;2u\033[57447;1:3u\033[57358u", "<27> C-c S-shift shift^ "},
    {"\033[87;17;119;1;0;1_\033[87;17;119;1;0;1_\033[87;17;119;0;0;1_", "w w* win32:87,11 w^ "},
    {"\033[90;17;122;1;144;1_\033[38;72;0;1;256_\033[67;46;3;1;8;1_", "S-w up C-c "},
    {"\033[0;0;27;1_\033[0;0;27;0_\033[0;0;91;1_\033[0;0;48;1_\033[0;0;110;1_", "status:0,0 "},
    {"\033[<0;5;7M\033[<32;300;7M\033[<0;6;8m\033[<64;1;1M",
     "press0@4,6 drag0@299,6 release0@5,7 "},
    {"\033[M wa\033[M#wa", "press0@86,64 release3@86,64 "},
    {"\033[O\033[I", "focus:0 focus:1 "},
    {"\033[200~wasd\003\033[Aq\033[201~p", "p "},
    {"\033[0n\033[12;3R\033[?2026;2$y", "status:0,0 cursor:12,3 mode:2026,2 "},
    {"\033[?64;1;;22c\033[>84;0;0c\033[?62;c", "attributes:64,1 identity:84,0 attributes:62,0 "},
    {"\033]4;255;rgb:1212/3434/5656\033\\\033]4;9;rgb:0a/0b/0c\a",
     "colour:255,123456 colour:9,a0b0c "},
    {"\033P>|kitty(0.26)\033\\\033]11;rgb:0/0/0\a\033[[A\033[15~\033OP", ""},
    {"\033[12;\003\033]4;\003", "C-c C-c "},
    {"\033[99999999999999999999;99999999999u\xD1\x86\xD1\xC2\x9B", "letter:446 "},
};

START_TEST(each_encoding_is_understood)
{
    Listener listener = {0};

    say(&listener, samples[_i].bytes);
    ck_assert_str_eq(listener.words, samples[_i].words);
}
END_TEST

/* A pause right after ESC is the one that cannot be told from the Escape key. */
START_TEST(any_mixture_split_anywhere_and_seconds_late_gives_the_same_events)
{
    Rng rng = {6};

    for (int round = 0; round < 300; round++) {
        Listener listener = {0};
        char expected[sizeof listener.words] = "";

        for (int i = 0; i < 6; i++) {
            const int sample = rng_below(&rng, COUNT_OF(samples));

            snprintf(strchr(expected, '\0'), sizeof expected - strlen(expected), "%s",
                     samples[sample].words);
            for (const char *at = samples[sample].bytes; *at != '\0';) {
                const int size = 1 + rng_below(&rng, int_min((int)strlen(at), 9));

                feed(&listener, at, (size_t)size);
                at += size;
                pass_time(&listener,
                          MILLISECONDS(rng_below(
                              &rng, at[-1] == ESCAPE || listener.decoder.pasting ? 60 : 3000)));
            }
        }
        ck_assert_str_eq(listener.words, expected);
    }
}
END_TEST

START_TEST(ctrl_c_is_heard_after_any_noise)
{
    static const char alphabet[] = "\033\033\033[[]]OPM0123;:<>?_u~\\\a\xC3 w";
    Rng rng = {7};

    for (int round = 0; round < 3000; round++) {
        Listener listener = {0};

        for (int length = rng_below(&rng, 30); length > 0; length--)
            feed(&listener, &alphabet[rng_below(&rng, sizeof alphabet)], 1);
        pass_time(&listener, 9 * SECOND);
        listener.words[0] = '\0';
        say(&listener, "\003");
        ASSERT_CONTAINS(listener.words, "C-c");
    }
}
END_TEST

START_TEST(a_lone_escape_acts_in_time_and_a_late_tail_is_still_no_key)
{
    Listener listener = {0};

    say(&listener, "\033");
    ck_assert_str_eq(listener.words, "");
    ck_assert_int_lt(decoder_deadline(&listener.decoder), MILLISECONDS(100));
    pass_time(&listener, decoder_deadline(&listener.decoder));
    ck_assert_str_eq(listener.words, "<27> ");
    pass_time(&listener, 2 * SECOND);
    say(&listener, "[?62c\033p");
    ck_assert_str_eq(listener.words, "<27> attributes:62,0 <27> p ");
}
END_TEST

START_TEST(under_the_kitty_protocol_a_lone_escape_is_never_a_key)
{
    Listener listener = {0};

    say(&listener, "\033[?15u\033");
    pass_time(&listener, 3 * SECOND);
    say(&listener, "[0n");
    ck_assert_str_eq(listener.words, "flags:15,0 status:0,0 ");
}
END_TEST

START_TEST(a_paste_that_never_ends_is_given_up)
{
    Listener listener = {0};

    say(&listener, "\033[200~q");
    for (int i = 0; i < 9; i++) {
        pass_time(&listener, SECOND);
        say(&listener, "w");
    }
    ck_assert_str_eq(listener.words, "w ");
}
END_TEST

START_TEST(chords_go_by_letter_or_else_by_position)
{
    ck_assert(keys_is_chord(&(KeyEvent){'i', 'c', KEY_PRESSED, MOD_CONTROL}, 'c'));
    ck_assert(keys_is_chord(&(KeyEvent){'c', 1089, KEY_PRESSED, MOD_CONTROL}, 'c'));
    ck_assert(!keys_is_chord(&(KeyEvent){'c', 'j', KEY_PRESSED, MOD_CONTROL}, 'c'));
    ck_assert(!keys_is_chord(&(KeyEvent){'c', 'c', KEY_RELEASED, MOD_CONTROL}, 'c'));
}
END_TEST

TEST_SUITE("input_decoder", cases)
{
    ADD_FOR_EACH(cases, each_encoding_is_understood, samples);
    tcase_add_test(cases, any_mixture_split_anywhere_and_seconds_late_gives_the_same_events);
    tcase_add_test(cases, ctrl_c_is_heard_after_any_noise);
    tcase_add_test(cases, a_lone_escape_acts_in_time_and_a_late_tail_is_still_no_key);
    tcase_add_test(cases, under_the_kitty_protocol_a_lone_escape_is_never_a_key);
    tcase_add_test(cases, a_paste_that_never_ends_is_given_up);
    tcase_add_test(cases, chords_go_by_letter_or_else_by_position);
}
