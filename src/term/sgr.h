/*
 * ncurses thinks in pairs, so it sends both colours, each in a sequence of its own, when only one
 * has changed. This takes that repetition out of what it has written.
 */
#ifndef DIMHALL_TERM_SGR_H
#define DIMHALL_TERM_SGR_H

#include "base/common.h"

/* Rewrites one frame in place, to the same effect, and returns its new size. */
size_t sgr_squeeze(char *bytes, size_t size);

#endif
