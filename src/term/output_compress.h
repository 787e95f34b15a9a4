/*
 * Takes the repetition out of what ncurses has written. It thinks in pairs, so it sends both
 * colours when only one has changed; and it never uses REP for a block, however long the run.
 */
#ifndef DIMHALL_TERM_OUTPUT_COMPRESS_H
#define DIMHALL_TERM_OUTPUT_COMPRESS_H

#include "base/common.h"

/*
 * Rewrites one frame in place, to the same effect, and returns its new size. Every glyph in it is
 * one cell wide. `repeats` says that the terminal, which is `cols` wide, is known to have REP.
 */
size_t output_compress(char *bytes, size_t size, int cols, bool repeats);

#endif
