/*
 * Spells runs of cells as ANSI sequences, in the fewest bytes, for ansi_frame.c.
 *
 * It sets no modes. A line feed must reach the terminal untranslated, and writing in the last
 * column must not move the cursor to the next row.
 */
#ifndef DIMHALL_CELLS_ANSI_ANSI_WRITER_H
#define DIMHALL_CELLS_ANSI_ANSI_WRITER_H

#include "cells/ansi/ansi_cost.h"
#include "cells/ansi/cell_runs.h"

enum { ANSI_COLOUR_CAPACITY = 19 };

/* The parameters that select a colour, with a semicolon after each: "38;5;100;". */
typedef struct {
    char text[ANSI_COLOUR_CAPACITY]; /* not terminated */
    uint8_t size;
} AnsiColour;

/* How each colour number of a palette is spelled. It has no padding. */
typedef struct {
    AnsiColour fg[PALETTE_SIZE], bg[PALETTE_SIZE];
} AnsiColours;

/* The most that a slide takes, or a run for each of its cells, with what is scribbled past it. */
enum { ANSI_MAX_CELL_BYTES = 96 };

/* One frame being written. What it knows of the terminal is ANSI_UNKNOWN at first. */
typedef struct {
    const AnsiColours *colours; /* borrowed; NULL for a terminal without colour */
    CellEncoding encoding;
    AnsiCursor cursor;
    int fg, bg; /* in force; without colour, `bg` is CELL_INVERSE or 0 */
    char *out;  /* where the next byte goes */
} AnsiWriter;

void ansi_colours_init(AnsiColours *colours, const Palette *palette);

/* Starts a frame at `out`. `colours` is NULL for a terminal without colour. */
AnsiWriter ansi_writer_start(const AnsiColours *colours, CellEncoding encoding, char *out);

/* Clears the terminal. */
void ansi_writer_clear(AnsiWriter *writer);

/* Slides parts of rows. This comes before any run is drawn. */
void ansi_writer_slide(AnsiWriter *writer, const Slide *slides, int count);

/* Draws runs of the grid's cells, in the order given. Half a wide character is drawn as a space. */
void ansi_writer_draw(AnsiWriter *writer, const Grid *grid, const CellRun *runs, int count);

#endif
