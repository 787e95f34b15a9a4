#include "term/capabilities.h"

#include <string.h>

enum {
    SYNCHRONIZED_OUTPUT = 2026,
    KITTY_RELEASES = 2 | 8, /* event types, and every key as a sequence */
    TEST_NUMBER = 255,
    TEST_COLOUR = 0x123456,
};

const char traits_common_questions[] = "\033[?u"
                                       "\033[?2026$p"
                                       "\033[>c";
const char traits_width_question[] = "\033[H▀\033[2b\033[6n\r\033[K";
const char traits_palette_question[] = "\033]4;255;rgb:12/34/56\033\\"
                                       "\033]4;255;?\033\\"
                                       "\033]104;255\033\\";

static Relay relay_of(Answer identity)
{
    enum { MOSH_VERSION = 10 };

    if (identity.first == 'T')
        return RELAY_TMUX;
    if (identity.first == 'S')
        return RELAY_SCREEN;
    return identity.first == 1 && identity.second == MOSH_VERSION ? RELAY_MOSH : RELAY_NONE;
}

static bool raise_flag(bool *flag, bool condition)
{
    const bool changed = condition && !*flag;

    *flag |= condition;
    return changed;
}

static bool adopt_keys(Traits *traits, KeyMode keys)
{
    const bool changed = traits->keys == KEYS_PLAIN && keys != KEYS_PLAIN;

    if (changed)
        traits->keys = keys;
    return changed;
}

bool traits_learn(Traits *traits, Answer answer)
{
    enum { MODE_SET = 1, MODE_RESET = 2, AFTER_ONE_NARROW = 2, AFTER_THREE_NARROW = 4 };

    switch (answer.kind) {
    case ANSWER_ATTRIBUTES:
        return raise_flag(&traits->answers, true);
    case ANSWER_IDENTITY:
        traits->relay = relay_of(answer);
        return traits->relay != RELAY_NONE;
    case ANSWER_CURSOR:
        /* Shift-F3 looks the same, so only an answer that is awaited counts. */
        if (!traits->awaits_width)
            return false;
        traits->awaits_width = false;
        traits->repeats = answer.second == AFTER_THREE_NARROW;
        return raise_flag(&traits->wide_blocks,
                          answer.second > AFTER_ONE_NARROW && !traits->repeats);
    case ANSWER_MODE:
        return raise_flag(&traits->synchronized,
                          answer.first == SYNCHRONIZED_OUTPUT &&
                              (answer.second == MODE_SET || answer.second == MODE_RESET));
    case ANSWER_KEY_FLAGS:
        return adopt_keys(traits, (answer.first & KITTY_RELEASES) == KITTY_RELEASES ? KEYS_KITTY
                                                                                    : KEYS_PLAIN);
    case ANSWER_WIN32_KEYS:
        return adopt_keys(traits, KEYS_WIN32);
    case ANSWER_COLOUR:
        return raise_flag(&traits->recolours,
                          answer.first == TEST_NUMBER && answer.second == TEST_COLOUR);
    case ANSWER_STATUS:
        break;
    }
    return false;
}

bool traits_name_has_sextants(const char *name)
{
    static const char *const makers[] = {"kitty", "ghostty", "foot", "wezterm"};

    for (int i = 0; i < COUNT_OF(makers); i++) {
        if (strstr(name, makers[i]) != NULL)
            return true;
    }
    return false;
}
