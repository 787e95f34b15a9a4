/* Bytes on their way to the terminal. A terminal that stops reading never blocks the game. */
#ifndef DIMHALL_TERM_OUTPUT_QUEUE_H
#define DIMHALL_TERM_OUTPUT_QUEUE_H

#include "base/common.h"

/* Starts zeroed. */
typedef struct {
    char *bytes;
    size_t capacity;
    size_t size;    /* queued since it was last empty */
    size_t written; /* of those */
    int most_rate;  /* bytes per second, or 0 for no limit */
    Micros paid_until;
} Outbox;

void outbox_free(Outbox *outbox);

/* Appends `size` bytes for the caller to fill. */
char *outbox_extend(Outbox *outbox, size_t size);
void outbox_add(Outbox *outbox, const char *text);

static inline bool outbox_is_empty(const Outbox *outbox)
{
    return outbox->written == outbox->size;
}

void outbox_clear(Outbox *outbox);

/* When the rate limit next allows a write, or NEVER if there is nothing to write. */
Micros outbox_next_write(const Outbox *outbox);

/* Writes what the terminal and the limit allow. False if the terminal has gone. */
bool outbox_flush(Outbox *outbox, Micros now);

#endif
