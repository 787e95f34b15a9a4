/* What a terminal can do, and the queries that find out. */
#ifndef DIMHALL_TERM_CAPABILITIES_H
#define DIMHALL_TERM_CAPABILITIES_H

#include "term/event.h"

/* How the terminal encodes keys. KEYS_PLAIN reports no releases. */
typedef enum { KEYS_PLAIN, KEYS_KITTY, KEYS_WIN32 } KeyMode;
typedef enum {
    MULTIPLEXER_NONE,
    MULTIPLEXER_TMUX,
    MULTIPLEXER_SCREEN,
    MULTIPLEXER_MOSH
} Multiplexer;

enum { TERMINAL_NAME_CAPACITY = 64 };

typedef struct {
    /* Such as "kitty", "kitty in tmux" or else TERM. Printable ASCII; it may change as answers
     * come. */
    char name[TERMINAL_NAME_CAPACITY];
    /* From the environment and terminfo. */
    int colours; /* 0 if it has none */
    int pairs;   /* ncurses colour pairs */
    bool utf8;
    bool sextants;     /* it is known to draw sextant glyphs itself, whatever the font */
    bool may_recolour; /* claims to have a palette that can be set */

    /* From its answers, which may come at any time. */
    bool has_answered; /* it has answered DA1, so it answers queries */
    KeyMode keys;
    bool synchronized;       /* it has synchronized output, mode 2026 */
    bool has_custom_palette; /* a palette entry that we set read back the same */
    bool wide_blocks;        /* block glyphs take two cells */
    bool has_rep;            /* REP, "repeat the last character", works after a block glyph */
    bool width_query_pending;
    Multiplexer multiplexer; /* what answers in place of the real terminal, if anything */
} Capabilities;

/* Asks about keys, synchronized output and multiplexers. Send it after switching modes on. */
extern const char capabilities_common_queries[];

/* Prints a block at the top left, repeats it twice, asks how far the cursor went, and erases it. */
extern const char capabilities_width_query[];

/* Sets a colour, reads it back and resets it. */
extern const char capabilities_palette_query[];

/* Records what an answer shows. True if the game may have to draw or read keys differently. */
bool capabilities_learn(Capabilities *capabilities, Answer answer);

/* True if a terminal that sets TERM to `name` draws sextants. */
bool capabilities_name_has_sextants(const char *name);

#endif
