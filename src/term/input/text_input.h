/* Puts characters together from bytes and UTF-16 units, and tames the text of a paste. */
#ifndef DIMHALL_TERM_INPUT_TEXT_INPUT_H
#define DIMHALL_TERM_INPUT_TEXT_INPUT_H

#include "base/utf8.h"
#include "term/input/event.h"

/* More than any line can hold. The rest of a paste is dropped. */
enum { MAX_PASTE_CHARACTERS = 256 };

/* Starts zeroed. */
typedef struct {
    char partial_utf8[UTF8_MAX_BYTES + 1]; /* the bytes so far of a character past ASCII */
    int high_surrogate;                    /* the first half of a pair, or 0 */
} TextInput;

/* Starts zeroed for each paste. */
typedef struct {
    int length;      /* characters sent */
    bool owes_space; /* a line break or tab has come since the last of them */
} Paste;

/* Takes a byte of UTF-8. Returns the code point that it completes, or 0. */
int text_input_add_byte(TextInput *input, uint8_t byte);

/* Takes a unit of UTF-16. Returns the code point that it completes, or 0. */
int text_input_add_utf16(TextInput *input, int unit);

/* Sends an EVENT_TEXT, unless the code point is not printable. */
void text_input_send(int code, EventSink sink);

/* Sends a pasted code point. Line breaks and tabs between words become one space. */
void text_input_send_pasted(Paste *paste, int code, EventSink sink);

#endif
