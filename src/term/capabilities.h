/* What a terminal can do, and the questions that find out. */
#ifndef DIMHALL_TERM_CAPABILITIES_H
#define DIMHALL_TERM_CAPABILITIES_H

#include "term/event.h"

typedef enum { KEYS_PLAIN, KEYS_KITTY, KEYS_WIN32 } KeyMode;
typedef enum {
    MULTIPLEXER_NONE,
    MULTIPLEXER_TMUX,
    MULTIPLEXER_SCREEN,
    MULTIPLEXER_MOSH
} Multiplexer;

typedef struct {
    /* From the environment and terminfo. */
    int colours;
    int pairs;
    bool utf8;
    bool sextants;     /* known to draw them itself, whatever the font */
    bool may_recolour; /* claims to have a palette that can be set */

    /* From its answers, which may come at any time. */
    bool answers;
    KeyMode keys;
    bool synchronized;
    bool recolours;
    bool wide_blocks;
    bool repeats; /* REP works after a block */
    bool awaits_width;
    Multiplexer multiplexer; /* a multiplexer, which answers in place of the terminal */
} Capabilities;

/* Asks about keys, synchronized output and multiplexers. Send it after switching modes on. */
extern const char capabilities_common_questions[];

/* Prints a block at the top left, repeats it twice, asks how far the cursor went, and wipes it. */
extern const char capabilities_width_question[];

/* Sets a colour, reads it back and resets it. */
extern const char capabilities_palette_question[];

/* True if the answer changed anything. */
bool capabilities_learn(Capabilities *capabilities, Answer answer);

/* True if a terminal that sets TERM to `name` draws sextants. */
bool capabilities_name_has_sextants(const char *name);

#endif
