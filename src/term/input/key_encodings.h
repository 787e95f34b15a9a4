/* The three encodings of a key: plain bytes, the kitty protocol and win32-input-mode. */
#ifndef DIMHALL_TERM_INPUT_KEY_ENCODINGS_H
#define DIMHALL_TERM_INPUT_KEY_ENCODINGS_H

#include "term/input/escape_scanner.h"
#include "term/input/event.h"

/* Windows' VK_CONTROL, VK_MENU and VK_PACKET, which is text that no key made. */
enum { WIN32_KEY_CONTROL = 17, WIN32_KEY_ALT = 18, WIN32_KEY_PACKET = 231 };

/* The fields of win32-input-mode's "CSI ... _". */
typedef struct {
    int virtual_key, scan_code, character;
    bool down;
    int control_key_state;
} Win32Key;

/* A plain byte, as a press. The key is KEY_NONE past ASCII, and for an unused control byte. */
KeyEvent key_from_byte(uint8_t byte);

/*
 * A plain letter of the Russian or Greek layout, as the key in the same place on a US keyboard that
 * types that letter. The key is KEY_NONE for any other code point.
 */
KeyEvent key_from_foreign_letter(int code);

/* The CSI or SS3 sequence of an arrow, Home or End. The key is KEY_NONE for any other. */
KeyEvent key_from_arrow(const Sequence *sequence);

/* The "CSI number ~" of Home, End or Delete. The key is KEY_NONE for any other. */
KeyEvent key_from_tilde(const Sequence *sequence);

/*
 * The kitty protocol's "CSI ... u". The key is KEY_NONE if the game has no use for it. `typed` is
 * the first code point of its text; unless the terminal `reports_text`, it is worked out.
 */
KeyEvent key_from_kitty(const Sequence *sequence, bool reports_text);

/* The code point at `index` in the text of a kitty key, or 0 past its end. */
int key_kitty_text(const Sequence *sequence, int index);

/*
 * A win32-input-mode record. The key is KEY_NONE if the game has no use for it, and for a press of
 * AltGr or of a character that is typed with it.
 */
KeyEvent key_from_win32(Win32Key record);

/* True for a press of left Ctrl. Windows makes one up just before each press of AltGr. */
bool key_may_begin_altgr(Win32Key record);

/* True if left Ctrl and right Alt are both down, which is how Windows reports AltGr. */
bool key_has_altgr(Win32Key record);

/* Missing fields are 0. */
Win32Key key_parse_win32(const Sequence *sequence);

/* True if this is a press of Control with `letter`, by symbol or else by position. */
bool key_is_control_chord(const KeyEvent *event, Key letter);

/* True from 'a' to 'z'. */
static inline bool key_is_letter(Key key)
{
    return key >= 'a' && key <= 'z';
}

/* True for a letter of another script, on whose keyboard Latin letters go by position. */
bool key_is_non_latin(Key symbol);

bool key_is_greek(Key symbol);

/* The code point if it is one that can be typed into a line; else KEY_NONE. */
Key key_if_printable(int code);

#endif
