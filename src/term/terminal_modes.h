/* The terminal modes that terminfo knows nothing of, and the palette. */
#ifndef DIMHALL_TERM_TERMINAL_MODES_H
#define DIMHALL_TERM_TERMINAL_MODES_H

#include "render/palette.h"
#include "term/output_queue.h"

#define FRAME_BEGIN "\033[?2026h"
#define FRAME_END "\033[?2026l"
#define RECEIPT_QUERY "\033[5n"

/* Key protocols, focus and paste. They belong to a screen, so add them on our own. */
void modes_add_on(OutputQueue *output);

/* Those, the mouse, the scrolling region, and a synchronized frame that was cut short. */
void modes_add_off(OutputQueue *output);

void modes_add_mouse(OutputQueue *output, bool on);

/* Confines scrolling, for a window that is taller than ncurses is told. */
void modes_add_last_row(OutputQueue *output, int row);

/* Both leave the first 16 colours, which are the player's theme, alone. */
void modes_add_palette(OutputQueue *output, const Rgb colours[PALETTE_SIZE]);
void modes_add_palette_reset(OutputQueue *output);

#endif
