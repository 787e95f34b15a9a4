/* The back end that leaves drawing to ncurses, and the terminfo strings that both need. */
#ifndef DIMHALL_TERM_OUTPUT_CURSES_SCREEN_H
#define DIMHALL_TERM_OUTPUT_CURSES_SCREEN_H

#include "base/error.h"
#include "cells/chooser/cell_encoding.h"
#include "cells/colour/palette.h"
#include "cells/grid.h"
#include "term/output/output_queue.h"
#include "term/probe/capabilities.h"

#include <stdio.h>

typedef struct CursesScreen CursesScreen;

/*
 * The terminfo entry to use: `name`, or xterm-256color if that is unknown or has fewer than
 * `min_colours`. NULL, with an error, if that terminal cannot draw. It touches no terminal.
 */
const char *curses_screen_choose_entry(const char *name, int min_colours, Error *error);

/*
 * Starts ncurses on `stream` and switches to the alternate screen, which changes the terminal's
 * settings. Sets `colours`, `pairs` and `may_recolour` in `capabilities`. There is one at a time.
 */
CursesScreen *curses_screen_open(const char *entry, FILE *stream, Capabilities *capabilities);

/* Sends nothing: the bytes of curses_screen_add_leave restore the terminal, even after a crash. */
void curses_screen_close(CursesScreen *screen);

/* Queues the return to the alternate screen, with the cursor hidden. A screen must be open. */
void curses_screen_add_enter(OutputQueue *output);

/* Queues the return to the normal screen, with the cursor shown. A screen must be open. */
void curses_screen_add_leave(OutputQueue *output);

/* Queues the move to the top left, where ncurses leaves the cursor and expects to find it. */
void curses_screen_add_home(OutputQueue *output);

/* Makes the next frame clear the terminal and draw everything. */
void curses_screen_invalidate(CursesScreen *screen);

/*
 * Gives ncurses a grid of any size. False if the terminal already shows it. Unless the terminal has
 * its own blocks, a space where a block has been next to it may be sent as a no-break space.
 */
bool curses_screen_draw(CursesScreen *screen, const Grid *grid, const Palette *palette,
                        CellEncoding encoding);

/* Has ncurses write that grid, which may wait for the terminal. The cursor must be at home. */
void curses_screen_refresh(void);

#endif
