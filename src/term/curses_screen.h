/*
 * ncurses, which turns grids into bytes. It writes to a file in memory and not to the terminal, so
 * a frame can be counted, and sent whole without blocking. There is one screen at a time.
 */
#ifndef DIMHALL_TERM_CURSES_SCREEN_H
#define DIMHALL_TERM_CURSES_SCREEN_H

#include "base/error.h"
#include "render/cell.h"
#include "term/output_queue.h"
#include "term/capabilities.h"

typedef struct Screen Screen;

/*
 * Uses the terminfo entry `name`, or xterm-256color if that is unknown or has fewer than
 * `least_colours`. Fills in what the entry says of the traits. NULL, with an error, on failure.
 */
Screen *screen_open(const char *name, int least_colours, Traits *traits, Error *error);
void screen_close(Screen *screen);

/* The bytes that switch to a screen of our own, and back. */
void screen_add_greeting(Outbox *outbox);
void screen_add_farewell(Outbox *outbox);

/* Makes the next frame clear the terminal and draw everything. */
void screen_forget(void);

/* Adds the bytes that turn the last grid into this one, of any size. False if there are none. */
bool screen_draw(Screen *screen, const Grid *grid, bool coloured, Outbox *outbox);

#endif
