#include "input/bindings.h"

#include "base/string_append.h"
#include "base/text_file.h"

#include <assert.h>
#include <ctype.h>
#include <string.h>
#include <strings.h>

/* Any other key that can be bound is named by its ASCII character. */
static const struct {
    const char *name;
    Key key;
} named_keys[] = {
    {.name = "Up", .key = KEY_ARROW_UP},     {.name = "Down", .key = KEY_ARROW_DOWN},
    {.name = "Left", .key = KEY_ARROW_LEFT}, {.name = "Right", .key = KEY_ARROW_RIGHT},
    {.name = "Space", .key = ' '},           {.name = "Enter", .key = KEY_RETURN},
    {.name = "Tab", .key = KEY_TAB},         {.name = "Esc", .key = KEY_ESCAPE},
    {.name = "Backspace", .key = KEY_ERASE}, {.name = "Shift", .key = KEY_SHIFT},
    {.name = "Ctrl", .key = KEY_CONTROL},    {.name = "Alt", .key = KEY_ALT},
    {.name = "Comma", .key = ','},
};

Bindings bindings_default(void)
{
    Bindings bindings;

    for (Action action = 0; action < ACTION_COUNT; action++)
        memcpy(bindings.keys[action], action_defs[action].default_keys,
               sizeof bindings.keys[action]);
    return bindings;
}

static Action action_of(const Bindings *bindings, Key key)
{
    if (key == KEY_NONE)
        return ACTION_NONE;
    for (Action action = 0; action < ACTION_COUNT; action++) {
        for (int i = 0; i < MAX_KEYS_PER_ACTION; i++) {
            if (bindings->keys[action][i] == key)
                return action;
        }
    }
    return ACTION_NONE;
}

Action bindings_find(const Bindings *bindings, const KeyEvent *event)
{
    const Action by_position = action_of(bindings, event->key);
    const Action by_symbol = action_of(bindings, event->symbol);

    if (by_position != ACTION_NONE || action_is_held(by_symbol))
        return by_position;
    return by_symbol;
}

static bool is_visible_ascii(Key key)
{
    return key > ' ' && key <= '~';
}

/* KEY_NONE if no key has that name. */
static Key key_from_name(const char *name)
{
    const Key first = (unsigned char)name[0];

    for (int i = 0; i < COUNT_OF(named_keys); i++) {
        if (strcasecmp(name, named_keys[i].name) == 0)
            return named_keys[i].key;
    }
    if (is_visible_ascii(first) && name[1] == '\0')
        return (Key)tolower((int)first);
    return KEY_NONE;
}

/* Appends nothing for a key that has no name. */
static void append_key_name(char text[KEY_LIST_CAPACITY], Key key)
{
    for (int i = 0; i < COUNT_OF(named_keys); i++) {
        if (named_keys[i].key == key) {
            string_append(text, KEY_LIST_CAPACITY, "%s", named_keys[i].name);
            return;
        }
    }
    if (is_visible_ascii(key))
        string_append(text, KEY_LIST_CAPACITY, "%c", toupper((int)key));
}

/* True if the key has a name, and the name reads back as that key. */
static bool can_be_named(Key key)
{
    char name[KEY_LIST_CAPACITY] = "";

    append_key_name(name, key);
    return key != KEY_NONE && key_from_name(name) == key;
}

static void unbind(Bindings *bindings, Key key)
{
    for (Action action = 0; action < ACTION_COUNT; action++) {
        for (int i = 0; i < MAX_KEYS_PER_ACTION; i++) {
            if (bindings->keys[action][i] == key)
                bindings->keys[action][i] = KEY_NONE;
        }
    }
}

void bindings_assign(Bindings *bindings, Action action, const Key keys[MAX_KEYS_PER_ACTION])
{
    assert(action < ACTION_COUNT && keys != bindings->keys[action]);
    for (int i = 0; i < MAX_KEYS_PER_ACTION; i++) {
        unbind(bindings, keys[i]);
        bindings->keys[action][i] = keys[i];
    }
}

bool bindings_parse(Bindings *bindings, Action action, char *list, Error *error)
{
    Key keys[MAX_KEYS_PER_ACTION] = {KEY_NONE};
    int count = 0;

    for (char *comma = strchr(list, ','); comma != NULL; comma = strchr(comma, ','))
        *comma = ' ';

    const char *name = text_next_word(&list);
    if (name == NULL)
        return error_set(error, "name a key, or write '" NO_KEYS_WORD "'");
    for (; name != NULL && strcasecmp(name, NO_KEYS_WORD) != 0; name = text_next_word(&list)) {
        const Key key = key_from_name(name);

        if (key == KEY_NONE)
            return error_set(error, "'%s' is not a key; dimhall(6) lists their names", name);
        if (count == MAX_KEYS_PER_ACTION)
            return error_set(error, "an action can have %d keys at most", MAX_KEYS_PER_ACTION);
        keys[count++] = key;
    }
    bindings_assign(bindings, action, keys);
    return true;
}

bool bindings_replace_first(Bindings *bindings, Action action, Key key)
{
    assert(action < ACTION_COUNT);
    if (!can_be_named(key))
        return false;
    unbind(bindings, key);
    bindings->keys[action][0] = key;
    return true;
}

void bindings_describe(const Bindings *bindings, Action action, int max_keys,
                       char text[KEY_LIST_CAPACITY])
{
    int count = 0;

    assert(action < ACTION_COUNT);
    text[0] = '\0';
    for (int i = 0; i < MAX_KEYS_PER_ACTION && count < max_keys; i++) {
        if (bindings->keys[action][i] == KEY_NONE)
            continue;
        if (count > 0)
            string_append(text, KEY_LIST_CAPACITY, ", ");
        append_key_name(text, bindings->keys[action][i]);
        count++;
    }
}

bool bindings_agree_on(const Bindings *a, const Bindings *b, Action action)
{
    char keys_of_a[KEY_LIST_CAPACITY];
    char keys_of_b[KEY_LIST_CAPACITY];

    bindings_describe(a, action, MAX_KEYS_PER_ACTION, keys_of_a);
    bindings_describe(b, action, MAX_KEYS_PER_ACTION, keys_of_b);
    return strcmp(keys_of_a, keys_of_b) == 0;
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

void bindings_expand(const Bindings *bindings, const char *text, char *expanded, size_t capacity)
{
    assert(capacity > 0);
    expanded[0] = '\0';
    while (*text != '\0') {
        const Action action = action_in_braces(text);

        if (action != ACTION_NONE) {
            char key[KEY_LIST_CAPACITY];

            bindings_describe(bindings, action, 1, key);
            string_append(expanded, capacity, "%s", key);
            text = strchr(text, '}') + 1;
        } else {
            const size_t plain_bytes = 1 + strcspn(text + 1, "{");

            string_append(expanded, capacity, "%.*s", (int)plain_bytes, text);
            text += plain_bytes;
        }
    }
}
