/* Escape sequences for the terminal modes that terminfo does not describe. */
#ifndef DIMHALL_TERM_TERMINAL_MODES_H
#define DIMHALL_TERM_TERMINAL_MODES_H

#include "term/output/output_queue.h"

/* Synchronized output: the terminal shows what comes between the marks all at once. */
#define FRAME_BEGIN "\033[?2026h"
#define FRAME_END "\033[?2026l"

/*
 * Resets the scrolling region, and turns on focus reports, bracketed paste and perhaps the key
 * protocols. A terminal keeps key modes for each screen, so queue this after switching to the
 * alternate one.
 */
void modes_add_enable(OutputQueue *output, bool uses_key_protocols);

/* Turns off the key protocols. */
void modes_add_plain_keys(OutputQueue *output);

/*
 * Turns off the key protocols, focus reports, bracketed paste, the mouse and the scrolling region,
 * and ends a synchronized frame that was cut short.
 */
void modes_add_disable(OutputQueue *output);

/* What the mouse reports. Each includes those before it. */
typedef enum { MOUSE_MODE_OFF, MOUSE_MODE_CLICKS, MOUSE_MODE_DRAGS, MOUSE_MODE_MOTION } MouseMode;

void modes_add_mouse(OutputQueue *output, MouseMode from, MouseMode to);

/* Confines scrolling to the first `rows`, for a window that is taller than ncurses is told. */
void modes_add_scroll_region(OutputQueue *output, int rows);

#endif
