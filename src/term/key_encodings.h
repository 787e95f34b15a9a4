/* The three encodings of a key: plain bytes, the kitty protocol and win32-input-mode. */
#ifndef DIMHALL_TERM_KEY_ENCODINGS_H
#define DIMHALL_TERM_KEY_ENCODINGS_H

#include "term/escape_scanner.h"
#include "term/event.h"

/* The fields of "CSI ... _". */
typedef struct {
    int virtual_key, scan_code, character;
    bool down;
    int state;
} Win32Key;

/* Each gives an event whose key is KEY_NONE if it is no key that a game could use. */
KeyEvent keys_from_byte(uint8_t byte);
KeyEvent keys_from_arrow(const Sequence *sequence);
KeyEvent keys_from_kitty(const Sequence *sequence);
KeyEvent keys_from_win32(Win32Key record);

Win32Key keys_parse_win32(const Sequence *sequence);

/* True if this is Control with `letter`, by position or by symbol, going down. */
bool keys_is_chord(const KeyEvent *event, Key letter);

/* The code point if it is one that can be typed into a line; else KEY_NONE. */
Key keys_as_text(int code);

#endif
