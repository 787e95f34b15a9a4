#include "config/terminal_choices.h"

#include <string.h>
#include <strings.h>

const Setting choosable_settings[CHOOSABLE_SETTING_COUNT] = {SETTING_GLYPHS, SETTING_COLORS};

TerminalKey terminal_key_from(const char *name)
{
    const char *start = name + strspn(name, " ");
    size_t size = strnlen(start, TERMINAL_NAME_CAPACITY - 1);
    TerminalKey key = {""};

    while (size > 0 && start[size - 1] == ' ')
        size--;
    if (size == 0)
        return (TerminalKey){"unknown"};
    memcpy(key.text, start, size);
    for (char *at = key.text; *at != '\0'; at++) {
        if (*at < ' ' || *at > '~' || *at == '#' || *at == '=')
            *at = '?';
    }
    return key;
}

bool terminal_choice_replaces(const TerminalChoice *a, const TerminalChoice *b)
{
    return a->setting == b->setting && strcasecmp(a->terminal.text, b->terminal.text) == 0;
}

/* The index of the choice that `wanted` would replace, or -1. */
static int find(const TerminalChoices *choices, const TerminalChoice *wanted)
{
    for (int i = 0; i < choices->count; i++) {
        if (terminal_choice_replaces(wanted, &choices->items[i]))
            return i;
    }
    return -1;
}

int terminal_choices_get(const TerminalChoices *choices, const char *name, Setting setting)
{
    const int index =
        find(choices, &(TerminalChoice){.terminal = terminal_key_from(name), .setting = setting});

    return index >= 0 ? choices->items[index].value : NO_CHOICE;
}

static void remove_at(TerminalChoices *choices, int index)
{
    choices->count--;
    for (int i = index; i < choices->count; i++)
        choices->items[i] = choices->items[i + 1];
}

void terminal_choices_set(TerminalChoices *choices, const TerminalChoice *choice)
{
    const int index = find(choices, choice);

    if (index >= 0)
        remove_at(choices, index);
    if (choice->value == NO_CHOICE)
        return;
    if (choices->count == MAX_TERMINAL_CHOICES)
        remove_at(choices, 0);
    choices->items[choices->count++] = *choice;
}
