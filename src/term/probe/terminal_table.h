/* The terminals that are known by name, and what each can do that no query would show. */
#ifndef DIMHALL_TERM_PROBE_TERMINAL_TABLE_H
#define DIMHALL_TERM_PROBE_TERMINAL_TABLE_H

#include "base/common.h"

enum { TERMINAL_NAME_CAPACITY = 64 };

typedef enum {
    MULTIPLEXER_NONE,
    MULTIPLEXER_TMUX,
    MULTIPLEXER_SCREEN,
    MULTIPLEXER_ZELLIJ,
    MULTIPLEXER_MOSH,
} Multiplexer;

/* What a terminal has said of itself. Starts zeroed. */
typedef struct {
    char version[TERMINAL_NAME_CAPACITY]; /* XTVERSION's answer, or "" */
    bool has_da2;
    int da2_model, da2_version;
    char term[TERMINAL_NAME_CAPACITY]; /* its TERM, or "" */
} TerminalIdentity;

typedef struct {
    const char *name; /* NULL if it is not known; every known one has 256 colours */
    Multiplexer multiplexer;
    bool truecolour;
    bool sextants, octants; /* it draws them itself, whatever the font */
    bool garbles_keys;      /* it accepts a key protocol, and then reports the wrong keys in it */
} TerminalFacts;

/* XTVERSION counts first, then DA2, which several terminals share, and TERM last. */
TerminalFacts terminal_table_find(const TerminalIdentity *identity);

/* A version such as "3.6a" or "0.26.5" with two digits for each part: 30600 and 2605. */
int terminal_version_number(const char *text);

#endif
