#include "input/keyboard_layout.h"

#include "term/input/key_encodings.h"

#include <wchar.h>

enum { US_LAYOUT = 0, NO_INDEX = -1 };

/* Row by row. A tie goes to the earlier. */
static const wchar_t common_layouts[][LAYOUT_KEY_COUNT + 1] = {
    L"qwertyuiop[]asdfghjkl;'zxcvbnm,./", /* US */
    L"azertyuiop^$qsdfghjklmùwxcvbn,;:!", /* AZERTY */
    L"qwertzuiopü+asdfghjklöäyxcvbnm,.-", /* QWERTZ */
    L"',.pyfgcrl/=aoeuidhtns-;qjkxbmwvz", /* Dvorak */
    L"qwfpgjluy;[]arstdhneio'zxcvbkm,./", /* Colemak */
};

static Key position_at(int index)
{
    return (Key)common_layouts[US_LAYOUT][index];
}

static int index_of(Key position)
{
    const wchar_t *found = wmemchr(common_layouts[US_LAYOUT], (wchar_t)position, LAYOUT_KEY_COUNT);

    return found != NULL ? (int)(found - common_layouts[US_LAYOUT]) : NO_INDEX;
}

/* Keys far from the letters do not count: Nordic keyboards share them with QWERTZ. */
static int count_matches(const KeyboardLayout *layout, int common)
{
    int matches = 0;

    for (int i = 0; i < LAYOUT_KEY_COUNT; i++) {
        const Key label = layout->seen[i];
        const bool involves_letter = key_is_letter(position_at(i)) || key_is_letter(label);

        matches += involves_letter && label == (Key)common_layouts[common][i];
    }
    return matches;
}

/* kitty reports what AltGr or a dead key made of a key as its label, so an odd one is in doubt. */
static bool is_usual_label(int index, Key label)
{
    for (int common = 0; common < COUNT_OF(common_layouts); common++) {
        if (label == (Key)common_layouts[common][index])
            return true;
    }
    return key_is_letter(label) || key_is_non_latin(label);
}

bool keyboard_layout_learn(KeyboardLayout *layout, const KeyEvent *event)
{
    const int index = index_of(event->key);

    if (event->phase != KEY_PRESSED || index == NO_INDEX || event->label == KEY_NONE ||
        event->label == layout->seen[index])
        return false;
    if (layout->seen[index] != KEY_NONE && !is_usual_label(index, event->label))
        return false;
    if (is_usual_label(index, layout->seen[index]))
        *layout = (KeyboardLayout){0};
    layout->seen[index] = event->label;
    layout->is_non_latin |= key_is_non_latin(event->label);
    layout->likeliest = US_LAYOUT;
    for (int common = 0; common < COUNT_OF(common_layouts); common++) {
        if (count_matches(layout, common) > count_matches(layout, layout->likeliest))
            layout->likeliest = common;
    }
    return true;
}

static Key label_at(const KeyboardLayout *layout, int index)
{
    if (layout->is_non_latin)
        return position_at(index);
    return layout->seen[index] != KEY_NONE ? layout->seen[index]
                                           : (Key)common_layouts[layout->likeliest][index];
}

Key keyboard_layout_label(const KeyboardLayout *layout, Key position)
{
    const int index = index_of(position);

    return index != NO_INDEX ? label_at(layout, index) : position;
}

Key keyboard_layout_position(const KeyboardLayout *layout, Key letter)
{
    Key guessed = KEY_NONE;

    for (int i = 0; i < LAYOUT_KEY_COUNT; i++) {
        if (label_at(layout, i) != letter)
            continue;
        if (layout->seen[i] != KEY_NONE)
            return position_at(i);
        guessed = position_at(i);
    }
    return guessed;
}
