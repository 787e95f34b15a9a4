/* The queries that end a frame. Each carries a tag, which comes back in its answer, the receipt. */
#ifndef DIMHALL_TERM_PACING_RECEIPTS_H
#define DIMHALL_TERM_PACING_RECEIPTS_H

#include "term/input/event.h"
#include "term/output/output_queue.h"

typedef enum {
    RECEIPTS_DIRECT,             /* the cursor's position, which every ANSI terminal reports */
    RECEIPTS_TMUX_COLOUR,        /* a theme colour, which tmux 3.6 fetches from the terminal */
    RECEIPTS_TMUX_PASSTHROUGH,   /* the cursor's position, asked past an older tmux */
    RECEIPTS_SCREEN_PASSTHROUGH, /* the cursor's position, asked past GNU screen */
} ReceiptMethod;

enum { NO_TAG = -1 };

/* Tags run from 0 to below this. */
int receipts_tag_count(ReceiptMethod method);

/* True if the multiplexer takes a receipt for typing, so that it can spoil a key of its own. */
bool receipts_are_keystrokes(ReceiptMethod method);

/* How many more bytes cross the link for a query than were written. */
int receipts_added_bytes(ReceiptMethod method);

/* False if the window is too small for every tag to have a cursor position. */
bool receipts_fit(int cols, int rows);

/* It leaves the cursor anywhere. */
void receipts_add_query(OutputQueue *output, ReceiptMethod method, int tag);

/* NO_TAG if the answer is no receipt of this method. */
int receipts_tag_of(ReceiptMethod method, const Answer *answer);

#endif
