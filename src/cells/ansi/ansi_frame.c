#include "cells/ansi/ansi_frame.h"

#include <string.h>

/* A frame that exceeds either limit is textured, and is cheaper to write by rows. */
enum { MAX_PASSES = 24, MAX_PATCHES_IN_ROW = 32 };

/* A pass draws the cells of one background, or ANSI_ANY_COLOUR, within some rows. */
typedef struct {
    int background;
    int first_row, end_row;
} Pass;

typedef struct {
    Pass passes[MAX_PASSES];
    int count;
} Order;

/* False if there is no room for another pass. */
static bool add_to_pass(Order *order, int background, int row)
{
    int i = 0;

    while (i < order->count && order->passes[i].background != background)
        i++;
    if (i == MAX_PASSES)
        return false;
    if (i == order->count)
        order->passes[order->count++] = (Pass){.background = background, .first_row = row};
    order->passes[i].end_row = row + 1;
    return true;
}

/* The neighbours of a changed cell count too, since they may be drawn again to wipe a ghost. */
static bool add_row(Order *order, const AnsiFrame *frame, int row)
{
    const Cell *shown = grid_row(frame->shown, row);
    const Cell *next = grid_row(frame->next, row);
    const int cols = frame->next->cols;
    int added = ANSI_ANY_COLOUR;
    int patches = 0;
    int done = 0;

    for (int col = 0; col < cols; col++) {
        if (memcmp(&shown[col], &next[col], sizeof *next) == 0)
            continue;
        for (int i = int_max(col - 1, done); i <= int_min(col + 1, cols - 1); done = ++i) {
            if (next[i].bg == added)
                continue;
            if (++patches > MAX_PATCHES_IN_ROW || !add_to_pass(order, next[i].bg, row))
                return false;
            added = next[i].bg;
        }
    }
    return true;
}

/* False for a frame that has too many colours, or none, or that begins by clearing the terminal. */
static bool order_by_colours(const AnsiFrame *frame, Order *order)
{
    *order = (Order){0};
    if (frame->start.colours == NULL || frame->next->cols == 0 || frame->next->rows == 0 ||
        frame->shown->cells[0].glyph == 0)
        return false;
    for (int row = 0; row < frame->next->rows; row++) {
        if (!add_row(order, frame, row))
            return false;
    }
    return true;
}

/* Gives the sink the first `size` bytes of the frame's scratch, and returns that size. */
static size_t pour(const AnsiFrame *frame, ByteSink sink, size_t size)
{
    if (sink.take != NULL)
        sink.take(sink.context, frame->scratch, size);
    return size;
}

static size_t write_in_order(const AnsiFrame *frame, const Order *order, ByteSink sink)
{
    AnsiWriter writer = frame->start;
    size_t total = 0;

    for (const Pass *pass = order->passes; pass < &order->passes[order->count]; pass++) {
        writer.only_background = pass->background;
        writer.row = ANSI_UNKNOWN;
        for (int row = pass->first_row; row < pass->end_row; row++) {
            total += pour(frame, sink,
                          ansi_writer_row(&writer, frame->shown, frame->next, row, frame->scratch));
        }
    }
    return total;
}

static size_t write_cells(const AnsiFrame *frame, ByteSink sink)
{
    const Order by_rows = {
        .passes = {{.background = ANSI_ANY_COLOUR, .end_row = frame->next->rows}}, .count = 1};
    Order by_colours;

    /* A multiplexer sends the colours again after each move, so patches would cost it more. */
    if (!frame->start.is_relayed && order_by_colours(frame, &by_colours) &&
        write_in_order(frame, &by_colours, (ByteSink){0}) <
            write_in_order(frame, &by_rows, (ByteSink){0}))
        return write_in_order(frame, &by_colours, sink);
    return write_in_order(frame, &by_rows, sink);
}

size_t ansi_frame_write(const AnsiFrame *frame, ByteSink sink)
{
    const Grid *next = frame->next;

    if (next->slide_count == 0 || frame->shown->cells[0].glyph == 0)
        return write_cells(frame, sink);

    AnsiWriter writer = frame->start;
    AnsiFrame rest = *frame;
    Grid slid = {0};
    size_t total = 0;

    grid_reset(&slid, next->cols, next->rows);
    grid_copy(&slid, frame->shown);
    for (const Slide *slide = next->slides; slide < &next->slides[next->slide_count]; slide++) {
        grid_slide_row(grid_row(&slid, slide->row), slid.cols, *slide);
        total += pour(frame, sink, ansi_writer_slide(&writer, *slide, frame->scratch));
    }
    rest.shown = &slid;
    total += write_cells(&rest, sink);
    grid_free(&slid);
    return total;
}
