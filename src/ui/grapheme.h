/* Cuts text into the characters that a reader sees. Widths follow the locale, which is UTF-8. */
#ifndef DIMHALL_UI_GRAPHEME_H
#define DIMHALL_UI_GRAPHEME_H

#include "cells/grid.h"

/* A character with its combining marks. It holds nothing that a terminal would not simply draw. */
typedef struct {
    wchar_t glyph;
    uint16_t marks[MAX_CELL_MARKS]; /* 0 for none */
    int cols;                       /* 1 or 2 */
} Grapheme;

typedef enum {
    CODE_POINT_BASE,   /* begins a grapheme */
    CODE_POINT_MARK,   /* combines with the base before it */
    CODE_POINT_HIDDEN, /* never drawn: a format or bidi control, a joiner or a selector */
} CodePointRole;

CodePointRole grapheme_role(wchar_t code);

/* A grapheme with no marks. It is '?' if the code point cannot be drawn alone. */
Grapheme grapheme_of(wchar_t code);

/*
 * Reads the next grapheme of UTF-8 and advances `*text` past it, or returns false if there is none.
 * An invalid byte is '?'. Marks that have no base, or no room in the grapheme, are skipped.
 */
bool grapheme_next(const char **text, Grapheme *grapheme);

#endif
