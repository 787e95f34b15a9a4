/* Fills in the braces of a hint with the controls that the player really has. */
#ifndef DIMHALL_INPUT_HINT_TEXT_H
#define DIMHALL_INPUT_HINT_TEXT_H

#include "input/keymap.h"

/*
 * Copies as much of `text` as fits. An action's name in braces becomes its first key, and a name
 * such as {how-to-walk} becomes a phrase that suits the terminal. Other braces stay.
 */
void hint_text_expand(const Keymap *keymap, const char *text, char *expanded, size_t capacity);

#endif
