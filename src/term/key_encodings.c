#include "term/key_encodings.h"

typedef struct {
    int code;
    Key key;
} Alias;

static Key find_alias(const Alias aliases[], int count, int code)
{
    for (int i = 0; i < count; i++) {
        if (aliases[i].code == code)
            return aliases[i].key;
    }
    return KEY_NONE;
}

/* Caps Lock must change nothing, and a plain terminal cannot tell it from Shift. */
static Key fold_case(int code)
{
    return (Key)(code >= 'A' && code <= 'Z' ? code - 'A' + 'a' : code);
}

Key keys_as_text(int code)
{
    enum { FIRST_AFTER_CONTROLS = 0xA0, FIRST_SURROGATE = 0xD800, LAST_PRIVATE = 0xF8FF };
    const bool is_text = (code >= ' ' && code <= '~') ||
                         (code >= FIRST_AFTER_CONTROLS && code < FIRST_SURROGATE) ||
                         (code > LAST_PRIVATE && code < KEY_ARROW_UP);

    return is_text ? (Key)code : KEY_NONE;
}

KeyEvent keys_from_byte(uint8_t byte)
{
    enum { LAST_CHORD = 'z' - 'a' + 1 };
    static const Alias named[] = {{'\t', KEY_TAB},    {'\r', KEY_RETURN},   {'\n', KEY_RETURN},
                                  {'\b', KEY_RUBOUT}, {ESCAPE, KEY_ESCAPE}, {0x7F, KEY_RUBOUT}};
    KeyEvent event = {.key = find_alias(named, COUNT_OF(named), byte)};

    if (event.key == KEY_NONE && byte >= 1 && byte <= LAST_CHORD)
        event = (KeyEvent){.key = (Key)('a' + byte - 1), .mods = MOD_CONTROL};
    else if (byte >= ' ' && byte <= '~')
        event.key = fold_case(byte);
    event.symbol = event.key;
    event.typed = byte <= '~' ? keys_as_text(byte) : KEY_NONE;
    return event;
}

/* Arrows and kitty's keys share a second field: "modifiers:phase", each counted from 1. */
static KeyEvent with_modifiers(Key key, Key symbol, const Sequence *sequence)
{
    const int mods = int_max(sequence_number(sequence, 1, 0, 1) - 1, 0);
    const int phase = int_clamp(sequence_number(sequence, 1, 1, 1) - 1, KEY_PRESSED, KEY_RELEASED);

    return (KeyEvent){key, symbol, (KeyPhase)phase,
                      (unsigned)mods & (MOD_SHIFT | MOD_ALT | MOD_CONTROL)};
}

KeyEvent keys_from_arrow(const Sequence *sequence)
{
    const bool arrow = sequence->final >= 'A' && sequence->final <= 'D';
    const Key key = arrow ? (Key)(KEY_ARROW_UP + sequence->final - 'A') : KEY_NONE;

    return with_modifiers(key, key, sequence);
}

static Key kitty_key(int code)
{
    enum { FIRST_FUNCTIONAL = 57344, LAST_FUNCTIONAL = 63743, KEYPAD_ZERO = 57399 };
    static const Alias functional[] = {
        {57414, KEY_RETURN},   {57417, KEY_ARROW_LEFT}, {57418, KEY_ARROW_RIGHT},
        {57419, KEY_ARROW_UP}, {57420, KEY_ARROW_DOWN}, {57441, KEY_SHIFT},
        {57442, KEY_CONTROL},  {57443, KEY_ALT},        {57447, KEY_SHIFT},
        {57448, KEY_CONTROL},  {57449, KEY_ALT}};

    if (code >= KEYPAD_ZERO && code <= KEYPAD_ZERO + 9)
        return (Key)('0' + code - KEYPAD_ZERO);
    if (code >= FIRST_FUNCTIONAL && code <= LAST_FUNCTIONAL)
        return find_alias(functional, COUNT_OF(functional), code);
    return code < KEY_ARROW_UP ? fold_case(code) : KEY_NONE;
}

KeyEvent keys_from_kitty(const Sequence *sequence)
{
    const int code = sequence_number(sequence, 0, 0, 0);
    const int shifted = sequence_number(sequence, 0, 1, code);
    const int base = sequence_number(sequence, 0, 2, code);
    KeyEvent event = with_modifiers(kitty_key(base), kitty_key(shifted), sequence);

    event.typed = keys_as_text(shifted);
    return event;
}

Win32Key keys_parse_win32(const Sequence *sequence)
{
    return (Win32Key){.virtual_key = sequence_number(sequence, 0, 0, 0),
                      .scan_code = sequence_number(sequence, 1, 0, 0),
                      .character = sequence_number(sequence, 2, 0, 0),
                      .down = sequence_number(sequence, 3, 0, 0) != 0,
                      .state = sequence_number(sequence, 4, 0, 0)};
}

KeyEvent keys_from_win32(Win32Key record)
{
    enum { ALT_BITS = 0x03, CONTROL_BITS = 0x0C, SHIFT_BIT = 0x10 };
    static const char by_scan_code[] = "\0\033"
                                       "1234567890-=\177\tqwertyuiop[]\r\0asdfghjkl;'`\0\\"
                                       "zxcvbnm,./";
    static const Alias by_virtual_key[] = {
        {'\b', KEY_RUBOUT},   {'\t', KEY_TAB},    {'\r', KEY_RETURN},    {16, KEY_SHIFT},
        {17, KEY_CONTROL},    {18, KEY_ALT},      {ESCAPE, KEY_ESCAPE},  {' ', ' '},
        {37, KEY_ARROW_LEFT}, {38, KEY_ARROW_UP}, {39, KEY_ARROW_RIGHT}, {40, KEY_ARROW_DOWN}};
    const bool letter = record.virtual_key >= 'A' && record.virtual_key <= 'Z';
    KeyEvent event = {.key =
                          find_alias(by_virtual_key, COUNT_OF(by_virtual_key), record.virtual_key),
                      .phase = record.down ? KEY_PRESSED : KEY_RELEASED};

    if (letter)
        event.symbol = fold_case(record.virtual_key);
    else if (record.character >= ' ' && record.character <= UINT16_MAX)
        event.symbol = fold_case(record.character);
    if (event.key == KEY_NONE && record.scan_code < COUNT_OF(by_scan_code))
        event.key = (Key)by_scan_code[record.scan_code];
    if (event.key == KEY_NONE)
        event.key = event.symbol;
    if (event.symbol == KEY_NONE)
        event.symbol = event.key;

    event.typed = keys_as_text(record.character);
    event.mods |= record.state & SHIFT_BIT ? MOD_SHIFT : 0U;
    event.mods |= record.state & ALT_BITS ? MOD_ALT : 0U;
    event.mods |= record.state & CONTROL_BITS ? MOD_CONTROL : 0U;
    return event;
}

bool keys_is_chord(const KeyEvent *event, Key letter)
{
    /* On a Latin layout the letter is what counts; on any other, the position. */
    const bool latin = event->symbol >= 'a' && event->symbol <= 'z';

    return (event->mods & MOD_CONTROL) && event->phase == KEY_PRESSED &&
           (latin ? event->symbol : event->key) == letter;
}
