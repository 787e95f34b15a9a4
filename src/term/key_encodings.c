#include "term/key_encodings.h"

/* A key's number in one of the encodings. */
typedef struct {
    int code;
    Key key;
} KeyCode;

static Key find_key(const KeyCode codes[], int count, int code)
{
    for (int i = 0; i < count; i++) {
        if (codes[i].code == code)
            return codes[i].key;
    }
    return KEY_NONE;
}

/* Caps Lock must change nothing, and a plain terminal cannot tell it from Shift. */
static Key fold_case(int code)
{
    return (Key)(code >= 'A' && code <= 'Z' ? code - 'A' + 'a' : code);
}

Key key_if_printable(int code)
{
    enum { FIRST_AFTER_CONTROLS = 0xA0, FIRST_SURROGATE = 0xD800, LAST_PRIVATE = 0xF8FF };
    const bool is_text = (code >= ' ' && code <= '~') ||
                         (code >= FIRST_AFTER_CONTROLS && code < FIRST_SURROGATE) ||
                         (code > LAST_PRIVATE && code < KEY_ARROW_UP);

    return is_text ? (Key)code : KEY_NONE;
}

KeyEvent key_from_byte(uint8_t byte)
{
    enum { CONTROL_A = 1, CONTROL_Z = 26, DELETE = 0x7F };
    static const KeyCode named[] = {{'\t', KEY_TAB},   {'\r', KEY_RETURN},   {'\n', KEY_RETURN},
                                    {'\b', KEY_ERASE}, {ESCAPE, KEY_ESCAPE}, {DELETE, KEY_ERASE}};
    KeyEvent event = {.key = find_key(named, COUNT_OF(named), byte)};

    if (event.key == KEY_NONE && byte >= CONTROL_A && byte <= CONTROL_Z)
        event = (KeyEvent){.key = (Key)('a' + byte - CONTROL_A), .mods = MOD_CONTROL};
    else if (byte >= ' ' && byte <= '~')
        event.key = fold_case(byte);
    event.symbol = event.key;
    event.typed = byte <= '~' ? key_if_printable(byte) : KEY_NONE;
    return event;
}

/* Arrows and kitty's keys share a second field: "modifiers:phase", each counted from 1. */
static KeyEvent with_modifiers(Key key, Key symbol, const Sequence *sequence)
{
    const int mods = int_max(sequence_number(sequence, 1, 0, 1) - 1, 0);
    const int phase = int_clamp(sequence_number(sequence, 1, 1, 1) - 1, KEY_PRESSED, KEY_RELEASED);

    return (KeyEvent){.key = key,
                      .symbol = symbol,
                      .phase = (KeyPhase)phase,
                      .mods = (unsigned)mods & (MOD_SHIFT | MOD_ALT | MOD_CONTROL)};
}

KeyEvent key_from_arrow(const Sequence *sequence)
{
    const bool arrow = sequence->final >= 'A' && sequence->final <= 'D';
    const Key key = arrow ? (Key)(KEY_ARROW_UP + sequence->final - 'A') : KEY_NONE;

    return with_modifiers(key, key, sequence);
}

static Key kitty_key(int code)
{
    enum {
        FIRST_FUNCTIONAL = 57344,
        LAST_FUNCTIONAL = 63743,
        KEYPAD_ZERO = 57399,
        KEYPAD_NINE = 57408
    };
    /* From the protocol's table: the keypad's Enter and arrows, then left and right modifiers. */
    static const KeyCode functional[] = {
        {57414, KEY_RETURN},   {57417, KEY_ARROW_LEFT}, {57418, KEY_ARROW_RIGHT},
        {57419, KEY_ARROW_UP}, {57420, KEY_ARROW_DOWN}, {57441, KEY_SHIFT},
        {57442, KEY_CONTROL},  {57443, KEY_ALT},        {57447, KEY_SHIFT},
        {57448, KEY_CONTROL},  {57449, KEY_ALT}};

    if (code >= KEYPAD_ZERO && code <= KEYPAD_NINE)
        return (Key)('0' + code - KEYPAD_ZERO);
    if (code >= FIRST_FUNCTIONAL && code <= LAST_FUNCTIONAL)
        return find_key(functional, COUNT_OF(functional), code);
    return code < KEY_ARROW_UP ? fold_case(code) : KEY_NONE;
}

KeyEvent key_from_kitty(const Sequence *sequence)
{
    const int code = sequence_number(sequence, 0, 0, 0);
    const int shifted = sequence_number(sequence, 0, 1, code);
    const int base = sequence_number(sequence, 0, 2, code);
    KeyEvent event = with_modifiers(kitty_key(base), kitty_key(shifted), sequence);

    event.typed = key_if_printable(shifted);
    return event;
}

Win32Key key_parse_win32(const Sequence *sequence)
{
    return (Win32Key){.virtual_key = sequence_number(sequence, 0, 0, 0),
                      .scan_code = sequence_number(sequence, 1, 0, 0),
                      .character = sequence_number(sequence, 2, 0, 0),
                      .down = sequence_number(sequence, 3, 0, 0) != 0,
                      .control_key_state = sequence_number(sequence, 4, 0, 0)};
}

KeyEvent key_from_win32(Win32Key record)
{
    enum { ALT_BITS = 0x03, CONTROL_BITS = 0x0C, SHIFT_BIT = 0x10 };
    /* A US keyboard. */
    static const char by_scan_code[] = "\0\033"
                                       "1234567890-=\177\tqwertyuiop[]\r\0asdfghjkl;'`\0\\"
                                       "zxcvbnm,./";
    /* Windows' VK_ numbers. */
    static const KeyCode by_virtual_key[] = {
        {'\b', KEY_ERASE},    {'\t', KEY_TAB},    {'\r', KEY_RETURN},    {16, KEY_SHIFT},
        {17, KEY_CONTROL},    {18, KEY_ALT},      {ESCAPE, KEY_ESCAPE},  {' ', ' '},
        {37, KEY_ARROW_LEFT}, {38, KEY_ARROW_UP}, {39, KEY_ARROW_RIGHT}, {40, KEY_ARROW_DOWN}};
    const bool letter = record.virtual_key >= 'A' && record.virtual_key <= 'Z';
    KeyEvent event = {.key = find_key(by_virtual_key, COUNT_OF(by_virtual_key), record.virtual_key),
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

    event.typed = key_if_printable(record.character);
    if (record.control_key_state & SHIFT_BIT)
        event.mods |= MOD_SHIFT;
    if (record.control_key_state & ALT_BITS)
        event.mods |= MOD_ALT;
    if (record.control_key_state & CONTROL_BITS)
        event.mods |= MOD_CONTROL;
    return event;
}

bool key_is_control_chord(const KeyEvent *event, Key letter)
{
    /* On a Latin layout the letter is what counts; on any other, the position. */
    const bool latin = event->symbol >= 'a' && event->symbol <= 'z';

    return (event->mods & MOD_CONTROL) && event->phase == KEY_PRESSED &&
           (latin ? event->symbol : event->key) == letter;
}
