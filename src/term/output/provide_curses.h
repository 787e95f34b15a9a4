/* The one place that knows where the curses headers are. */
#ifndef DIMHALL_TERM_OUTPUT_PROVIDE_CURSES_H
#define DIMHALL_TERM_OUTPUT_PROVIDE_CURSES_H

#define NCURSES_WIDECHAR 1

#ifdef HAVE_NCURSESW_CURSES_H
#include <ncursesw/curses.h>
#include <ncursesw/term.h>
#else
#include <curses.h>
#include <term.h>
#endif

#endif
