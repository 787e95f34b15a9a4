#include "term/capabilities.h"

#include <string.h>

enum {
    SYNCHRONIZED_OUTPUT = 2026,
    KITTY_RELEASES = 2 | 8, /* event types, and every key as a sequence */
    TEST_NUMBER = 255,
    TEST_COLOUR = 0x123456,
};

const char capabilities_common_questions[] = "\033[?u"
                                             "\033[?2026$p"
                                             "\033[>c";
const char capabilities_width_question[] = "\033[H▀\033[2b\033[6n\r\033[K";
const char capabilities_palette_question[] = "\033]4;255;rgb:12/34/56\033\\"
                                             "\033]4;255;?\033\\"
                                             "\033]104;255\033\\";

static Multiplexer relay_of(Answer identity)
{
    enum { MOSH_VERSION = 10 };

    if (identity.first == 'T')
        return MULTIPLEXER_TMUX;
    if (identity.first == 'S')
        return MULTIPLEXER_SCREEN;
    return identity.first == 1 && identity.second == MOSH_VERSION ? MULTIPLEXER_MOSH
                                                                  : MULTIPLEXER_NONE;
}

static bool raise_flag(bool *flag, bool condition)
{
    const bool changed = condition && !*flag;

    *flag |= condition;
    return changed;
}

static bool adopt_keys(Capabilities *capabilities, KeyMode keys)
{
    const bool changed = capabilities->keys == KEYS_PLAIN && keys != KEYS_PLAIN;

    if (changed)
        capabilities->keys = keys;
    return changed;
}

bool capabilities_learn(Capabilities *capabilities, Answer answer)
{
    enum { MODE_SET = 1, MODE_RESET = 2, AFTER_ONE_NARROW = 2, AFTER_THREE_NARROW = 4 };

    switch (answer.kind) {
    case ANSWER_ATTRIBUTES:
        return raise_flag(&capabilities->answers, true);
    case ANSWER_IDENTITY:
        capabilities->multiplexer = relay_of(answer);
        return capabilities->multiplexer != MULTIPLEXER_NONE;
    case ANSWER_CURSOR:
        /* Shift-F3 looks the same, so only an answer that is awaited counts. */
        if (!capabilities->awaits_width)
            return false;
        capabilities->awaits_width = false;
        capabilities->repeats = answer.second == AFTER_THREE_NARROW;
        return raise_flag(&capabilities->wide_blocks,
                          answer.second > AFTER_ONE_NARROW && !capabilities->repeats);
    case ANSWER_MODE:
        return raise_flag(&capabilities->synchronized,
                          answer.first == SYNCHRONIZED_OUTPUT &&
                              (answer.second == MODE_SET || answer.second == MODE_RESET));
    case ANSWER_KEY_FLAGS:
        return adopt_keys(capabilities, (answer.first & KITTY_RELEASES) == KITTY_RELEASES
                                            ? KEYS_KITTY
                                            : KEYS_PLAIN);
    case ANSWER_WIN32_KEYS:
        return adopt_keys(capabilities, KEYS_WIN32);
    case ANSWER_COLOUR:
        return raise_flag(&capabilities->recolours,
                          answer.first == TEST_NUMBER && answer.second == TEST_COLOUR);
    case ANSWER_STATUS:
        break;
    }
    return false;
}

bool capabilities_name_has_sextants(const char *name)
{
    static const char *const makers[] = {"kitty", "ghostty", "foot", "wezterm"};

    for (int i = 0; i < COUNT_OF(makers); i++) {
        if (strstr(name, makers[i]) != NULL)
            return true;
    }
    return false;
}
