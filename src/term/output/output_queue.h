/* Bytes on their way to the terminal. A terminal that stops reading never blocks the game. */
#ifndef DIMHALL_TERM_OUTPUT_OUTPUT_QUEUE_H
#define DIMHALL_TERM_OUTPUT_OUTPUT_QUEUE_H

#include "term/probe/terminal_table.h"

/* Starts zeroed. */
typedef struct {
    char *bytes; /* owned */
    size_t capacity;
    size_t size;       /* bytes queued since it was last empty */
    size_t written;    /* bytes at the front that have been written */
    int max_rate;      /* bytes per second, or 0 for no limit */
    Micros busy_until; /* when, at `max_rate`, all that has been written would have gone */
} OutputQueue;

void output_queue_free(OutputQueue *output);

/* Appends `size` bytes for the caller to fill. The pointer lasts until the next append. */
char *output_queue_extend(OutputQueue *output, size_t size);

/* Appends a string, without its terminator. */
void output_queue_add(OutputQueue *output, const char *text);

/*
 * Formats and appends a short control sequence, which must contain no ST. If `past` is tmux or GNU
 * screen, the sequence is wrapped so that it goes through to the terminal beyond.
 */
void output_queue_add_sequence(OutputQueue *output, Multiplexer past, const char *format, ...)
    PRINTF_LIKE(3);

static inline bool output_queue_is_empty(const OutputQueue *output)
{
    return output->written == output->size;
}

/* Discards what has not been written. */
void output_queue_clear(OutputQueue *output);

/* When the rate limit next allows a write, or NEVER if there is nothing to write. */
Micros output_queue_next_write(const OutputQueue *output);

/* Writes what the terminal and the limit allow. False if the terminal has gone. */
bool output_queue_flush(OutputQueue *output, Micros now);

/* Writes all that is queued, whatever the limit, waiting for the terminal. False if it has gone. */
bool output_queue_drain(OutputQueue *output);

#endif
