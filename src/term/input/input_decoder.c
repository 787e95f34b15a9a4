#include "term/input/input_decoder.h"

#include "term/input/key_encodings.h"

#include <ctype.h>
#include <string.h>

/* An ESC with nothing after it for this long is the Escape key. */
static const Micros escape_timeout = MILLISECONDS(70);

/* A terminal writes Alt and its key together. Bytes further apart than this were typed apart. */
static const Micros max_gap_within_key = MILLISECONDS(10);

/* How long win32-input-mode's left Ctrl waits for the right Alt that would make it AltGr. */
static const Micros altgr_timeout = MILLISECONDS(25);

/* The end of a paste can be lost, and the keyboard must not be dead for good. */
static const Micros paste_timeout = 8 * SECOND;

/* A longer read than this, in bytes, is taken to be more of a paste. */
enum { MAX_TYPED_AT_ONCE = 64 };

/* What the handlers of sequences need during one call. */
typedef struct {
    Decoder *decoder;
    EventSink sink;
    bool unwrapped; /* the sequence came through `win32_scanner` */
} Reader;

static void read_sequence(void *context, const Sequence *sequence);

static void send_event(const Reader *reader, Event event)
{
    reader->sink.receive(reader->sink.context, &event);
}

static SequenceSink sequence_sink(Reader *reader)
{
    return (SequenceSink){.receive = read_sequence, .context = reader};
}

static void send_key(const Reader *reader, KeyEvent key)
{
    /* A release is harmless, and losing one would leave its key held. */
    if (key.key != KEY_NONE && (!reader->decoder->pasting || key.phase == KEY_RELEASED))
        send_event(reader, (Event){.kind = EVENT_KEY, .key = key});
}

/* Takes a byte of UTF-8. Returns the code point that it completes, or 0. */
static int add_utf8(Decoder *decoder, uint8_t byte)
{
    char *partial = decoder->partial_utf8;
    const size_t size = utf8_continues((char)byte) ? strlen(partial) % UTF8_MAX_BYTES : 0;
    wchar_t code = 0;

    partial[size] = (char)byte;
    partial[size + 1] = '\0';
    if (utf8_read(partial, &code) > 0)
        partial[0] = '\0';
    return (int)code;
}

/* Takes a unit of UTF-16. Returns the code point that it completes, or 0. */
static int add_utf16(Decoder *decoder, int unit)
{
    enum { FIRST_HIGH = 0xD800, FIRST_LOW = 0xDC00, HALF_RANGE = 0x400, FIRST_PAIRED = 0x10000 };
    const int high = decoder->high_surrogate;
    const bool is_high = unit >= FIRST_HIGH && unit < FIRST_HIGH + HALF_RANGE;
    const bool is_low = unit >= FIRST_LOW && unit < FIRST_LOW + HALF_RANGE;

    decoder->high_surrogate = is_high ? unit : 0;
    if (is_low && high != 0)
        return FIRST_PAIRED + (high - FIRST_HIGH) * HALF_RANGE + (unit - FIRST_LOW);
    return is_high || is_low ? 0 : unit;
}

/* Only printable text is sent. In a paste, line breaks and tabs between words become one space. */
static void send_text(const Reader *reader, int code)
{
    const Key typed = key_if_printable(code);
    Paste *paste = &reader->decoder->paste;

    if (reader->decoder->pasting) {
        if (code == '\r' || code == '\n' || code == '\t')
            paste->owes_space = paste->length > 0;
        if (typed == KEY_NONE || paste->length + paste->owes_space >= MAX_PASTE_CHARACTERS)
            return;
        if (paste->owes_space)
            send_event(reader, (Event){.kind = EVENT_TEXT, .key = {.typed = ' '}});
        *paste = (Paste){.length = paste->length + paste->owes_space + 1};
    }
    if (typed != KEY_NONE)
        send_event(reader, (Event){.kind = EVENT_TEXT, .key = {.typed = typed}});
}

static void send_answer(const Reader *reader, AnswerKind kind, const Sequence *sequence)
{
    const Answer answer = {.kind = kind,
                           .first = sequence_number(sequence, 0, 0, 0),
                           .second = sequence_number(sequence, 1, 0, 0)};

    send_event(reader, (Event){.kind = EVENT_ANSWER, .answer = answer});
}

enum { MOUSE_BUTTON_BITS = 3, MOUSE_MOVING = 32, MOUSE_WHEEL = 64, MOUSE_EXTRA_BUTTON = 128 };

static MousePhase mouse_phase_of(int code, bool released)
{
    const bool has_button = (code & MOUSE_BUTTON_BITS) != BUTTON_UNKNOWN;

    if (code & MOUSE_WHEEL)
        return (code & MOUSE_BUTTON_BITS) == 0 ? MOUSE_WHEEL_UP : MOUSE_WHEEL_DOWN;
    if (released)
        return MOUSE_RELEASED;

    /* urxvt leaves out the bit for motion when no button is down. */
    if (!has_button)
        return MOUSE_MOVED;
    return code & MOUSE_MOVING ? MOUSE_DRAGGED : MOUSE_PRESSED;
}

static void send_mouse(const Reader *reader, int code, bool released, int col, int row)
{
    const MouseEvent mouse = {.phase = mouse_phase_of(code, released),
                              .button = (MouseButton)(code & MOUSE_BUTTON_BITS),
                              .col = col - 1,
                              .row = row - 1};
    const bool is_turn_of_wheel = !released && mouse.button <= BUTTON_MIDDLE;
    const bool is_known = code < MOUSE_WHEEL || (code < MOUSE_EXTRA_BUTTON && is_turn_of_wheel);

    if (is_known && !reader->decoder->pasting)
        send_event(reader, (Event){.kind = EVENT_MOUSE, .mouse = mouse});
}

static void read_sgr_mouse(const Reader *reader, const Sequence *sequence)
{
    send_mouse(reader, sequence_number(sequence, 0, 0, 0), sequence->final == 'm',
               sequence_number(sequence, 1, 0, 1), sequence_number(sequence, 2, 0, 1));
}

/* Button, column and row are a byte each, offset by a space. A release names no button. */
static void read_x10_mouse(const Reader *reader, const Sequence *sequence)
{
    const uint8_t *bytes = (const uint8_t *)sequence->text;
    const int code = bytes[0] - ' ';
    const bool released = (code & (MOUSE_BUTTON_BITS | MOUSE_MOVING)) == BUTTON_UNKNOWN;

    if (code >= 0 && bytes[1] != '\0' && bytes[2] != '\0')
        send_mouse(reader, code, released, bytes[1] - ' ', bytes[2] - ' ');
}

static void read_focus(const Reader *reader, const Sequence *sequence)
{
    if (!reader->decoder->pasting)
        send_event(reader, (Event){.kind = EVENT_FOCUS, .focused = sequence->final == 'I'});
}

static void read_arrow(const Reader *reader, const Sequence *sequence)
{
    send_key(reader, key_from_arrow(sequence));
}

static void read_kitty_key(const Reader *reader, const Sequence *sequence)
{
    const KeyEvent key = key_from_kitty(sequence, reader->decoder->kitty_reports_text);

    send_key(reader, key);
    if (key.phase == KEY_RELEASED || reader->decoder->pasting)
        return;
    if (key.key == KEY_NONE)
        send_text(reader, (int)key.typed);
    for (int i = 1; key_kitty_text(sequence, i) != 0; i++)
        send_text(reader, key_kitty_text(sequence, i));
}

static void read_key_flags(const Reader *reader, const Sequence *sequence)
{
    enum { DISAMBIGUATE_ESCAPE = 1, REPORT_TEXT = 16 };
    const int flags = sequence_number(sequence, 0, 0, 0);

    reader->decoder->kitty_encodes_escape = flags & DISAMBIGUATE_ESCAPE;
    reader->decoder->kitty_reports_text = flags & REPORT_TEXT;
    send_answer(reader, ANSWER_KEY_FLAGS, sequence);
}

static void read_tilde(const Reader *reader, const Sequence *sequence)
{
    enum { PASTE_BEGINS = 200, PASTE_ENDS = 201 };
    const int number = sequence_number(sequence, 0, 0, 0);

    if (number == PASTE_BEGINS || number == PASTE_ENDS) {
        reader->decoder->pasting = number == PASTE_BEGINS;
        reader->decoder->paste = (Paste){0};
        reader->decoder->pasted_at = reader->decoder->last_byte_at;
    } else {
        send_key(reader, key_from_tilde(sequence));
    }
}

/* With no virtual key, a record wraps one byte of ordinary input, or one unit of text. */
static void read_keyless_record(const Reader *reader, Win32Key record)
{
    Decoder *decoder = reader->decoder;
    Reader unwrapping = {.decoder = decoder, .sink = reader->sink, .unwrapped = true};
    const int max_byte =
        scanner_is_between_sequences(&decoder->win32_scanner) ? INT8_MAX : UINT8_MAX;

    if (!record.down)
        return;
    if (record.character <= max_byte)
        scanner_feed(&decoder->win32_scanner, (uint8_t)record.character,
                     sequence_sink(&unwrapping));
    else
        send_text(reader, add_utf16(decoder, record.character));
}

/* A repeat is reported as one more press. */
static KeyPhase follow_win32_phase(Decoder *decoder, Win32Key record)
{
    const bool was_held = record.virtual_key == decoder->win32_held_key;

    if (record.down) {
        decoder->win32_held_key = record.virtual_key;
        return was_held ? KEY_REPEATED : KEY_PRESSED;
    }
    if (was_held)
        decoder->win32_held_key = 0;
    return KEY_RELEASED;
}

static void send_withheld_control(const Reader *reader)
{
    send_key(reader, reader->decoder->withheld_control);
    reader->decoder->withheld_control.key = KEY_NONE;
}

static void read_win32_key(const Reader *reader, const Sequence *sequence)
{
    Decoder *decoder = reader->decoder;
    const Win32Key record = key_parse_win32(sequence);
    KeyEvent key = key_from_win32(record);

    if (reader->unwrapped)
        return;
    if (record.virtual_key == 0 || record.virtual_key == WIN32_KEY_PACKET) {
        read_keyless_record(reader, record);
        return;
    }
    if (key_has_altgr(record))
        decoder->withheld_control.key = KEY_NONE;
    send_withheld_control(reader);
    if (!record.down)
        send_answer(reader, ANSWER_WIN32_KEYS, sequence);

    key.phase = follow_win32_phase(decoder, record);
    if (key_may_begin_altgr(record)) {
        decoder->withheld_control = key;
        decoder->withheld_at = decoder->last_byte_at;
        return;
    }
    send_key(reader, key);

    /* A character that is spelt out on the keypad with Alt comes with Alt's release. */
    const bool is_only_text =
        record.down ? key.key == KEY_NONE || decoder->pasting : record.virtual_key == WIN32_KEY_ALT;
    if (is_only_text && record.character != 0)
        send_text(reader, add_utf16(decoder, record.character));
}

static void read_csi(const Reader *reader, const Sequence *sequence)
{
    static const struct {
        const char *finals;
        void (*read)(const Reader *, const Sequence *); /* or NULL for a plain answer */
        AnswerKind answer;
        char marker; /* the private marker that starts the parameters, or none */
    } forms[] = {
        {.finals = "ABCDHF", .read = read_arrow},
        {.finals = "u", .read = read_kitty_key},
        {.finals = "_", .read = read_win32_key},
        {.finals = "IO", .read = read_focus},
        {.finals = "~", .read = read_tilde},
        {.marker = '<', .finals = "Mm", .read = read_sgr_mouse},
        {.marker = '?', .finals = "u", .read = read_key_flags},
        {.finals = "n", .answer = ANSWER_STATUS},
        {.finals = "R", .answer = ANSWER_CURSOR},
        {.marker = '?', .finals = "c", .answer = ANSWER_ATTRIBUTES},
        {.marker = '>', .finals = "c", .answer = ANSWER_IDENTITY},
        {.marker = '?', .finals = "y", .answer = ANSWER_MODE},
    };
    const int marker = sequence->text[0] >= '<' ? sequence->text[0] : '\0';

    for (int i = 0; i < COUNT_OF(forms); i++) {
        if (forms[i].marker != marker || strchr(forms[i].finals, sequence->final) == NULL)
            continue;
        if (forms[i].read != NULL)
            forms[i].read(reader, sequence);
        else
            send_answer(reader, forms[i].answer, sequence);
    }
}

/* "4;number;rgb:rrrr/gggg/bbbb", with one to four digits to a channel. */
static void read_colour(const Reader *reader, const Sequence *sequence)
{
    const char *channels = strstr(sequence->text, ";rgb:");
    char hex[SEQUENCE_CAPACITY] = "#";
    size_t length = 1;
    Rgb colour = RGB_BLACK;

    if (strncmp(sequence->text, "4;", 2) != 0 || channels == NULL)
        return;
    for (const char *at = channels + strlen(";rgb:"); *at != '\0'; at++) {
        if (*at != '/')
            hex[length++] = *at;
    }
    if (rgb_parse(hex, &colour)) {
        const Answer answer = {.kind = ANSWER_COLOUR,
                               .first = sequence_number(sequence, 1, 0, 0),
                               .second = (int)colour};

        send_event(reader, (Event){.kind = EVENT_ANSWER, .answer = answer});
    }
}

static void read_version(const Reader *reader, const Sequence *sequence)
{
    static const char prefix[] = ">|";

    if (strncmp(sequence->text, prefix, strlen(prefix)) != 0)
        return;

    const Answer answer = {.kind = ANSWER_VERSION, .text = sequence->text + strlen(prefix)};
    send_event(reader, (Event){.kind = EVENT_ANSWER, .answer = answer});
}

/* A Greek keyboard has the semicolon where Q would be, and only its other letters show that. */
static KeyEvent key_of_plain_input(Decoder *decoder, uint8_t byte, int code)
{
    KeyEvent key = code > INT8_MAX ? key_from_foreign_letter(code) : key_from_byte(byte);

    if (key_is_letter(key.key) && key.typed != KEY_NONE)
        decoder->is_greek = key_is_greek(key.typed);
    if (key.key == ';' && decoder->is_greek)
        key.key = key.symbol = 'q';
    return key;
}

static void read_byte(const Reader *reader, const Sequence *sequence)
{
    const int code = add_utf8(reader->decoder, sequence->final);
    KeyEvent key = key_of_plain_input(reader->decoder, sequence->final, code);

    if (reader->decoder->pasting || key.key == KEY_NONE) {
        send_text(reader, code);
        return;
    }
    if (sequence->kind == SEQUENCE_ALT_BYTE) {
        key.mods |= MOD_ALT;
        key.typed = KEY_NONE;
    }
    send_key(reader, key);

    /* A byte that win32-input-mode wrapped has no release of its own. */
    key.phase = KEY_RELEASED;
    if (reader->unwrapped)
        send_key(reader, key);
}

static void read_sequence(void *context, const Sequence *sequence)
{
    static void (*const read[])(const Reader *, const Sequence *) = {
        [SEQUENCE_BYTE] = read_byte,       [SEQUENCE_ALT_BYTE] = read_byte,
        [SEQUENCE_CSI] = read_csi,         [SEQUENCE_SS3] = read_arrow,
        [SEQUENCE_OSC] = read_colour,      [SEQUENCE_DCS] = read_version,
        [SEQUENCE_MOUSE] = read_x10_mouse,
    };

    read[sequence->kind](context, sequence);
}

/* Sends the cut cursor report that `bytes` begin with, and returns its size; or returns 0. */
static size_t read_cut_report(const Reader *reader, const uint8_t *bytes, size_t size)
{
    enum { MIN_ROW = 2, MAX_ROW = 5, MAX_COL = 16, DECIMAL = 10 };
    Answer answer = {.kind = ANSWER_CUT_CURSOR, .first = bytes[0] - '0'};
    size_t at = strlen("2;");

    if (size <= at || answer.first < MIN_ROW || answer.first > MAX_ROW || bytes[1] != ';')
        return 0;
    for (; at < size && isdigit(bytes[at]) && answer.second <= MAX_COL; at++)
        answer.second = answer.second * DECIMAL + (bytes[at] - '0');
    if (at == size || bytes[at] != 'R' || answer.second < 1 || answer.second > MAX_COL)
        return 0;
    send_event(reader, (Event){.kind = EVENT_ANSWER, .answer = answer});
    return at + 1;
}

void decoder_reset(Decoder *decoder)
{
    *decoder = (Decoder){.expects_cut_reports = decoder->expects_cut_reports,
                         .kitty_encodes_escape = decoder->kitty_encodes_escape,
                         .kitty_reports_text = decoder->kitty_reports_text};
}

void decoder_feed(Decoder *decoder, const uint8_t *bytes, size_t size, Micros now, EventSink sink)
{
    Reader reader = {.decoder = decoder, .sink = sink};

    if (now - decoder->pasted_at > paste_timeout)
        decoder->pasting = false;
    if (size > MAX_TYPED_AT_ONCE)
        decoder->pasted_at = now;
    if (now - decoder->last_byte_at > max_gap_within_key)
        decoder->scanner.has_paused = true;
    decoder->last_byte_at = now;
    for (size_t at = 0; at < size;) {
        const bool may_be_report = decoder->expects_cut_reports && !decoder->pasting &&
                                   scanner_is_between_sequences(&decoder->scanner);
        const size_t report_size =
            may_be_report ? read_cut_report(&reader, bytes + at, size - at) : 0;

        if (report_size > 0)
            at += report_size;
        else
            scanner_feed(&decoder->scanner, bytes[at++], sequence_sink(&reader));
    }
}

static Micros pending_key_deadline(const Decoder *decoder)
{
    if (!scanner_has_pending_key(&decoder->scanner) || decoder->kitty_encodes_escape ||
        decoder->pasting)
        return NEVER;
    return decoder->last_byte_at + escape_timeout;
}

static Micros withheld_control_deadline(const Decoder *decoder)
{
    return decoder->withheld_control.key != KEY_NONE ? decoder->withheld_at + altgr_timeout : NEVER;
}

Micros decoder_deadline(const Decoder *decoder)
{
    return micros_min(pending_key_deadline(decoder), withheld_control_deadline(decoder));
}

void decoder_expire(Decoder *decoder, Micros now, EventSink sink)
{
    Reader reader = {.decoder = decoder, .sink = sink};

    if (now >= withheld_control_deadline(decoder))
        send_withheld_control(&reader);
    if (now >= pending_key_deadline(decoder))
        scanner_flush_key(&decoder->scanner, sequence_sink(&reader));
}
