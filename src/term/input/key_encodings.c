#include "term/input/key_encodings.h"

#include <wchar.h>
#include <wctype.h>

/* Bits of Win32Key.control_key_state. */
enum {
    WIN32_RIGHT_ALT = 0x01,
    WIN32_LEFT_ALT = 0x02,
    WIN32_RIGHT_CONTROL = 0x04,
    WIN32_LEFT_CONTROL = 0x08,
    WIN32_SHIFT = 0x10,
    WIN32_CAPS_LOCK = 0x80,
    WIN32_ENHANCED = 0x100, /* the right-hand one of two such keys */
};

enum { KITTY_KEYPAD_ZERO = 57399, KITTY_KEYPAD_NINE = 57408 };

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

bool key_is_non_latin(Key symbol)
{
    /* The gap holds more Latin letters, and punctuation and signs such as the euro. */
    enum { FIRST_GREEK = 0x370, GAP_START = 0x1E00, GAP_END = 0x2D00 };

    return (symbol >= FIRST_GREEK && symbol < GAP_START) ||
           (symbol >= GAP_END && symbol < KEY_ARROW_UP);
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
    static const KeyCode by_final[] = {{'A', KEY_ARROW_UP},    {'B', KEY_ARROW_DOWN},
                                       {'C', KEY_ARROW_RIGHT}, {'D', KEY_ARROW_LEFT},
                                       {'H', KEY_LINE_START},  {'F', KEY_LINE_END}};
    const Key key = find_key(by_final, COUNT_OF(by_final), sequence->final);

    return with_modifiers(key, key, sequence);
}

KeyEvent key_from_tilde(const Sequence *sequence)
{
    /* tmux and the Linux console send 1 and 4, and rxvt 7 and 8. */
    static const KeyCode by_number[] = {
        {1, KEY_LINE_START}, {3, KEY_DELETE_AHEAD}, {4, KEY_LINE_END}, {5, KEY_PAGE_UP},
        {6, KEY_PAGE_DOWN},  {7, KEY_LINE_START},   {8, KEY_LINE_END}};
    const Key key = find_key(by_number, COUNT_OF(by_number), sequence_number(sequence, 0, 0, 0));

    return with_modifiers(key, key, sequence);
}

KeyEvent key_from_foreign_letter(int code)
{
    /* Each letter stands above what a US keyboard sends for the same key. */
    static const struct {
        const wchar_t *letters;
        const char *us;
    } layouts[] = {
        {L"йцукенгшщзхъфывапролджэячсмитьбюёіїєў", /* Russian, Ukrainian and Belarusian */
         "qwertyuiop[]asdfghjkl;'zxcvbnm,.`s]'o"},
        {L"ЙЦУКЕНГШЩЗХЪФЫВАПРОЛДЖЭЯЧСМИТЬБЮЁІЇЄЎ", "QWERTYUIOP{}ASDFGHJKL:\"ZXCVBNM<>~S}\"O"},
        {L"ςερτυθιοπασδφγηξκλζχψωβνμ", /* Greek */
         "wertyuiopasdfghjklzxcvbnm"},
        {L"ΕΡΤΥΘΙΟΠΑΣΔΦΓΗΞΚΛΖΧΨΩΒΝΜ", "ERTYUIOPASDFGHJKLZXCVBNM"},
    };

    for (int i = 0; i < COUNT_OF(layouts) && code != 0; i++) {
        const wchar_t *letter = wcschr(layouts[i].letters, (wchar_t)code);

        if (letter != NULL) {
            KeyEvent event = key_from_byte((uint8_t)layouts[i].us[letter - layouts[i].letters]);

            event.typed = (Key)code;
            return event;
        }
    }
    return (KeyEvent){.key = KEY_NONE};
}

bool key_is_greek(Key symbol)
{
    return symbol >= L'Α' && symbol <= L'ω';
}

static Key kitty_key(int code)
{
    enum { FIRST_FUNCTIONAL = 57344, LAST_FUNCTIONAL = 63743 };
    /* From the protocol's table: the keypad's Enter and arrows, then left and right modifiers. */
    static const KeyCode functional[] = {
        {57414, KEY_RETURN},   {57417, KEY_ARROW_LEFT}, {57418, KEY_ARROW_RIGHT},
        {57419, KEY_ARROW_UP}, {57420, KEY_ARROW_DOWN}, {57441, KEY_SHIFT},
        {57442, KEY_CONTROL},  {57443, KEY_ALT},        {57447, KEY_SHIFT},
        {57448, KEY_CONTROL},  {57449, KEY_ALT}};

    if (code >= KITTY_KEYPAD_ZERO && code <= KITTY_KEYPAD_NINE)
        return (Key)('0' + code - KITTY_KEYPAD_ZERO);
    if (code >= FIRST_FUNCTIONAL && code <= LAST_FUNCTIONAL)
        return find_key(functional, COUNT_OF(functional), code);
    return code < KEY_ARROW_UP ? fold_case(code) : KEY_NONE;
}

/* What a key would type, on a terminal that does not say. */
static int guess_kitty_text(const Sequence *sequence)
{
    enum { CAPS_LOCK = 64, NUM_LOCK = 128 };
    static const char keypad[] = "0123456789./*-+";
    const int mods = int_max(sequence_number(sequence, 1, 0, 1) - 1, 0);
    const int code = sequence_number(sequence, 0, 0, 0);
    const int capital = key_if_printable(code) != KEY_NONE ? (int)towupper((wint_t)code) : code;

    if (mods & ~(MOD_SHIFT | CAPS_LOCK | NUM_LOCK))
        return 0;
    if (code >= KITTY_KEYPAD_ZERO && code < KITTY_KEYPAD_ZERO + COUNT_OF(keypad))
        return keypad[code - KITTY_KEYPAD_ZERO];
    if ((mods & CAPS_LOCK) && capital != code)
        return (mods & MOD_SHIFT) ? code : capital;
    return sequence_number(sequence, 0, 1, (mods & MOD_SHIFT) ? capital : code);
}

/*
 * kitty 0.26 grants text but leaves out any past ASCII. A lone accent with no text is a dead key,
 * which rightly types nothing.
 */
static bool may_be_left_out(Key text)
{
    return text > '~' && wcschr(L"¨¯´¸ˇ˘˙˚˛˝΄", (wchar_t)text) == NULL;
}

int key_kitty_text(const Sequence *sequence, int index)
{
    return sequence_number(sequence, 2, index, 0);
}

KeyEvent key_from_kitty(const Sequence *sequence, bool reports_text)
{
    const int code = sequence_number(sequence, 0, 0, 0);
    const int shifted = sequence_number(sequence, 0, 1, code);
    const int base = sequence_number(sequence, 0, 2, code);
    KeyEvent event = with_modifiers(kitty_key(base), kitty_key(shifted), sequence);

    event.label = key_if_printable((int)fold_case(code));
    event.typed = key_if_printable(key_kitty_text(sequence, 0));
    if (event.typed != KEY_NONE) {
        /* AltGr shows only in the text, or as Ctrl and Alt on Windows. */
        event.symbol = fold_case((int)event.typed);
        if ((event.mods & MOD_CONTROL) && (event.mods & MOD_ALT))
            event.mods &= MOD_SHIFT;
    } else {
        const Key guess = key_if_printable(guess_kitty_text(sequence));

        if (!reports_text || may_be_left_out(guess))
            event.typed = guess;
    }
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

bool key_may_begin_altgr(Win32Key record)
{
    return record.down && record.virtual_key == WIN32_KEY_CONTROL &&
           !(record.control_key_state & WIN32_ENHANCED);
}

bool key_has_altgr(Win32Key record)
{
    return (record.control_key_state & WIN32_LEFT_CONTROL) &&
           (record.control_key_state & WIN32_RIGHT_ALT);
}

static unsigned win32_modifiers(Win32Key record)
{
    unsigned mods = 0;

    if (record.control_key_state & WIN32_SHIFT)
        mods |= MOD_SHIFT;
    if (key_has_altgr(record))
        return mods;
    if (record.control_key_state & (WIN32_LEFT_ALT | WIN32_RIGHT_ALT))
        mods |= MOD_ALT;
    if (record.control_key_state & (WIN32_LEFT_CONTROL | WIN32_RIGHT_CONTROL))
        mods |= MOD_CONTROL;
    return mods;
}

/* Windows lets any Ctrl with any Alt stand for AltGr, if the key then has a character. */
static bool belongs_to_altgr(Win32Key record, const KeyEvent *event)
{
    const bool has_ctrl_and_alt = (event->mods & MOD_CONTROL) && (event->mods & MOD_ALT);

    if (event->typed != KEY_NONE)
        return key_has_altgr(record) || has_ctrl_and_alt;
    return key_has_altgr(record) && (event->key == KEY_CONTROL || event->key == KEY_ALT ||
                                     key_if_printable((int)event->key) != KEY_NONE);
}

/* A key that is no letter gives its label away only by what it types when nothing alters it. */
static Key win32_label(Win32Key record, const KeyEvent *event)
{
    const bool is_altered =
        event->mods != 0 || key_has_altgr(record) || (record.control_key_state & WIN32_CAPS_LOCK);

    if (record.virtual_key >= 'A' && record.virtual_key <= 'Z')
        return fold_case(record.virtual_key);
    return is_altered || (record.control_key_state & WIN32_ENHANCED) ? KEY_NONE : event->typed;
}

KeyEvent key_from_win32(Win32Key record)
{
    /* A US keyboard. */
    static const char by_scan_code[] = "\0\033"
                                       "1234567890-=\177\tqwertyuiop[]\r\0asdfghjkl;'`\0\\"
                                       "zxcvbnm,./";
    /* Windows' VK_ numbers. */
    static const KeyCode by_virtual_key[] = {{'\b', KEY_ERASE},
                                             {'\t', KEY_TAB},
                                             {'\r', KEY_RETURN},
                                             {16, KEY_SHIFT},
                                             {WIN32_KEY_CONTROL, KEY_CONTROL},
                                             {WIN32_KEY_ALT, KEY_ALT},
                                             {ESCAPE, KEY_ESCAPE},
                                             {' ', ' '},
                                             {35, KEY_LINE_END},
                                             {33, KEY_PAGE_UP},
                                             {34, KEY_PAGE_DOWN},
                                             {36, KEY_LINE_START},
                                             {37, KEY_ARROW_LEFT},
                                             {38, KEY_ARROW_UP},
                                             {39, KEY_ARROW_RIGHT},
                                             {40, KEY_ARROW_DOWN},
                                             {46, KEY_DELETE_AHEAD}};
    const bool letter = record.virtual_key >= 'A' && record.virtual_key <= 'Z';
    KeyEvent event = {.key = find_key(by_virtual_key, COUNT_OF(by_virtual_key), record.virtual_key),
                      .phase = record.down ? KEY_PRESSED : KEY_RELEASED};

    if (letter)
        event.symbol = fold_case(record.virtual_key);
    else if (key_if_printable(record.character) != KEY_NONE)
        event.symbol = fold_case(record.character);
    if (event.key == KEY_NONE && record.scan_code < COUNT_OF(by_scan_code))
        event.key = (Key)by_scan_code[record.scan_code];
    if (event.key == KEY_NONE)
        event.key = event.symbol;
    if (event.symbol == KEY_NONE)
        event.symbol = event.key;

    event.typed = key_if_printable(record.character);
    event.mods = win32_modifiers(record);
    event.label = win32_label(record, &event);
    if (record.down && belongs_to_altgr(record, &event))
        event.key = KEY_NONE;
    return event;
}

bool key_is_control_chord(const KeyEvent *event, Key letter)
{
    const Key meant = key_is_non_latin(event->symbol) ? event->key : event->symbol;

    return (event->mods & MOD_CONTROL) && event->phase == KEY_PRESSED && meant == letter;
}
