/* The three encodings of a key: plain bytes, the kitty protocol and win32-input-mode. */
#ifndef DIMHALL_TERM_KEY_ENCODINGS_H
#define DIMHALL_TERM_KEY_ENCODINGS_H

#include "term/escape_scanner.h"
#include "term/event.h"

/* The fields of win32-input-mode's "CSI ... _". */
typedef struct {
    int virtual_key, scan_code, character;
    bool down;
    int control_key_state;
} Win32Key;

/* A plain byte, as a press. The key is KEY_NONE past ASCII, and for an unused control byte. */
KeyEvent key_from_byte(uint8_t byte);

/* An arrow's CSI or SS3 sequence. The key is KEY_NONE if the sequence is no arrow. */
KeyEvent key_from_arrow(const Sequence *sequence);

/* The kitty protocol's "CSI ... u". The key is KEY_NONE if the game has no use for it. */
KeyEvent key_from_kitty(const Sequence *sequence);

/* A win32-input-mode record. The key is KEY_NONE if the game has no use for it. */
KeyEvent key_from_win32(Win32Key record);

/* Missing fields are 0. */
Win32Key key_parse_win32(const Sequence *sequence);

/* True if this is a press of Control with `letter`, by symbol or else by position. */
bool key_is_control_chord(const KeyEvent *event, Key letter);

/* The code point if it is one that can be typed into a line; else KEY_NONE. */
Key key_if_printable(int code);

#endif
