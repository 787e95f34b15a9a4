/*
 * The bindings as they fall on the player's own keyboard. Where another action has the position of
 * a mnemonic's letter, as stepping left has Q on AZERTY, a spare letter stands in for it.
 */
#ifndef DIMHALL_INPUT_KEYMAP_H
#define DIMHALL_INPUT_KEYMAP_H

#include "input/bindings.h"
#include "input/keyboard_layout.h"

typedef struct {
    const Bindings *bindings; /* borrowed */
    KeyboardLayout layout;
    bool lacks_releases; /* so Shift, Ctrl and Alt alone send nothing */
    bool has_mouse_look;
} Keymap;

/* The action of a key, or ACTION_NONE. */
Action keymap_find(const Keymap *keymap, const KeyEvent *event);

/* What is printed on the action's first `max_keys` keys, such as "Z, Up"; or "" if it has none that
 * the terminal reports. */
void keymap_describe(const Keymap *keymap, Action action, int max_keys,
                     char text[KEY_LIST_CAPACITY]);

/*
 * Sets `changed` to the bindings with the key at `position` as the action's first. False if the
 * settings file has no way to say that.
 */
bool keymap_rebind(const Keymap *keymap, Action action, Key position, Bindings *changed);

#endif
