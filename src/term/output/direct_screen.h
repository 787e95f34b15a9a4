/* The back end that writes changed cells itself, for ANSI terminals. It knows each one's cost. */
#ifndef DIMHALL_TERM_OUTPUT_DIRECT_SCREEN_H
#define DIMHALL_TERM_OUTPUT_DIRECT_SCREEN_H

#include "cells/ansi/ansi_frame.h"
#include "cells/chooser/cell_encoding.h"
#include "cells/colour/palette.h"
#include "cells/grid.h"
#include "term/output/output_queue.h"

/* Starts zeroed. */
typedef struct {
    Grid drawn;            /* what the terminal shows */
    ColourMode mode;       /* of the last frame's palette */
    Rgb rgb[PALETTE_SIZE]; /* of the palette that `colours` was made from */
    AnsiColours colours;
    AnsiFrame frame;
} DirectScreen;

void direct_screen_free(DirectScreen *screen);

/* Makes the next frame clear the terminal and draw everything. */
void direct_screen_invalidate(DirectScreen *screen);

/*
 * Queues the bytes that turn the last grid into this one, of any size. False if there are none.
 * The palette's mode says how colours are spelled. A new mode, or new 24-bit colours, redraw
 * everything. A frame assumes nothing of where the cursor is or which colours are in force, and the
 * window may be larger than the grid. The tty must not translate line feeds.
 * `written` is NULL, or holds those very bytes from whoever chose the grid, which saves making
 * them.
 */
bool direct_screen_draw(DirectScreen *screen, const Grid *grid, const Palette *palette,
                        CellEncoding encoding, const AnsiFrame *written, OutputQueue *output);

#endif
