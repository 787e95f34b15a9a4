/* Puts the runs of a frame in an order that takes few bytes to write. For ansi_frame.c. */
#ifndef DIMHALL_CELLS_ANSI_RUN_ORDER_H
#define DIMHALL_CELLS_ANSI_RUN_ORDER_H

#include "cells/ansi/ansi_writer.h"

/* `runs` are of `grid`, and in reading order. `writer` has colours, and is about to draw them. */
void run_order_shorten(const AnsiWriter *writer, const Grid *grid, CellRun *runs, int count);

#endif
