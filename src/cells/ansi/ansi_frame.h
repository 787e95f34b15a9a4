/*
 * Turns the difference between two grids into bytes. The direct screen sends these bytes and the
 * cell chooser counts them, so the two cannot disagree.
 */
#ifndef DIMHALL_CELLS_ANSI_ANSI_FRAME_H
#define DIMHALL_CELLS_ANSI_ANSI_FRAME_H

#include "cells/ansi/ansi_writer.h"

/* The bytes of the last frame, and the working memory that made them. Starts zeroed. */
typedef struct {
    char *bytes; /* owned; not terminated */
    size_t size;

    int cols, rows; /* of the grids that there is room for */
    CellRun *runs;  /* owned */
    Cell *slid_row; /* owned */
} AnsiFrame;

/* How cells are to be spelled. */
typedef struct {
    const Palette *palette;     /* borrowed */
    const AnsiColours *colours; /* borrowed; of that palette */
    CellEncoding encoding;
} AnsiStyle;

/*
 * Writes what turns `shown` into `next`, beginning with the slides of `next`. If `shown` is fresh
 * from grid_reset, it begins by clearing the terminal instead.
 */
void ansi_frame_write(AnsiFrame *frame, AnsiStyle style, const Grid *shown, const Grid *next);

/* Also accepts a zeroed frame. */
void ansi_frame_free(AnsiFrame *frame);

#endif
