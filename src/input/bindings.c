#include "input/bindings.h"

#include "base/text_file.h"

#include <ctype.h>
#include <stdio.h>
#include <string.h>
#include <strings.h>

static const struct {
    const char *name, *label;
    Key keys[MAX_KEYS_PER_ACTION];
} actions[ACTION_COUNT] = {
    [ACTION_FORWARD] = {"forward", "Walk forward", {'w', KEY_ARROW_UP}},
    [ACTION_BACK] = {"back", "Walk back", {'s', KEY_ARROW_DOWN}},
    [ACTION_STRAFE_LEFT] = {"strafe-left", "Step left", {'a'}},
    [ACTION_STRAFE_RIGHT] = {"strafe-right", "Step right", {'d'}},
    [ACTION_TURN_LEFT] = {"turn-left", "Turn left", {KEY_ARROW_LEFT, 'j'}},
    [ACTION_TURN_RIGHT] = {"turn-right", "Turn right", {KEY_ARROW_RIGHT, 'l'}},
    [ACTION_RUN] = {"run", "Run", {KEY_SHIFT}},
    [ACTION_FIRE] = {"fire", "Fire", {' '}},
    [ACTION_USE] = {"use", "Open, push", {'e', KEY_RETURN}},
    [ACTION_ALWAYS_RUN] = {"always-run", "Always run", {'r'}},
    [ACTION_WEAPON_1] = {"weapon-1", "Pole", {'1'}},
    [ACTION_WEAPON_2] = {"weapon-2", "Pistol", {'2'}},
    [ACTION_WEAPON_3] = {"weapon-3", "Repeater", {'3'}},
    [ACTION_WEAPON_4] = {"weapon-4", "Organ gun", {'4'}},
    [ACTION_MAP] = {"map", "Map", {KEY_TAB}},
    [ACTION_CHAT] = {"chat", "Chat", {'t'}},
    [ACTION_SCORES] = {"scores", "Room's scores", {'b'}},
    [ACTION_LOOK] = {"look", "Next look", {'v'}},
    [ACTION_LINK] = {"link", "Link figures", {'i'}},
    [ACTION_PAUSE] = {"pause", "Pause", {'p'}},
    [ACTION_HELP] = {"help", "Help", {'?'}},
    [ACTION_MENU] = {"menu", "Menu", {KEY_ESCAPE}},
    [ACTION_QUIT] = {"quit", "Quit", {'q'}},
};

static const struct {
    const char *name;
    Key key;
} named_keys[] = {
    {"Up", KEY_ARROW_UP},
    {"Down", KEY_ARROW_DOWN},
    {"Left", KEY_ARROW_LEFT},
    {"Right", KEY_ARROW_RIGHT},
    {"Space", ' '},
    {"Enter", KEY_RETURN},
    {"Tab", KEY_TAB},
    {"Esc", KEY_ESCAPE},
    {"Backspace", KEY_RUBOUT},
    {"Shift", KEY_SHIFT},
    {"Ctrl", KEY_CONTROL},
    {"Alt", KEY_ALT},
    {"Comma", ','},
};

const char *action_name(Action action)
{
    return actions[action].name;
}

const char *action_label(Action action)
{
    return actions[action].label;
}

Bindings bindings_default(void)
{
    Bindings bindings;

    for (int action = 0; action < ACTION_COUNT; action++)
        memcpy(bindings.keys[action], actions[action].keys, sizeof bindings.keys[action]);
    return bindings;
}

static Action action_of(const Bindings *bindings, Key key)
{
    for (int action = 0; action < ACTION_COUNT && key != KEY_NONE; action++) {
        for (int i = 0; i < MAX_KEYS_PER_ACTION; i++) {
            if (bindings->keys[action][i] == key)
                return (Action)action;
        }
    }
    return ACTION_NONE;
}

Action bindings_find(const Bindings *bindings, const KeyEvent *event)
{
    const Action by_position = action_of(bindings, event->key);
    const Action by_symbol = action_of(bindings, event->symbol);

    return by_position == ACTION_NONE && (int)by_symbol >= HELD_ACTION_COUNT ? by_symbol
                                                                             : by_position;
}

static Key key_from_name(const char *name)
{
    for (int i = 0; i < COUNT_OF(named_keys); i++) {
        if (strcasecmp(name, named_keys[i].name) == 0)
            return named_keys[i].key;
    }
    if (name[0] > ' ' && name[0] <= '~' && name[1] == '\0')
        return (Key)tolower(name[0]);
    return KEY_NONE;
}

static void unbind(Bindings *bindings, Key key)
{
    for (int action = 0; action < ACTION_COUNT; action++) {
        for (int i = 0; i < MAX_KEYS_PER_ACTION; i++) {
            if (bindings->keys[action][i] == key)
                bindings->keys[action][i] = KEY_NONE;
        }
    }
}

bool bindings_set(Bindings *bindings, Action action, char *list, Error *error)
{
    const char *name = NULL;
    int count = 0;

    for (char *comma = strchr(list, ','); comma != NULL; comma = strchr(comma, ','))
        *comma = ' ';
    memset(bindings->keys[action], 0, sizeof bindings->keys[action]);
    while ((name = text_next_word(&list)) != NULL && strcasecmp(name, "none") != 0) {
        const Key key = key_from_name(name);

        if (key == KEY_NONE)
            return error_set(error, "'%s' is not a key; dimhall(6) lists their names", name);
        if (count == MAX_KEYS_PER_ACTION)
            return error_set(error, "an action can have %d keys at most", MAX_KEYS_PER_ACTION);
        unbind(bindings, key);
        bindings->keys[action][count++] = key;
    }
    return name != NULL || count > 0 || error_set(error, "name a key, or write 'none'");
}

bool bindings_replace_first(Bindings *bindings, Action action, Key key)
{
    bool has_name = key > ' ' && key <= '~';

    for (int i = 0; i < COUNT_OF(named_keys); i++)
        has_name |= named_keys[i].key == key;
    if (has_name) {
        unbind(bindings, key);
        bindings->keys[action][0] = key;
    }
    return has_name;
}

static void append_key(char text[KEY_LIST_CAPACITY], Key key)
{
    const char letter[] = {(char)toupper((char)key & INT8_MAX), '\0'};
    const char *name = letter;
    const size_t length = strlen(text);

    for (int i = 0; i < COUNT_OF(named_keys); i++) {
        if (named_keys[i].key == key)
            name = named_keys[i].name;
    }
    snprintf(text + length, KEY_LIST_CAPACITY - length, "%s%s", length > 0 ? ", " : "", name);
}

void bindings_describe(const Bindings *bindings, Action action, int max,
                       char text[KEY_LIST_CAPACITY])
{
    text[0] = '\0';
    for (int i = 0; i < MAX_KEYS_PER_ACTION; i++) {
        if (bindings->keys[action][i] != KEY_NONE && max-- > 0)
            append_key(text, bindings->keys[action][i]);
    }
}

static Action action_in_braces(const char *text)
{
    for (Action action = 0; action < ACTION_COUNT && text[0] == '{'; action++) {
        const size_t length = strlen(actions[action].name);

        if (strncasecmp(text + 1, actions[action].name, length) == 0 && text[1 + length] == '}')
            return action;
    }
    return ACTION_NONE;
}

void bindings_expand(const Bindings *bindings, const char *text, char *expanded, size_t capacity)
{
    expanded[0] = '\0';
    while (*text != '\0') {
        const Action action = action_in_braces(text);
        const size_t length = strlen(expanded);
        char piece[KEY_LIST_CAPACITY] = {*text};

        if (action != ACTION_NONE) {
            bindings_describe(bindings, action, 1, piece);
            text = strchr(text, '}');
        }
        snprintf(expanded + length, capacity - length, "%s", piece);
        text++;
    }
}
