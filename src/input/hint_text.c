#include "input/hint_text.h"

#include "base/string_append.h"

#include <assert.h>
#include <ctype.h>
#include <string.h>
#include <strings.h>

enum { MAX_PHRASED_BYTES = 1024 };

static const struct {
    const char *name;
    const char *text;
    const char *without_releases, *with_mouse; /* NULL where `text` will do */
} phrases[] = {
    {.name = "how-to-walk",
     .text = "Hold {forward} to walk, and {run} to run.",
     .without_releases = "Tap {forward} to step, or hold it. {cruise} walks on by itself."},
    {.name = "how-to-turn",
     .text = "{turn-left} and {turn-right} turn.",
     .with_mouse = "The mouse turns."},
    {.name = "how-to-fire", .text = "{fire} fires.", .with_mouse = "A click fires."},
    {.name = "how-to-dodge",
     .text = "{strafe-left} and {strafe-right} step aside.",
     .without_releases = "{strafe-left} and {strafe-right} dodge."},
};

static bool begins_with_name(const char *text, const char *name)
{
    /* The status bar asks this of every name in each frame, and most differ at once. */
    if (text[0] != '{' || tolower((unsigned char)text[1]) != name[0])
        return false;

    const size_t length = strlen(name);
    return strncasecmp(text + 1, name, length) == 0 && text[1 + length] == '}';
}

/* Appends what the {name} that begins `text` stands for. False if it is none of this kind. */
typedef bool (*Replacer)(const Keymap *keymap, const char *text, char *expanded, size_t capacity);

static bool append_phrase(const Keymap *keymap, const char *text, char *expanded, size_t capacity)
{
    for (int i = 0; i < COUNT_OF(phrases); i++) {
        const char *phrase = phrases[i].text;

        if (!begins_with_name(text, phrases[i].name))
            continue;
        if (keymap->lacks_releases && phrases[i].without_releases != NULL)
            phrase = phrases[i].without_releases;
        if (keymap->has_mouse_look && phrases[i].with_mouse != NULL)
            phrase = phrases[i].with_mouse;
        string_append(expanded, capacity, "%s", phrase);
        return true;
    }
    return false;
}

static bool append_key(const Keymap *keymap, const char *text, char *expanded, size_t capacity)
{
    for (Action action = 0; action < ACTION_COUNT; action++) {
        char key[KEY_LIST_CAPACITY];

        if (!begins_with_name(text, action_name(action)))
            continue;
        keymap_describe(keymap, action, 1, key);
        if (key[0] == '\0' && action == ACTION_RUN)
            keymap_describe(keymap, ACTION_ALWAYS_RUN, 1, key);
        string_append(expanded, capacity, "%s", key[0] != '\0' ? key : "(no key)");
        return true;
    }
    return false;
}

static void replace_names(const Keymap *keymap, Replacer replacer, const char *text, char *expanded,
                          size_t capacity)
{
    assert(capacity > 0);
    expanded[0] = '\0';
    while (*text != '\0') {
        if (replacer(keymap, text, expanded, capacity)) {
            text = strchr(text, '}') + 1;
        } else {
            const size_t plain_bytes = 1 + strcspn(text + 1, "{");

            string_append(expanded, capacity, "%.*s", (int)plain_bytes, text);
            text += plain_bytes;
        }
    }
}

void hint_text_expand(const Keymap *keymap, const char *text, char *expanded, size_t capacity)
{
    char phrased[MAX_PHRASED_BYTES];

    replace_names(keymap, append_phrase, text, phrased, sizeof phrased);
    replace_names(keymap, append_key, phrased, expanded, capacity);
}
