#include "input/keymap.h"

#include "base/string_append.h"

#include <assert.h>
#include <string.h>
#include <strings.h>

/* The action of the key with `letter` on it, leaving spares aside. */
static Action action_of_letter(const Keymap *keymap, Key letter)
{
    const KeyEvent event = {.key = keyboard_layout_position(&keymap->layout, letter),
                            .symbol = letter};

    return bindings_find(keymap->bindings, &event);
}

/* True if the action is bound to its mnemonic, but the key with that letter does something else. */
static bool needs_spare(const Keymap *keymap, Action action)
{
    const Key letter = action_defs[action].default_keys[0];

    return bindings_is_mnemonic(action, letter) &&
           bindings_action_of(keymap->bindings, letter) == action &&
           action_of_letter(keymap, letter) != action;
}

/* KEY_NONE if the action needs none, or none is free. The last action, quitting, chooses first. */
static Key spare_letter(const Keymap *keymap, Action action)
{
    static const char spares[] = "xkmgcuhonfjlyz";
    int taken = 0;

    if (!needs_spare(keymap, action))
        return KEY_NONE;
    for (Action later = action + 1; later < ACTION_COUNT; later++)
        taken += needs_spare(keymap, later);
    for (const char *spare = spares; *spare != '\0'; spare++) {
        if (action_of_letter(keymap, (Key)*spare) != ACTION_NONE)
            continue;
        if (taken == 0)
            return (Key)*spare;
        taken--;
    }
    return KEY_NONE;
}

/* What is printed on the key that one of the action's bindings stands for, or KEY_NONE. */
static Key label_of_binding(const Keymap *keymap, Action action, Key key)
{
    if (!bindings_is_mnemonic(action, key))
        return keyboard_layout_label(&keymap->layout, key);
    return needs_spare(keymap, action) ? spare_letter(keymap, action) : key;
}

Action keymap_find(const Keymap *keymap, const KeyEvent *event)
{
    const Action bound = bindings_find(keymap->bindings, event);

    if (bound != ACTION_NONE || event->symbol == KEY_NONE)
        return bound;

    /* Greek and Hebrew keyboards have Latin punctuation where Q would be. */
    if (keymap->layout.is_non_latin && event->symbol == event->label)
        return bindings_action_of(keymap->bindings, event->key);
    for (Action action = 0; action < ACTION_COUNT; action++) {
        if (spare_letter(keymap, action) == event->symbol)
            return action;
    }
    return ACTION_NONE;
}

void keymap_describe(const Keymap *keymap, Action action, int max_keys,
                     char text[KEY_LIST_CAPACITY])
{
    int count = 0;

    assert(action < ACTION_COUNT);
    text[0] = '\0';
    for (int i = 0; i < MAX_KEYS_PER_ACTION && count < max_keys; i++) {
        const Key label = label_of_binding(keymap, action, keymap->bindings->keys[action][i]);

        if (label != KEY_NONE) {
            bindings_append_name(text, label);
            count++;
        }
    }
}

/* The action whose {name} begins `text`, or ACTION_NONE. */
static Action action_in_braces(const char *text)
{
    if (text[0] != '{')
        return ACTION_NONE;
    for (Action action = 0; action < ACTION_COUNT; action++) {
        const size_t length = strlen(action_name(action));

        if (strncasecmp(text + 1, action_name(action), length) == 0 && text[1 + length] == '}')
            return action;
    }
    return ACTION_NONE;
}

void keymap_expand(const Keymap *keymap, const char *text, char *expanded, size_t capacity)
{
    assert(capacity > 0);
    expanded[0] = '\0';
    while (*text != '\0') {
        const Action action = action_in_braces(text);

        if (action != ACTION_NONE) {
            char key[KEY_LIST_CAPACITY];

            keymap_describe(keymap, action, 1, key);
            string_append(expanded, capacity, "%s", key);
            text = strchr(text, '}') + 1;
        } else {
            const size_t plain_bytes = 1 + strcspn(text + 1, "{");

            string_append(expanded, capacity, "%.*s", (int)plain_bytes, text);
            text += plain_bytes;
        }
    }
}

/*
 * No key is in the bindings twice, so binding a position displaces the mnemonic of the same name,
 * though its letter is on another key. Binding that other key's position keeps it where it was.
 */
static void keep_displaced_mnemonic(const Keymap *keymap, Key name, Bindings *changed)
{
    const Action owner = bindings_action_of(keymap->bindings, name);

    if (!bindings_is_mnemonic(owner, name))
        return;

    const Key position =
        keyboard_layout_position(&keymap->layout, label_of_binding(keymap, owner, name));
    if (bindings_action_of(changed, position) != ACTION_NONE)
        return;
    for (int i = 0; i < MAX_KEYS_PER_ACTION; i++) {
        if (keymap->bindings->keys[owner][i] == name)
            changed->keys[owner][i] = position;
    }
}

bool keymap_rebind(const Keymap *keymap, Action action, Key position, Bindings *changed)
{
    const Key label = keyboard_layout_label(&keymap->layout, position);
    const Action holder = bindings_action_of(keymap->bindings, position);
    const bool is_position_free = holder == ACTION_NONE || bindings_is_mnemonic(holder, position);

    *changed = *keymap->bindings;
    if (bindings_is_mnemonic(action, label) && is_position_free)
        return bindings_replace_first(changed, action, label);

    /* The file would read this as the letter, which is on another key. */
    if (bindings_is_mnemonic(action, position) && label != position)
        return false;
    if (!bindings_replace_first(changed, action, position))
        return false;
    keep_displaced_mnemonic(keymap, position, changed);
    return true;
}
