#include "input/keymap.h"

#include <assert.h>

/* The action of the key with `letter` on it, leaving spares aside. */
static Action action_of_letter(const Keymap *keymap, Key letter)
{
    const KeyEvent event = {.key = keyboard_layout_position(&keymap->layout, letter),
                            .symbol = letter};

    return bindings_find(keymap->bindings, &event);
}

/* The letter that stands in for each action's mnemonic, or KEY_NONE. */
typedef struct {
    Key letters[ACTION_COUNT];
} Spares;

static Action action_of_spare(const Spares *spares, Key letter)
{
    for (Action action = 0; action < ACTION_COUNT; action++) {
        if (spares->letters[action] == letter)
            return action;
    }
    return ACTION_NONE;
}

/* True if the action is bound to its mnemonic, but the key with that letter does something else. */
static bool needs_spare(const Keymap *keymap, const Spares *spares, Action action)
{
    const Key letter = action_defs[action].default_keys[0];

    return bindings_is_mnemonic(action, letter) &&
           bindings_action_of(keymap->bindings, letter) == action &&
           (action_of_letter(keymap, letter) != action ||
            action_of_spare(spares, letter) != ACTION_NONE);
}

static bool gives_way_at(Action action, Key letter, int generation)
{
    return bindings_is_mnemonic(action, letter) && action_defs[action].generation > generation;
}

/* KEY_NONE if none is free. */
static Key find_free_letter(const Keymap *keymap, const Spares *spares, Action action)
{
    for (const char *letter = "xkmgcuhonfjlyz"; *letter != '\0'; letter++) {
        const Action owner = action_of_letter(keymap, (Key)*letter);
        const bool owner_gives_way =
            gives_way_at(owner, (Key)*letter, action_defs[action].generation);

        if ((owner == ACTION_NONE || owner_gives_way) &&
            action_of_spare(spares, (Key)*letter) == ACTION_NONE)
            return (Key)*letter;
    }
    return KEY_NONE;
}

/* The actions choose in reverse order, so that quitting gets the first spare. */
static void add_spares(const Keymap *keymap, Spares *spares, int generation)
{
    for (Action action = ACTION_COUNT; action-- > 0;) {
        if (action_defs[action].generation == generation && needs_spare(keymap, spares, action))
            spares->letters[action] = find_free_letter(keymap, spares, action);
    }
}

static Spares spares_of(const Keymap *keymap)
{
    Spares spares = {{KEY_NONE}};

    for (int generation = 0; generation < ACTION_GENERATIONS; generation++)
        add_spares(keymap, &spares, generation);
    return spares;
}

/* What is printed on the key that one of the action's bindings stands for, or KEY_NONE. */
static Key label_of_binding(const Keymap *keymap, Action action, Key key)
{
    if (!bindings_is_mnemonic(action, key))
        return keyboard_layout_label(&keymap->layout, key);

    const Spares spares = spares_of(keymap);
    return needs_spare(keymap, &spares, action) ? spares.letters[action] : key;
}

Action keymap_find(const Keymap *keymap, const KeyEvent *event)
{
    const Action bound = bindings_find(keymap->bindings, event);

    if (event->symbol == KEY_NONE || (bound != ACTION_NONE && action_defs[bound].generation == 0))
        return bound;

    /* Greek and Hebrew keyboards have Latin punctuation where Q would be. */
    if (bound == ACTION_NONE && keymap->layout.is_non_latin && event->symbol == event->label)
        return bindings_action_of(keymap->bindings, event->key);

    const Spares spares = spares_of(keymap);
    const Action by_spare = action_of_spare(&spares, event->symbol);
    return by_spare != ACTION_NONE ? by_spare : bound;
}

void keymap_describe(const Keymap *keymap, Action action, int max_keys,
                     char text[KEY_LIST_CAPACITY])
{
    int count = 0;

    assert(action < ACTION_COUNT);
    text[0] = '\0';
    for (int i = 0; i < MAX_KEYS_PER_ACTION && count < max_keys; i++) {
        const Key label = label_of_binding(keymap, action, keymap->bindings->keys[action][i]);
        const bool is_modifier = label == KEY_SHIFT || label == KEY_CONTROL || label == KEY_ALT;

        if (label != KEY_NONE && !(is_modifier && keymap->lacks_releases)) {
            bindings_append_name(text, label);
            count++;
        }
    }
}

/*
 * No key is in the bindings twice, so binding a position displaces the mnemonic of the same name,
 * though its letter is on another key. Binding that other key's position keeps it where it was.
 */
static void keep_displaced_mnemonic(const Keymap *keymap, Key name, Bindings *changed)
{
    Action owner = bindings_action_of(keymap->bindings, name);

    /* A spare may be the letter of an action that gave way, which is displaced in its turn. */
    while (bindings_is_mnemonic(owner, name)) {
        const Key position =
            keyboard_layout_position(&keymap->layout, label_of_binding(keymap, owner, name));
        const Action holder = bindings_action_of(changed, position);
        Key keys[MAX_KEYS_PER_ACTION];

        if (holder != ACTION_NONE && !gives_way_at(holder, position, 0))
            return;
        for (int i = 0; i < MAX_KEYS_PER_ACTION; i++)
            keys[i] = keymap->bindings->keys[owner][i] == name ? position : changed->keys[owner][i];
        bindings_assign(changed, owner, keys);
        owner = holder;
        name = position;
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
