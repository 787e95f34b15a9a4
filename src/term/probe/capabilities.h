/* What a terminal can do, as far as is known. Answers may change it at any time. */
#ifndef DIMHALL_TERM_PROBE_CAPABILITIES_H
#define DIMHALL_TERM_PROBE_CAPABILITIES_H

#include "term/probe/terminal_table.h"

/* How the terminal encodes keys. KEYS_PLAIN reports no releases. */
typedef enum { KEYS_PLAIN, KEYS_KITTY, KEYS_WIN32 } KeyMode;

typedef struct {
    /* Such as "kitty", "kitty in tmux" or else TERM. Printable ASCII. */
    char name[TERMINAL_NAME_CAPACITY];

    /* From the locale and terminfo, which limit ncurses. */
    int colours; /* 0 if it has none */
    int pairs;   /* ncurses colour pairs */
    bool utf8;
    bool may_recolour;     /* it claims to have a palette that can be set */
    bool erases_in_colour; /* it has ECH, "erase characters", which leaves the current background */

    /* From its size. What is pushed off the end of a row must not be seen beside the picture. */
    bool fills_width;

    /* From its name. Through a multiplexer, these are of the two together. */
    Multiplexer multiplexer; /* what answers in place of the real terminal, if anything */
    bool has_256_colours;    /* whatever terminfo says */
    bool truecolour;
    bool sextants, octants; /* it draws them itself, whatever the font */
    bool slides_rows;       /* inserting and deleting characters costs only the request's bytes */
    bool garbles_keys;      /* in a key protocol, so it is kept to plain keys */

    /* From its answers. */
    bool has_answered; /* it has answered DA1, so it is an ANSI terminal */
    KeyMode keys;
    bool synchronized;       /* it has synchronized output, mode 2026 */
    bool has_custom_palette; /* colours that are loaded into its palette will be shown */
    bool wide_blocks;        /* block glyphs take two cells */
    bool has_rep;            /* REP, "repeat the last character", works after a block glyph */
} Capabilities;

#endif
