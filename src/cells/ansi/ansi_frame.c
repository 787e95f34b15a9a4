#include "cells/ansi/ansi_frame.h"

#include "base/memory.h"
#include "cells/ansi/run_order.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

void ansi_frame_free(AnsiFrame *frame)
{
    free(frame->bytes);
    free(frame->runs);
    free(frame->slid_row);
    *frame = (AnsiFrame){0};
}

/* The bytes have room for the worst frame, but pages that are never written take no memory. */
static void make_room(AnsiFrame *frame, int cols, int rows)
{
    if (frame->bytes != NULL && frame->cols == cols && frame->rows == rows)
        return;
    ansi_frame_free(frame);
    frame->bytes = NEW(char, ((cols + MAX_SLIDES_IN_ROW) * rows + 1) * ANSI_MAX_CELL_BYTES);
    frame->cols = cols;
    frame->rows = rows;
    frame->runs = NEW(CellRun, cols * rows);
    frame->slid_row = NEW(Cell, cols);
}

/* Finds the runs that are left to draw once the slides are done, and returns how many. */
static int find_runs(const AnsiFrame *frame, AnsiStyle style, const Grid *shown, const Grid *next)
{
    int slide = 0;
    int count = 0;

    for (int row = 0; row < next->rows; row++) {
        RowChange change = {grid_row(shown, row), grid_row(next, row), row, next->cols};

        for (; slide < next->slide_count && next->slides[slide].row == row; slide++) {
            change.shown =
                memmove(frame->slid_row, change.shown, (size_t)next->cols * sizeof(Cell));
            grid_slide_row(frame->slid_row, next->cols, next->slides[slide]);
        }
        count += cell_runs_find(&change, style.palette, style.encoding, &frame->runs[count]);
    }
    return count;
}

void ansi_frame_write(AnsiFrame *frame, AnsiStyle style, const Grid *shown, const Grid *next)
{
    assert(shown->cols == next->cols && shown->rows == next->rows);

    make_room(frame, next->cols, next->rows);

    const AnsiColours *colours = style.palette->mode == COLOURS_NONE ? NULL : style.colours;
    const int count = find_runs(frame, style, shown, next);
    AnsiWriter writer = ansi_writer_start(colours, style.encoding, frame->bytes);

    if (count > 0 && shown->cells[0].glyph == 0)
        ansi_writer_clear(&writer);
    else
        ansi_writer_slide(&writer, next->slides, next->slide_count);
    if (next->is_thrifty && colours != NULL)
        run_order_shorten(&writer, next, frame->runs, count);
    ansi_writer_draw(&writer, next, frame->runs, count);
    frame->size = (size_t)(writer.out - frame->bytes);
}
