#include "editor/document/thing.h"

#include "base/string_append.h"
#include "base/utf8.h"

#include <stdio.h>
#include <string.h>
#include <strings.h>

Thing thing_from(const char *text)
{
    static const char blanks[] = " \t";
    Thing thing = {.text = ""};

    for (text += strspn(text, blanks); *text != '\0'; text += strspn(text, blanks)) {
        const size_t length =
            thing_meaning(&thing) == MEANS_NOTE ? strlen(text) : strcspn(text, blanks);

        string_append(thing.text, THING_CAPACITY, "%s%.*s", thing.text[0] != '\0' ? " " : "",
                      (int)length, text);
        text += length;
    }
    utf8_make_printable(thing.text);
    return thing;
}

bool thing_equal(const Thing *a, const Thing *b)
{
    return strcmp(a->text, b->text) == 0;
}

static void copy_word(const char *at, char word[THING_WORD_CAPACITY])
{
    word[0] = '\0';
    string_append(word, THING_WORD_CAPACITY, "%.*s", (int)strcspn(at, " "), at);
}

/* The word after the one at `at`, or the end. */
static const char *next_word(const char *at)
{
    at += strcspn(at, " ");
    return at + (*at == ' ');
}

SymbolMeaning thing_meaning(const Thing *thing)
{
    char word[THING_WORD_CAPACITY];

    copy_word(thing->text, word);
    return (SymbolMeaning)int_max(text_find_word(word, meaning_names), MEANS_FLOOR);
}

void thing_subject(const Thing *thing, char word[THING_WORD_CAPACITY])
{
    copy_word(next_word(thing->text), word);
    if (strchr(word, '=') != NULL || thing_meaning(thing) == MEANS_NOTE)
        word[0] = '\0';
}

Thing thing_with_subject(const Thing *thing, const char *subject)
{
    const char *rest = next_word(thing->text);
    char text[THING_CAPACITY] = "";
    char old[THING_WORD_CAPACITY];

    thing_subject(thing, old);
    string_append(text, sizeof text, "%s %s %s", meaning_names[thing_meaning(thing)], subject,
                  old[0] != '\0' ? next_word(rest) : rest);
    return thing_from(text);
}

/* The option's word, or the end of the text. A note is prose, and has only those of signals. */
static const char *find_option(const Thing *thing, const char *name)
{
    static const char *const of_notes[] = {"send", "on", "on-all", "after", NULL};
    const size_t length = strlen(name);
    const bool may_have = thing_meaning(thing) != MEANS_NOTE || text_find_word(name, of_notes) >= 0;
    const char *at = may_have ? thing->text : strchr(thing->text, '\0');

    while (*at != '\0' && (strncasecmp(at, name, length) != 0 || at[length] != '='))
        at = next_word(at);
    return at;
}

void thing_option(const Thing *thing, const char *name, char value[THING_WORD_CAPACITY])
{
    const char *at = find_option(thing, name);

    copy_word(*at != '\0' ? at + strlen(name) + 1 : at, value);
}

Thing thing_with_option(const Thing *thing, const char *name, const char *value)
{
    const char *at = find_option(thing, name);
    char text[THING_CAPACITY] = "";

    string_append(text, sizeof text, "%.*s", (int)(at - thing->text) - (*at != '\0'), thing->text);
    if (value[0] != '\0')
        string_append(text, sizeof text, " %s=%s", name, value);
    if (*next_word(at) != '\0')
        string_append(text, sizeof text, " %s", next_word(at));
    return thing_from(text);
}

Thing thing_mirrored(const Thing *thing, bool swaps_east_and_west)
{
    static const char *const options[] = {"facing", "turn"};
    char value[THING_WORD_CAPACITY];
    Thing mirrored = *thing;

    for (int i = 0; i < COUNT_OF(options); i++) {
        thing_option(thing, options[i], value);

        int way = text_find_word(value, compass_names);
        if (way < 0 && i == 0 && thing_meaning(thing) == MEANS_ENEMY)
            way = SOUTH;
        if (way >= 0 && (way == EAST || way == WEST) == swaps_east_and_west)
            mirrored = thing_with_option(&mirrored, options[i],
                                         compass_names[compass_opposite((Compass)way)]);
    }
    return mirrored;
}

bool thing_blocks(const Thing *thing)
{
    static const bool blocks[MEANS_COUNT] = {
        [MEANS_WALL] = true,  [MEANS_DOOR] = true, [MEANS_SECRET] = true,   [MEANS_PROP] = true,
        [MEANS_EXIT] = true,  [MEANS_LAMP] = true, [MEANS_GRATE] = true,    [MEANS_GATE] = true,
        [MEANS_LEVER] = true, [MEANS_CASK] = true, [MEANS_BARRICADE] = true};

    return blocks[thing_meaning(thing)];
}
