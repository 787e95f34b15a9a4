#include "term/capabilities.h"

#include <string.h>

enum {
    SYNCHRONIZED_OUTPUT = 2026,
    KITTY_RELEASES = 2 | 8,   /* event types, and every key as a sequence */
    TEST_PALETTE_INDEX = 255, /* the entry that the palette query sets to TEST_COLOUR */
    TEST_COLOUR = 0x123456,
};

const char capabilities_common_queries[] = "\033[?u"
                                           "\033[?2026$p"
                                           "\033[>c";
const char capabilities_width_query[] = "\033[H▀\033[2b\033[6n\r\033[K";
const char capabilities_palette_query[] = "\033]4;255;rgb:12/34/56\033\\"
                                          "\033]4;255;?\033\\"
                                          "\033]104;255\033\\";

static Multiplexer multiplexer_from_identity(Answer identity)
{
    enum { TMUX_MODEL = 'T', SCREEN_MODEL = 'S', MOSH_MODEL = 1, MOSH_VERSION = 10 };

    if (identity.first == TMUX_MODEL)
        return MULTIPLEXER_TMUX;
    if (identity.first == SCREEN_MODEL)
        return MULTIPLEXER_SCREEN;
    if (identity.first == MOSH_MODEL && identity.second == MOSH_VERSION)
        return MULTIPLEXER_MOSH;
    return MULTIPLEXER_NONE;
}

/* Never clears the flag. True if it was clear and is now set. */
static bool set_flag_if(bool *flag, bool condition)
{
    const bool changed = condition && !*flag;

    *flag |= condition;
    return changed;
}

/* The first protocol that the terminal shows is kept. True if this is it. */
static bool set_key_mode(Capabilities *capabilities, KeyMode keys)
{
    if (capabilities->keys != KEYS_PLAIN)
        return false;
    capabilities->keys = keys;
    return true;
}

static bool learn_width(Capabilities *capabilities, int cursor_col)
{
    enum { AFTER_ONE_NARROW = 2, AFTER_THREE_NARROW = 4 };

    /* Shift-F3 looks like a cursor report, so only an expected one counts. */
    if (!capabilities->width_query_pending)
        return false;
    capabilities->width_query_pending = false;
    capabilities->has_rep = cursor_col == AFTER_THREE_NARROW;
    return set_flag_if(&capabilities->wide_blocks,
                       cursor_col > AFTER_ONE_NARROW && !capabilities->has_rep);
}

static bool learn_mode(Capabilities *capabilities, int mode, int state)
{
    enum { MODE_SET = 1, MODE_RESET = 2 };
    const bool is_supported = state == MODE_SET || state == MODE_RESET;

    return set_flag_if(&capabilities->synchronized, mode == SYNCHRONIZED_OUTPUT && is_supported);
}

bool capabilities_learn(Capabilities *capabilities, Answer answer)
{
    switch (answer.kind) {
    case ANSWER_ATTRIBUTES:
        return set_flag_if(&capabilities->has_answered, true);
    case ANSWER_IDENTITY:
        capabilities->multiplexer = multiplexer_from_identity(answer);
        return capabilities->multiplexer != MULTIPLEXER_NONE;
    case ANSWER_CURSOR:
        return learn_width(capabilities, answer.second);
    case ANSWER_MODE:
        return learn_mode(capabilities, answer.first, answer.second);
    case ANSWER_KEY_FLAGS:
        if ((answer.first & KITTY_RELEASES) != KITTY_RELEASES)
            return false;
        return set_key_mode(capabilities, KEYS_KITTY);
    case ANSWER_WIN32_KEYS:
        return set_key_mode(capabilities, KEYS_WIN32);
    case ANSWER_COLOUR:
        return set_flag_if(&capabilities->has_custom_palette,
                           answer.first == TEST_PALETTE_INDEX && answer.second == TEST_COLOUR);
    case ANSWER_CUT_CURSOR:
    case ANSWER_STATUS:
    case ANSWER_VERSION:
        break;
    }
    return false;
}

bool capabilities_name_has_sextants(const char *name)
{
    static const char *const terminals[] = {"kitty", "ghostty", "foot", "wezterm"};

    for (int i = 0; i < COUNT_OF(terminals); i++) {
        if (strstr(name, terminals[i]) != NULL)
            return true;
    }
    return false;
}
