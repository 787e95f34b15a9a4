/*
 * ncurses, which turns grids into bytes. It writes to a file in memory and not to the terminal, so
 * a frame can be counted, and sent whole without blocking. There is one screen at a time.
 */
#ifndef DIMHALL_TERM_CURSES_SCREEN_H
#define DIMHALL_TERM_CURSES_SCREEN_H

#include "base/error.h"
#include "render/grid.h"
#include "term/capabilities.h"
#include "term/output_queue.h"

typedef struct CursesScreen CursesScreen;

/*
 * Uses the terminfo entry `name`, or xterm-256color if that is unknown or has fewer than
 * `min_colours`. Sets `colours`, `pairs` and `may_recolour` in `capabilities`. Returns a screen
 * for the caller to close, or NULL with an error.
 */
CursesScreen *curses_screen_open(const char *name, int min_colours, Capabilities *capabilities,
                                 Error *error);
void curses_screen_close(CursesScreen *screen);

/* Queues the switch to the alternate screen, with the cursor hidden. A screen must be open. */
void curses_screen_add_enter(OutputQueue *output);

/* Queues the return to the normal screen, with the cursor shown. A screen must be open. */
void curses_screen_add_leave(OutputQueue *output);

/* Makes the next frame clear the terminal and draw everything. */
void curses_screen_invalidate(void);

/* Queues the bytes that turn the last grid into this one, of any size. False if there are none. */
bool curses_screen_draw(CursesScreen *screen, const Grid *grid, bool coloured, OutputQueue *output);

#endif
