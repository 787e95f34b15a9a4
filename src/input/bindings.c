#include "input/bindings.h"

#include "base/string_append.h"
#include "base/text_file.h"
#include "base/utf8.h"
#include "term/input/key_encodings.h"

#include <assert.h>
#include <ctype.h>
#include <string.h>
#include <strings.h>
#include <wctype.h>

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
    {.name = "Comma", .key = ','},           {.name = "PgUp", .key = KEY_PAGE_UP},
    {.name = "PgDn", .key = KEY_PAGE_DOWN},
};

Bindings bindings_default(void)
{
    Bindings bindings;

    for (Action action = 0; action < ACTION_COUNT; action++)
        memcpy(bindings.keys[action], action_defs[action].default_keys,
               sizeof bindings.keys[action]);
    return bindings;
}

Action bindings_action_of(const Bindings *bindings, Key key)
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

bool bindings_is_mnemonic(Action action, Key key)
{
    return action != ACTION_NONE && !action_is_held(action) && key_is_letter(key) &&
           key == action_defs[action].default_keys[0];
}

Action bindings_find(const Bindings *bindings, const KeyEvent *event)
{
    const Action by_position = bindings_action_of(bindings, event->key);
    const Action by_symbol = bindings_action_of(bindings, event->symbol);
    const bool has_latin_symbol = event->symbol != KEY_NONE && !key_is_non_latin(event->symbol);
    const bool goes_by_symbol = has_latin_symbol && bindings_is_mnemonic(by_position, event->key);

    if (by_position != ACTION_NONE && !goes_by_symbol)
        return by_position;
    return action_is_held(by_symbol) ? ACTION_NONE : by_symbol;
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

void bindings_append_name(char text[KEY_LIST_CAPACITY], Key key)
{
    char letter[UTF8_MAX_BYTES + 1] = "";

    if (text[0] != '\0')
        string_append(text, KEY_LIST_CAPACITY, ", ");
    for (int i = 0; i < COUNT_OF(named_keys); i++) {
        if (named_keys[i].key == key) {
            string_append(text, KEY_LIST_CAPACITY, "%s", named_keys[i].name);
            return;
        }
    }

    /* In a Turkish locale, the capital of 'i' is not 'I'. */
    if (is_visible_ascii(key))
        letter[0] = (char)(key_is_letter(key) ? key - 'a' + 'A' : key);
    else if (key_if_printable((int)key) != KEY_NONE)
        utf8_encode((wchar_t[]){(wchar_t)towupper((wint_t)key), L'\0'}, letter, sizeof letter);
    string_append(text, KEY_LIST_CAPACITY, "%s", letter);
}

/* True if the key has a name, and the name reads back as that key. */
static bool can_be_named(Key key)
{
    char name[KEY_LIST_CAPACITY] = "";

    bindings_append_name(name, key);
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

void bindings_describe(const Bindings *bindings, Action action, char text[KEY_LIST_CAPACITY])
{
    assert(action < ACTION_COUNT);
    text[0] = '\0';
    for (int i = 0; i < MAX_KEYS_PER_ACTION; i++) {
        if (bindings->keys[action][i] != KEY_NONE)
            bindings_append_name(text, bindings->keys[action][i]);
    }
}

bool bindings_agree_on(const Bindings *a, const Bindings *b, Action action)
{
    char keys_of_a[KEY_LIST_CAPACITY];
    char keys_of_b[KEY_LIST_CAPACITY];

    bindings_describe(a, action, keys_of_a);
    bindings_describe(b, action, keys_of_b);
    return strcmp(keys_of_a, keys_of_b) == 0;
}
