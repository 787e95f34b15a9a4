/*
 * A change of colour takes 11 to 38 bytes and a jump only about 7, so runs of one colour are best
 * drawn together, unless that parts too many neighbours. This is a travelling salesman's problem.
 * Each run in turn is put into the order so far, at the cheapest of a few likely places.
 */
#include "cells/ansi/run_order.h"

#include "base/memory.h"

#include <stdlib.h>

enum {
    NO_COLOUR = PALETTE_SIZE,
    NO_STOP = 0,     /* the index of the stop that begins and ends the tour */
    MAX_TRIES = 8,   /* of the last stops that have the same background */
    CHEAP_BYTES = 2, /* for so few, a stop follows the one before it with no more search */
    MAX_SPACES = 16, /* to look past for a foreground colour */
};

typedef struct {
    CellRun run;
    int16_t fg, bg;     /* `fg` is NO_COLOUR for spaces */
    int16_t cursor_col; /* where drawing it leaves the cursor */
    bool may_erase;     /* so the cursor may be left at its start instead */
    int jump_bytes;     /* to reach it from anywhere */
    int onward_bytes;   /* to reach the next stop and set its background */
    int before, after;  /* in the tour */
    int earlier_of_bg;  /* the stop that was added last before it with its background */
} Stop;

typedef struct {
    CellEncoding encoding;
    const AnsiColours *colours;
    Stop *stops; /* owned */
    int last_of_fg[NO_COLOUR + 1], last_of_bg[PALETTE_SIZE];
} Tour;

/* A place for a stop, and the bytes that it would add there. */
typedef struct {
    int before;
    int bytes;
} Place;

/* From far away, the way that the cursor takes hardly ever beats a jump. */
static inline int cost_of_travel(const Tour *tour, AnsiCursor from, const Stop *to)
{
    enum { NEAR = 3 };
    const AnsiCursor start = {to->run.col, to->run.row};

    if (abs(from.row - start.row) >= NEAR && abs(from.col - start.col) >= NEAR)
        return to->jump_bytes;
    return ansi_cost_travel(from, start, tour->encoding);
}

static inline int cost_between(const Tour *tour, const Stop *from, const Stop *to)
{
    if (to == &tour->stops[NO_STOP])
        return 0;

    int bytes = cost_of_travel(tour, (AnsiCursor){from->cursor_col, from->run.row}, to);
    if (from->may_erase)
        bytes =
            int_min(bytes, cost_of_travel(tour, (AnsiCursor){from->run.col, from->run.row}, to));
    return bytes + (from->bg != to->bg) * ansi_cost_colours(tour->colours->bg[to->bg].size);
}

/* About half of such changes share a sequence with the background's. */
static inline int cost_of_fg(const Tour *tour, int from, int to)
{
    return to != NO_COLOUR && to != from
               ? tour->colours->fg[to].size + 1 + tour->encoding.is_relayed
               : 0;
}

/* Spaces leave the foreground as it is, so it passes through them in either direction. */
static inline int find_fg(const Tour *tour, int index, bool looks_ahead)
{
    const Stop *stops = tour->stops;

    for (int i = 0; i < MAX_SPACES && index != NO_STOP && stops[index].fg == NO_COLOUR; i++)
        index = looks_ahead ? stops[index].after : stops[index].before;
    return stops[index].fg;
}

static void try_place(const Tour *tour, const Stop *stop, int before, Place *best)
{
    const Stop *from = &tour->stops[before];
    int bytes = cost_between(tour, from, stop) +
                cost_between(tour, stop, &tour->stops[from->after]) - from->onward_bytes;

    if (bytes >= best->bytes)
        return;
    if (stop->fg != NO_COLOUR) {
        const int old_fg = find_fg(tour, before, false);
        const int next_fg = find_fg(tour, from->after, true);

        bytes += cost_of_fg(tour, old_fg, stop->fg) + cost_of_fg(tour, stop->fg, next_fg) -
                 cost_of_fg(tour, old_fg, next_fg);
    }
    if (bytes < best->bytes)
        *best = (Place){before, bytes};
}

/* Returns the stop that the one at `index` should follow. */
static int find_place(const Tour *tour, int index)
{
    const Stop *stops = tour->stops;
    const Stop *stop = &stops[index];
    Place best = {.bytes = INT32_MAX};
    int other = tour->last_of_bg[stop->bg];

    try_place(tour, stop, index - 1, &best);
    if (best.bytes <= CHEAP_BYTES)
        return best.before;
    try_place(tour, stop, stops[NO_STOP].before, &best);
    if (stop->fg != NO_COLOUR)
        try_place(tour, stop, tour->last_of_fg[stop->fg], &best);
    for (int i = 0; i < MAX_TRIES && other != NO_STOP; i++, other = stops[other].earlier_of_bg) {
        try_place(tour, stop, other, &best);
        if (stops[stops[other].before].bg != stop->bg)
            try_place(tour, stop, stops[other].before, &best);
    }
    return best.before;
}

static void add_stop(Tour *tour, int index)
{
    Stop *stop = &tour->stops[index];

    stop->before = find_place(tour, index);

    Stop *from = &tour->stops[stop->before];
    stop->after = from->after;
    from->after = tour->stops[stop->after].before = index;
    from->onward_bytes = cost_between(tour, from, stop);
    stop->onward_bytes = cost_between(tour, stop, &tour->stops[stop->after]);
    stop->earlier_of_bg = tour->last_of_bg[stop->bg];
    tour->last_of_bg[stop->bg] = tour->last_of_fg[stop->fg] = index;
}

static Stop stop_of(CellRun run, const Grid *grid, CellEncoding encoding)
{
    const Cell *cell = &grid_row(grid, run.row)[run.col];
    const int count = run.end - run.col;

    return (Stop){.run = run,
                  .fg = (int16_t)(cell_shows_fg(cell) ? cell->fg : NO_COLOUR),
                  .bg = cell->bg,
                  .cursor_col = (int16_t)(run.end < grid->cols ? run.end : ANSI_UNKNOWN),
                  .jump_bytes = ansi_cost_jump((AnsiCursor){run.col, run.row}),
                  .may_erase = encoding.has_erase && !cell_shows_fg(cell) &&
                               count >= ansi_cost_erase(count, encoding)};
}

void run_order_shorten(const AnsiWriter *writer, const Grid *grid, CellRun *runs, int count)
{
    Tour tour = {
        .encoding = writer->encoding, .colours = writer->colours, .stops = NEW(Stop, count + 1)};

    tour.stops[NO_STOP] = (Stop){.run.row = (int16_t)writer->cursor.row,
                                 .cursor_col = (int16_t)writer->cursor.col,
                                 .fg = NO_COLOUR,
                                 .bg = NO_COLOUR};
    for (int i = 0; i < count; i++) {
        tour.stops[i + 1] = stop_of(runs[i], grid, writer->encoding);
        add_stop(&tour, i + 1);
    }
    for (int i = tour.stops[NO_STOP].after; i != NO_STOP; i = tour.stops[i].after)
        *runs++ = tour.stops[i].run;
    free(tour.stops);
}
