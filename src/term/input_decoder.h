/*
 * Turns a terminal's bytes into keys, mouse, focus and answers. It is pure, with time passed in,
 * and the bytes may be split anywhere. Neither an answer nor pasted text ever comes out as a key.
 */
#ifndef DIMHALL_TERM_INPUT_DECODER_H
#define DIMHALL_TERM_INPUT_DECODER_H

#include "base/utf8.h"
#include "term/escape_scanner.h"
#include "term/event.h"

/* Starts zeroed. */
typedef struct {
    Scanner outer;
    Scanner inner;       /* for sequences that win32-input-mode has wrapped, a byte to an event */
    bool escape_is_safe; /* the kitty protocol spells the Escape key out, so ESC is never it */
    int win32_down;      /* the virtual key that would be repeating */
    bool pasting;
    Micros pasted_at; /* when it began, or last came in bulk */
    Micros last_byte_at;
    char letter[UTF8_MAX_BYTES + 1]; /* as much as has come of one past ASCII */
} Decoder;

void decoder_feed(Decoder *decoder, const uint8_t *bytes, size_t size, Micros now, EventSink sink);

/* When a lone ESC will count as the Escape key, or NEVER. */
Micros decoder_deadline(const Decoder *decoder);

/* Acts on the deadline if it has passed. */
void decoder_expire(Decoder *decoder, Micros now, EventSink sink);

#endif
