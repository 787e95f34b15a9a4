/*
 * Turns the difference between two grids into ANSI sequences. The direct screen sends these bytes
 * and the cell chooser counts them, so the two cannot disagree.
 *
 * It sets no modes. A line feed must reach the terminal
 * untranslated, and writing in the last column must not move the cursor to the next row.
 */
#ifndef DIMHALL_CELLS_ANSI_ANSI_WRITER_H
#define DIMHALL_CELLS_ANSI_ANSI_WRITER_H

#include "cells/chooser/cell_encoding.h"
#include "cells/colour/palette.h"
#include "cells/grid.h"

enum { ANSI_COLOUR_CAPACITY = 19, ANSI_UNKNOWN = -1, ANSI_ANY_COLOUR = -1 };

/* The parameters that select a colour, with a semicolon after each: "38;5;100;". */
typedef struct {
    char text[ANSI_COLOUR_CAPACITY]; /* not terminated */
    uint8_t size;
} AnsiColour;

/* How each colour number of a palette is spelled. It has no padding. */
typedef struct {
    AnsiColour fg[PALETTE_SIZE], bg[PALETTE_SIZE];
} AnsiColours;

/* One frame being written. What it knows of the terminal is ANSI_UNKNOWN at first. */
typedef struct {
    const AnsiColours *colours; /* borrowed; NULL for a terminal without colour */
    const Palette *palette;     /* borrowed */
    bool has_rep, has_erase, has_own_blocks, is_relayed;
    int col, row;        /* of the cursor, from 0 */
    int fg, bg;          /* in force; without colour, `bg` is CELL_INVERSE or 0 */
    int only_background; /* of the cells to draw; at first ANSI_ANY_COLOUR */
    char *out;           /* where the next byte goes */
} AnsiWriter;

void ansi_colours_init(AnsiColours *colours, const Palette *palette);

/* Starts a frame. */
AnsiWriter ansi_writer_start(const AnsiColours *colours, const Palette *palette,
                             CellEncoding encoding);

/* The room that ansi_writer_row needs for a row of `cols` cells. */
size_t ansi_writer_row_capacity(int cols);

/*
 * Writes to `bytes` what turns a row of `shown` into that of `next`, and returns the size. Rows go
 * from the top down. If `shown` is fresh from grid_reset, row 0 starts by clearing the terminal.
 * Half a wide character is drawn as a space. Unless the terminal has its own blocks, an unchanged
 * cell is drawn again if a block that overhung it has gone.
 */
size_t ansi_writer_row(AnsiWriter *writer, const Grid *shown, const Grid *next, int row,
                       char *bytes);

/* Writes a slide to `bytes`, and returns the size. Use a writer that draws no rows. */
size_t ansi_writer_slide(AnsiWriter *writer, Slide slide, char *bytes);

#endif
