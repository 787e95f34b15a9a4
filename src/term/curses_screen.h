/*
 * ncurses, which turns grids into bytes. It writes to a file in memory and not to the terminal, so
 * a frame can be counted, and sent whole without blocking. There is one screen at a time.
 */
#ifndef DIMHALL_TERM_CURSES_SCREEN_H
#define DIMHALL_TERM_CURSES_SCREEN_H

#include "base/error.h"
#include "render/cell.h"
#include "term/capabilities.h"
#include "term/output_queue.h"

typedef struct CursesScreen CursesScreen;

/*
 * Uses the terminfo entry `name`, or xterm-256color if that is unknown or has fewer than
 * `min_colours`. Fills in what the entry says of the traits. NULL, with an error, on failure.
 */
CursesScreen *curses_screen_open(const char *name, int min_colours, Capabilities *capabilities,
                                 Error *error);
void curses_screen_close(CursesScreen *screen);

/* The bytes that switch to a screen of our own, and back. */
void curses_screen_add_enter(OutputQueue *output);
void curses_screen_add_leave(OutputQueue *output);

/* Makes the next frame clear the terminal and draw everything. */
void curses_screen_invalidate(void);

/* Adds the bytes that turn the last grid into this one, of any size. False if there are none. */
bool curses_screen_draw(CursesScreen *screen, const Grid *grid, bool coloured, OutputQueue *output);

#endif
