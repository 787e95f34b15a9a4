/* Which keys do which actions, and the names of keys. */
#ifndef DIMHALL_INPUT_BINDINGS_H
#define DIMHALL_INPUT_BINDINGS_H

#include "base/error.h"
#include "input/actions.h"

enum { KEY_LIST_CAPACITY = 48 };

/* Stands for an empty list of keys. */
#define NO_KEYS_WORD "none"

/* No key is in it twice. */
typedef struct {
    Key keys[ACTION_COUNT][MAX_KEYS_PER_ACTION]; /* KEY_NONE in any slot that is empty */
} Bindings;

Bindings bindings_default(void);

/* The action that has `key`, or ACTION_NONE. */
Action bindings_action_of(const Bindings *bindings, Key key);

/*
 * True if `key` is the action's default letter, and the action is not held: Q for quit. Such a key
 * is the one with that letter printed on it. Any other is a position on a US keyboard.
 */
bool bindings_is_mnemonic(Action action, Key key);

/*
 * The action bound to the key's position, unless that is a mnemonic and the symbol is Latin.
 * Failing that, the one bound to its symbol, unless that is a held action. Else ACTION_NONE.
 */
Action bindings_find(const Bindings *bindings, const KeyEvent *event);

/* Gives an action these keys, taking them from any other. `keys` lies outside `bindings`. */
void bindings_assign(Bindings *bindings, Action action, const Key keys[MAX_KEYS_PER_ACTION]);

/*
 * Assigns the keys named in `list`, such as "w, up" or "none", which it cuts up in place.
 * On failure the bindings are unchanged, and the error names the cause but no file.
 */
bool bindings_parse(Bindings *bindings, Action action, char *list, Error *error);

/*
 * Puts `key` in the action's first slot, taking it from any other action. False, changing nothing,
 * if the settings file has no name for the key.
 */
bool bindings_replace_first(Bindings *bindings, Action action, Key key);

/* The action's keys as the settings file has them, such as "W, Up"; or "". */
void bindings_describe(const Bindings *bindings, Action action, char text[KEY_LIST_CAPACITY]);

/* True if `a` and `b` give the action the same keys in the same order. Empty slots do not count. */
bool bindings_agree_on(const Bindings *a, const Bindings *b, Action action);

/* Appends a key's name, such as "W" or "Up", after a comma if `text` is not empty. */
void bindings_append_name(char text[KEY_LIST_CAPACITY], Key key);

#endif
