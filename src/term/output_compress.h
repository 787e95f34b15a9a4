/*
 * Shortens the escape sequences that ncurses has written. ncurses works in pairs, so it sends both
 * colours when only one has changed; and it never uses REP for a block glyph, however many follow.
 */
#ifndef DIMHALL_TERM_OUTPUT_COMPRESS_H
#define DIMHALL_TERM_OUTPUT_COMPRESS_H

#include "base/common.h"

/*
 * Rewrites one frame in place, to the same effect, and returns its new size. Every glyph in it is
 * one cell wide. `has_rep` says that the terminal, which is `cols` wide, is known to have REP.
 */
size_t output_compress(char *bytes, size_t size, int cols, bool has_rep);

#endif
