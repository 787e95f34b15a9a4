/*
 * Writes a whole frame, in the cheaper of two orders. A frame of a few flat colours goes a colour
 * at a time, since a move to the next patch is shorter than a change of colour. Others go by rows.
 */
#ifndef DIMHALL_CELLS_ANSI_ANSI_FRAME_H
#define DIMHALL_CELLS_ANSI_ANSI_FRAME_H

#include "cells/ansi/ansi_writer.h"

typedef struct {
    AnsiWriter start;         /* from ansi_writer_start */
    const Grid *shown, *next; /* borrowed */
    char *scratch;            /* borrowed; of ansi_writer_row_capacity bytes */
} AnsiFrame;

/* Takes the bytes of a frame, a piece at a time. */
typedef struct {
    void (*take)(void *context, const char *bytes, size_t size);
    void *context;
} ByteSink;

/*
 * Writes what turns `shown` into `next`, beginning with the slides of `next`, and returns its size.
 * A zeroed sink only counts.
 */
size_t ansi_frame_write(const AnsiFrame *frame, ByteSink sink);

#endif
