/* The input decoder: every encoding, split anywhere and delayed. */
#include "support/fixture.h"
#include "support/runner.h"

#include "term/input/input_decoder.h"

#include <stdio.h>

/* Events as words: "w" is a press, "w*" a repeat, "w^" a release, and "C-w" has Control. */
typedef struct {
    Decoder decoder;
    char words[4096];
    wchar_t typed[2 * MAX_PASTE_CHARACTERS]; /* what a line of text would get */
    Micros now;
} EventLog;

static void describe_key(const KeyEvent *key, char *word, size_t size)
{
    static const char *const names[] = {"up",      "down", "right",   "left",
                                        "home",    "end",  "delete",  "shift",
                                        "control", "alt",  "page-up", "page-down"};
    static const char *const phases[] = {"", "*", "^"};
    char name[16];

    if (key->key >= KEY_ARROW_UP)
        snprintf(name, sizeof name, "%s", names[key->key - KEY_ARROW_UP]);
    else
        snprintf(name, sizeof name, key->key > ' ' && key->key <= '~' ? "%c" : "<%d>",
                 (int)key->key);
    snprintf(word, size, "%s%s%s%s%s ", key->mods & MOD_CONTROL ? "C-" : "",
             key->mods & MOD_ALT ? "A-" : "", key->mods & MOD_SHIFT ? "S-" : "", name,
             phases[key->phase]);
}

static void log_event(void *context, const Event *event)
{
    static const char *const answers[] = {
        [ANSWER_STATUS] = "status",     [ANSWER_ATTRIBUTES] = "attributes",
        [ANSWER_IDENTITY] = "identity", [ANSWER_VERSION] = "version",
        [ANSWER_CURSOR] = "cursor",     [ANSWER_MODE] = "mode",
        [ANSWER_KEY_FLAGS] = "flags",   [ANSWER_COLOUR] = "colour",
        [ANSWER_WIN32_KEYS] = "win32",  [ANSWER_CUT_CURSOR] = "cut"};
    static const char *const mouse_phases[] = {"press", "drag",     "release",
                                               "move",  "wheel-up", "wheel-down"};
    EventLog *events = context;
    char *word = strchr(events->words, '\0');
    const size_t size = sizeof events->words - strlen(events->words);
    const bool is_press = event->kind == EVENT_KEY && event->key.phase != KEY_RELEASED;

    if (is_press || event->kind == EVENT_TEXT)
        events->typed[wcslen(events->typed) % (COUNT_OF(events->typed) - 1)] =
            (wchar_t)event->key.typed;
    if (event->kind == EVENT_KEY)
        describe_key(&event->key, word, size);
    else if (event->kind == EVENT_TEXT)
        snprintf(word, size, "letter:%x ", (unsigned)event->key.typed);
    else if (event->kind == EVENT_FOCUS)
        snprintf(word, size, "focus:%d ", event->focused);
    else if (event->kind == EVENT_MOUSE)
        snprintf(word, size, "%s%d@%d,%d ", mouse_phases[event->mouse.phase], event->mouse.button,
                 event->mouse.col, event->mouse.row);
    else if (event->answer.kind == ANSWER_VERSION)
        snprintf(word, size, "version:%s ", event->answer.text);
    else
        snprintf(word, size, "%s:%d,%x ", answers[event->answer.kind], event->answer.first,
                 (unsigned)event->answer.second);
}

static EventSink sink_to(EventLog *events)
{
    return (EventSink){.receive = log_event, .context = events};
}

static void feed(EventLog *events, const char *bytes, size_t size)
{
    decoder_feed(&events->decoder, (const uint8_t *)bytes, size, events->now, sink_to(events));
}

static void feed_text(EventLog *events, const char *text)
{
    feed(events, text, strlen(text));
}

static void pass_time(EventLog *events, Micros duration)
{
    events->now += duration;
    decoder_expire(&events->decoder, events->now, sink_to(events));
}

static const struct {
    const char *bytes, *words;
} samples[] = {
    {.bytes = "wW ?\r\t", .words = "w w <32> ? <13> <9> "},
    {.bytes = "\003\032\023", .words = "C-c C-z C-s "},
    {.bytes = "\033[A\033OD\033[1;2C", .words = "up left S-right "},
    {.bytes = "\033[119u\033[119;1:2u\033[119;1:3u", .words = "w w* w^ "},
    {.bytes = "\033[119:87;2u\033[119;65u\033[1;129:3A", .words = "S-w w up^ "},
    {.bytes = "\033[122::119u\033[1094::119u\033[233::50u", .words = "w w 2 "},
    {.bytes = "\033[27u\033[99;5u\033[57441;2u\033[57447;1:3u\033[57358u",
     .words = "<27> C-c S-shift shift^ "},
    {.bytes = "\033[87;17;119;1;0;1_\033[87;17;119;1;0;1_\033[87;17;119;0;0;1_",
     .words = "w w* win32:87,11 w^ "},
    {.bytes = "\033[90;17;122;1;144;1_\033[38;72;0;1;256_\033[67;46;3;1;8;1_",
     .words = "S-w up C-c "},
    {.bytes = "\033[0;0;27;1_\033[0;0;27;0_\033[0;0;91;1_\033[0;0;48;1_\033[0;0;110;1_",
     .words = "status:0,0 "},
    {.bytes = "\033[<0;5;7M\033[<32;300;7M\033[<0;6;8m",
     .words = "press0@4,6 drag0@299,6 release0@5,7 "},
    {.bytes = "\033[<35;9;2M\033[<64;1;1M\033[<65;1;1M\033[<66;1;1M\033[<128;1;1M",
     .words = "move3@8,1 wheel-up0@0,0 wheel-down1@0,0 "},
    {.bytes = "\033[M wa\033[M#wa", .words = "press0@86,64 release3@86,64 "},
    {.bytes = "\033[O\033[I", .words = "focus:0 focus:1 "},
    {.bytes = "\033[200~wasd\003\033[Aq\033[201~p",
     .words = "letter:77 letter:61 letter:73 letter:64 letter:71 p "},
    {.bytes = "\033[200~\033[0n\033]4;1;rgb:00/00/01\033\\\033[O\033[113u\033\033[201~",
     .words = "status:0,0 colour:1,1 "},
    {.bytes = "\033]4;9;rgb:0a/0b/0c\033\033[0n\033]4;9;rgb:0a/0b/0c\033w",
     .words = "colour:9,a0b0c status:0,0 colour:9,a0b0c w "},
    {.bytes = "\033]4;9\033[0n\033_Gi=1;OK\033\\\033P1$r0m\033\\\033^1q\033\\",
     .words = "status:0,0 "},
    {.bytes = "\033[0n\033[12;3R\033[?2026;2$y", .words = "status:0,0 cursor:12,3 mode:2026,2 "},
    {.bytes = "\033[?64;1;;22c\033[>84;0;0c\033[?62;c",
     .words = "attributes:64,1 identity:84,0 attributes:62,0 "},
    {.bytes = "\033]4;255;rgb:1212/3434/5656\033\\\033]4;9;rgb:0a/0b/0c\a",
     .words = "colour:255,123456 colour:9,a0b0c "},
    {.bytes = "\033P>|kitty(0.26)\033\\\033]11;rgb:0/0/0\a\033[[A\033[15~\033OP",
     .words = "version:kitty(0.26) "},
    {.bytes = "\033[5~\033[6~\033[5;1:3~", .words = "page-up page-down page-up^ "},
    {.bytes = "\033[12;\003\033]4;\003", .words = "C-c C-c "},
    {.bytes = "\033[99999999999999999999;99999999999u\xD1\x86\xD1\xC2\x9B", .words = "w "},
};

START_TEST(each_encoding_is_understood)
{
    EventLog events = {0};

    feed_text(&events, samples[_i].bytes);
    ck_assert_str_eq(events.words, samples[_i].words);
}
END_TEST

/* A pause right after ESC is the one that cannot be told from the Escape key. */
START_TEST(any_mixture_split_anywhere_and_seconds_late_gives_the_same_events)
{
    Rng rng = {6};

    for (int round = 0; round < 300; round++) {
        EventLog events = {0};
        char expected[sizeof events.words] = "";

        for (int i = 0; i < 6; i++) {
            const int sample = rng_below(&rng, COUNT_OF(samples));

            snprintf(strchr(expected, '\0'), sizeof expected - strlen(expected), "%s",
                     samples[sample].words);
            for (const char *at = samples[sample].bytes; *at != '\0';) {
                const int size = 1 + rng_below(&rng, int_min((int)strlen(at), 9));

                feed(&events, at, (size_t)size);
                at += size;

                const bool may_time_out = at[-1] == ESCAPE || events.decoder.pasting;
                pass_time(&events, MILLISECONDS(rng_below(&rng, may_time_out ? 60 : 3000)));
            }
        }
        ck_assert_str_eq(events.words, expected);
    }
}
END_TEST

START_TEST(ctrl_c_is_decoded_after_any_noise)
{
    static const char alphabet[] = "\033\033\033[[]]OPM0123;:<>?_u~\\\a\xC3 w";
    Rng rng = {7};

    for (int round = 0; round < 3000; round++) {
        EventLog events = {0};

        for (int length = rng_below(&rng, 30); length > 0; length--)
            feed(&events, &alphabet[rng_below(&rng, sizeof alphabet)], 1);
        pass_time(&events, 9 * SECOND);
        events.words[0] = '\0';
        feed_text(&events, "\003");
        ASSERT_CONTAINS(events.words, "C-c");
    }
}
END_TEST

START_TEST(a_lone_escape_acts_in_time_and_a_late_tail_is_still_no_key)
{
    EventLog events = {0};

    feed_text(&events, "\033");
    ck_assert_str_eq(events.words, "");
    ck_assert_int_lt(decoder_deadline(&events.decoder), MILLISECONDS(100));
    pass_time(&events, decoder_deadline(&events.decoder));
    ck_assert_str_eq(events.words, "<27> ");
    pass_time(&events, 2 * SECOND);
    feed_text(&events, "[?62c\033");
    pass_time(&events, MILLISECONDS(30));
    feed_text(&events, "p");
    ck_assert_str_eq(events.words, "<27> attributes:62,0 <27> p ");
}
END_TEST

START_TEST(under_the_kitty_protocol_a_lone_escape_is_never_a_key)
{
    EventLog events = {0};

    feed_text(&events, "\033[?15u\033");
    pass_time(&events, 3 * SECOND);
    feed_text(&events, "[0n");
    ck_assert_str_eq(events.words, "flags:15,0 status:0,0 ");
}
END_TEST

START_TEST(a_paste_that_never_ends_is_given_up)
{
    EventLog events = {0};

    feed_text(&events, "\033[200~q");
    for (int i = 0; i < 9; i++) {
        pass_time(&events, SECOND);
        feed_text(&events, "w");
    }
    ck_assert_str_eq(strrchr(events.words, ':'), ":77 w ");
}
END_TEST

static const struct {
    const char *bytes, *words;
} single_reads[] = {
    {.bytes = "\033w\033\r\033\003", .words = "A-w A-<13> C-A-c "},
    {.bytes = "\033\xC3\xA9", .words = "letter:e9 "},
    {.bytes = "\033\033", .words = "<27> <27> "},
    {.bytes = "\033\033[A\033\033[0n", .words = "<27> up <27> status:0,0 "},
    {.bytes = "\033]4;9;rgb:0a/0b/0c\033", .words = "colour:9,a0b0c "},
    {.bytes = "\033]4;9;rgb:0a/0b/0c\033\033", .words = "colour:9,a0b0c <27> "},
    {.bytes = "\033^quit\033\\\033_any\033\\\033]ltitle\033\\", .words = ""},
    {.bytes = "\033[17;29;0;1;8;1_", .words = "C-control "},
    {.bytes = "\033[17;29;0;1;8;1_\033[67;46;3;1;8;1_", .words = "C-control C-c "},
    {.bytes = "\033[17;29;0;1;8;1_\033[18;56;0;1;265;1_\033[67;46;263;1;9;1_\033[67;46;263;0;9;1_",
     .words = "letter:107 win32:67,2e c^ "},
    {.bytes = "\033[67;46;0;1;9;1_\033[38;72;0;1;265;1_\033[81;16;64;1;10;1_",
     .words = "up letter:40 "},
    {.bytes = "\033[99;7;263u", .words = "c "},
};

START_TEST(alt_altgr_and_a_bare_string_end_are_no_other_key)
{
    EventLog events = {0};

    feed_text(&events, single_reads[_i].bytes);
    pass_time(&events, SECOND);
    ck_assert_str_eq(events.words, single_reads[_i].words);
    ck_assert_int_eq(decoder_deadline(&events.decoder), NEVER);
}
END_TEST

START_TEST(a_string_may_follow_a_late_escape_and_its_introducer_may_be_a_key)
{
    static const char *const reads[] = {"\033", "P>|foot\033", "\\", "\033", "P", "\033_", "w"};
    EventLog events = {0};

    for (int i = 0; i < COUNT_OF(reads); i++) {
        feed_text(&events, reads[i]);
        pass_time(&events, SECOND);
    }
    ck_assert_str_eq(events.words, "<27> version:foot <27> p w ");
}
END_TEST

static const struct {
    const char *bytes;
    const wchar_t *typed;
} typings[] = {
    {.bytes = "\033[?31u\033[97;65;65u\033[57400;129;49u\033[57413;;43u\033[97;1:3u",
     .typed = L"A1+"},
    {.bytes = "\033[?31u\033[94u\033[101;;101:769u\033[0;;26085:26412u", .typed = L"e\u0301日本"},
    {.bytes = "\033[?15u\033[97;65u\033[97:65;66u\033[57400;129u\033[57413u\033[49:33;2u\033[97;3u",
     .typed = L"Aa1+!"},
    {.bytes = "\033[0;0;55357;1_\033[0;0;55357;0_\033[0;0;56832;1_\033[0;0;233;1_", .typed = L"😀é"},
    {.bytes = "\033[231;0;56832;1_\033[231;0;55357;1_\033[231;0;56832;1_\033[18;56;233;0_",
     .typed = L"😀é"},
    {.bytes = "\033[200~\r\none\r\n\ttwo\177\003 \033[31m日\xFF\n\033[201~",
     .typed = L"one two 日"},
    {.bytes = "\033[200~\033[65;30;97;1_\033[65;30;97;0_\033[13;28;13;1_\033[0;0;98;1_\033[201~",
     .typed = L"a b"},
    /* As kitty 0.26 sends them; then a dead key. */
    {.bytes = "\033[?31u\033[233::50;u\033[234::101;u\033[8364::101;u\033[36:163:93;2u\033[180u",
     .typed = L"éê€£"},
    {.bytes = "\033a", .typed = L""},
};

START_TEST(each_way_of_typing_gives_its_text)
{
    EventLog events = {0};

    feed_text(&events, typings[_i].bytes);
    ck_assert_mem_eq(events.typed, typings[_i].typed,
                     (wcslen(typings[_i].typed) + 1) * sizeof(wchar_t));
}
END_TEST

START_TEST(a_huge_paste_gives_a_bounded_text_and_no_key)
{
    EventLog events = {0};

    feed_text(&events, "\033[200~");
    for (int i = 0; i < 100000; i++)
        feed_text(&events, "qy\r日");
    ck_assert_uint_eq(wcslen(events.typed), MAX_PASTE_CHARACTERS);
    events.words[0] = '\0';
    feed_text(&events, "q\033[201~w");
    ck_assert_str_eq(events.words, "w ");
}
END_TEST

START_TEST(a_cut_cursor_report_counts_only_if_expected_whole_and_in_range)
{
    EventLog events = {0};

    feed_text(&events, "2;5R");
    events.decoder.expects_cut_reports = true;
    feed_text(&events, "w2;5R5;16R\033[3;4R");
    ck_assert_str_eq(events.words, "2 ; 5 r w cut:2,5 cut:5,10 cursor:3,4 ");
    events.words[0] = '\0';
    feed_text(&events, "6;1R2;17R2;R2;");
    feed_text(&events, "5R");
    ck_assert_str_eq(events.words, "6 ; 1 r 2 ; 1 7 r 2 ; r 2 ; 5 r ");
}
END_TEST

TEST_SUITE("input_decoder", cases)
{
    ADD_FOR_EACH(cases, each_encoding_is_understood, samples);
    tcase_add_test(cases, any_mixture_split_anywhere_and_seconds_late_gives_the_same_events);
    tcase_add_test(cases, ctrl_c_is_decoded_after_any_noise);
    tcase_add_test(cases, a_lone_escape_acts_in_time_and_a_late_tail_is_still_no_key);
    tcase_add_test(cases, under_the_kitty_protocol_a_lone_escape_is_never_a_key);
    tcase_add_test(cases, a_paste_that_never_ends_is_given_up);
    ADD_FOR_EACH(cases, alt_altgr_and_a_bare_string_end_are_no_other_key, single_reads);
    tcase_add_test(cases, a_string_may_follow_a_late_escape_and_its_introducer_may_be_a_key);
    ADD_FOR_EACH(cases, each_way_of_typing_gives_its_text, typings);
    tcase_add_test(cases, a_huge_paste_gives_a_bounded_text_and_no_key);
    tcase_add_test(cases, a_cut_cursor_report_counts_only_if_expected_whole_and_in_range);
}
