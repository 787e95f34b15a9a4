/*
 * Turns a terminal's bytes into keys, mouse, focus and answers. It is pure, with time passed in,
 * and the bytes may be split anywhere. Neither an answer nor pasted text ever comes out as a key.
 *
 * Time settles what a plain terminal's ESC is. With a key at once after it, it is that key's Alt.
 * Before another ESC, or a pause, it is the Escape key.
 */
#ifndef DIMHALL_TERM_INPUT_INPUT_DECODER_H
#define DIMHALL_TERM_INPUT_INPUT_DECODER_H

#include "base/utf8.h"
#include "term/input/escape_scanner.h"
#include "term/input/event.h"

/* This is more than any line can hold. The rest of a paste is dropped. */
enum { MAX_PASTE_CHARACTERS = 256 };

/* Starts zeroed for each paste. */
typedef struct {
    int length;      /* characters sent */
    bool owes_space; /* a line break or tab has come since the last of them */
} Paste;

/* Starts zeroed. */
typedef struct {
    /*
     * The caller's to set. After its prefix key, tmux drops the ESC [ of a cursor report. While
     * this is set, "ROW;COLR" within one read (row 2 to 5, column 1 to 16) is an ANSWER_CUT_CURSOR.
     */
    bool expects_cut_reports;

    Scanner scanner;
    Scanner win32_scanner;     /* for sequences that win32-input-mode wrapped, a byte to a key */
    bool kitty_encodes_escape; /* the Escape key comes as a sequence, so a lone ESC is never it */
    bool kitty_reports_text;   /* a key that comes without text types nothing */
    int win32_held_key;        /* the virtual key that would be repeating, or 0 */
    KeyEvent withheld_control; /* a Ctrl that may prove to be half of AltGr, or KEY_NONE */
    Micros withheld_at;
    bool pasting;
    Paste paste;
    Micros pasted_at; /* when the paste began, or input last came in bulk */
    Micros last_byte_at;
    char partial_utf8[UTF8_MAX_BYTES + 1]; /* the bytes so far of a character past ASCII */
    int high_surrogate;                    /* the first half of a pair, or 0 */
    bool is_greek;                         /* the last plain letter was Greek */
} Decoder;

/* Forgets unfinished input, but not what the terminal and the caller have said. */
void decoder_reset(Decoder *decoder);

/* Passes to `sink` every event that the bytes complete. */
void decoder_feed(Decoder *decoder, const uint8_t *bytes, size_t size, Micros now, EventSink sink);

/* When input that is being held back, such as a lone ESC, will count as a key; or NEVER. */
Micros decoder_deadline(const Decoder *decoder);

/* Passes to `sink` any key that has been held back until decoder_deadline. */
void decoder_expire(Decoder *decoder, Micros now, EventSink sink);

#endif
