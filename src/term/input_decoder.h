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
    /*
     * The caller's to set. After its prefix key, tmux drops the ESC [ of a cursor report. While
     * this is set, "ROW;COLR" within one read (row 2 to 5, column 1 to 16) is an ANSWER_CUT_CURSOR.
     */
    bool expects_cut_reports;

    Scanner scanner;
    Scanner
        win32_scanner; /* for sequences that win32-input-mode has wrapped, a byte to a key event */
    bool kitty_encodes_escape; /* the Escape key comes as a sequence, so a lone ESC is never it */
    int win32_held_key;        /* the virtual key that would be repeating, or 0 */
    bool pasting;
    Micros pasted_at; /* when the paste began, or input last came in bulk */
    Micros last_byte_at;
    char partial_utf8[UTF8_MAX_BYTES + 1]; /* the bytes so far of a character past ASCII */
} Decoder;

/* Passes to `sink` every event that the bytes complete. */
void decoder_feed(Decoder *decoder, const uint8_t *bytes, size_t size, Micros now, EventSink sink);

/* When a lone ESC will count as the Escape key, or NEVER. */
Micros decoder_deadline(const Decoder *decoder);

/* If decoder_deadline has passed, passes the lone ESC to `sink` as the Escape key. */
void decoder_expire(Decoder *decoder, Micros now, EventSink sink);

#endif
