/*
 * What is printed on the player's keys, as far as key events have shown it. A position is named by
 * what a US keyboard has there. Keys not yet seen are taken from the common layout that fits best.
 */
#ifndef DIMHALL_INPUT_KEYBOARD_LAYOUT_H
#define DIMHALL_INPUT_KEYBOARD_LAYOUT_H

#include "term/input/event.h"

/* The three rows that have letters. Every other key is taken to be as on a US keyboard. */
enum { LAYOUT_KEY_COUNT = 33 };

/* Starts zeroed, as a US keyboard. */
typedef struct {
    Key seen[LAYOUT_KEY_COUNT]; /* labels; KEY_NONE for a key that has not been pressed */
    int likeliest;              /* among the common layouts */
    bool is_non_latin;          /* such a keyboard has the US letters printed on it too */
} KeyboardLayout;

/* Notes the key's label, and starts afresh if the layout was switched. True if it learned any. */
bool keyboard_layout_learn(KeyboardLayout *layout, const KeyEvent *event);

/* What is printed on the key at a position. */
Key keyboard_layout_label(const KeyboardLayout *layout, Key position);

/* The position of the key with a letter on it, or KEY_NONE if that is not known. */
Key keyboard_layout_position(const KeyboardLayout *layout, Key letter);

#endif
