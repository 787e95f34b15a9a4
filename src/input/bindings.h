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

/*
 * The action bound to the key's position. Failing that, the one bound to its symbol, unless that
 * is a held action. ACTION_NONE if there is neither.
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

/* The names of the action's first `max_keys` keys, such as "W, Up"; or "" if it has none. */
void bindings_describe(const Bindings *bindings, Action action, int max_keys,
                       char text[KEY_LIST_CAPACITY]);

/* True if `a` and `b` give the action the same keys in the same order. Empty slots do not count. */
bool bindings_agree_on(const Bindings *a, const Bindings *b, Action action);

/* Copies as much of `text` as fits, with an action's first key in place of each {name}. */
void bindings_expand(const Bindings *bindings, const char *text, char *expanded, size_t capacity);

#endif
