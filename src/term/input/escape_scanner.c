#include "term/input/escape_scanner.h"

#include <assert.h>
#include <string.h>

enum { BELL = 0x07, DELETE = 0x7F, MOUSE_BYTES = 3, MAX_STRING_BYTES = 4096 };

static void emit(Scanner *scanner, SequenceKind kind, uint8_t final, SequenceSink sink)
{
    scanner->state = SCAN_GROUND;
    scanner->sequence.kind = kind;
    scanner->sequence.final = final;
    scanner->sequence.text[int_min(scanner->length, SEQUENCE_CAPACITY - 1)] = '\0';
    scanner->length = 0;
    sink.receive(sink.context, &scanner->sequence);
}

static void collect(Scanner *scanner, uint8_t byte)
{
    if (scanner->length < SEQUENCE_CAPACITY - 1)
        scanner->sequence.text[scanner->length] = (char)byte;
    scanner->length = int_min(scanner->length + 1, MAX_STRING_BYTES);
}

/* Reads a byte outside any sequence, and abandons an unfinished one: Ctrl-C must always work. */
static void scan_ground(Scanner *scanner, uint8_t byte, SequenceSink sink)
{
    scanner->length = 0;
    if (byte == ESCAPE)
        scanner->state = SCAN_ESCAPE;
    else
        emit(scanner, SEQUENCE_BYTE, byte, sink);
}

/* OSC, DCS, APC or PM. */
static bool introduces_string(uint8_t byte)
{
    return byte == ']' || byte == 'P' || byte == '_' || byte == '^';
}

static void scan_escape(Scanner *scanner, uint8_t byte, SequenceSink sink)
{
    const bool escape_is_pending = scanner->state == SCAN_ESCAPE;

    scanner->introducer = byte;
    if (byte == '[') {
        scanner->state = SCAN_CSI;
    } else if (byte == 'O') {
        scanner->state = SCAN_SS3;
    } else if (introduces_string(byte)) {
        scanner->state = escape_is_pending ? SCAN_STRING_START : SCAN_LATE_STRING_START;
    } else if (escape_is_pending && byte != ESCAPE && !scanner->has_paused) {
        emit(scanner, SEQUENCE_ALT_BYTE, byte, sink);
    } else {
        if (escape_is_pending)
            emit(scanner, SEQUENCE_BYTE, ESCAPE, sink);
        scan_ground(scanner, byte, sink);
    }
}

static void scan_csi(Scanner *scanner, uint8_t byte, SequenceSink sink)
{
    if (byte < ' ' || byte >= DELETE)
        scan_ground(scanner, byte, sink);
    else if (byte < '@') /* parameters and intermediates; the rest are final bytes */
        collect(scanner, byte);
    else if (scanner->length == 0 && byte == 'M')
        scanner->state = SCAN_MOUSE;
    else if (scanner->length == 0 && byte == '[')
        scanner->state = SCAN_FUNCTION_KEY;
    else
        emit(scanner, SEQUENCE_CSI, byte, sink);
}

static void scan_ss3(Scanner *scanner, uint8_t byte, SequenceSink sink)
{
    if (byte >= '0' && byte <= ';') /* digits, ':' and ';' */
        collect(scanner, byte);
    else if (byte >= 'A' && byte <= 'Z')
        emit(scanner, SEQUENCE_SS3, byte, sink);
    else
        scan_ground(scanner, byte, sink);
}

/* True if terminals are known to begin an answer with this introducer and then this byte. */
static bool begins_known_answer(uint8_t introducer, uint8_t byte)
{
    const char *first_bytes = introducer == '_' ? "G" : "0123456789>!";

    return byte != '\0' && strchr(first_bytes, byte) != NULL;
}

/* Alt-] and Alt-P also look like the start of a string, and must not swallow what is typed next. */
static void scan_string_start(Scanner *scanner, uint8_t byte, SequenceSink sink)
{
    const bool is_late = scanner->state == SCAN_LATE_STRING_START;
    const bool came_together = !is_late && !scanner->has_paused && byte >= ' ';

    if (came_together || begins_known_answer(scanner->introducer, byte)) {
        scanner->state = SCAN_STRING;
        collect(scanner, byte);
        return;
    }
    if (is_late)
        emit(scanner, SEQUENCE_BYTE, scanner->introducer, sink);
    scan_ground(scanner, byte, sink);
}

static void end_string(Scanner *scanner, ScanState next, SequenceSink sink)
{
    if (scanner->introducer == ']')
        emit(scanner, SEQUENCE_OSC, 0, sink);
    else if (scanner->introducer == 'P')
        emit(scanner, SEQUENCE_DCS, 0, sink);
    scanner->length = 0;
    scanner->state = next;
}

/* A string is complete at its ESC, since urxvt sends no backslash after it. */
static void scan_string(Scanner *scanner, uint8_t byte, SequenceSink sink)
{
    if (byte == BELL)
        end_string(scanner, SCAN_GROUND, sink);
    else if (byte == ESCAPE)
        end_string(scanner, SCAN_STRING_END, sink);
    else if (byte < ' ' || scanner->length == MAX_STRING_BYTES)
        scan_ground(scanner, byte, sink);
    else
        collect(scanner, byte);
}

/* If the string was cut short, its ESC was really the start of the next sequence. */
static void scan_string_end(Scanner *scanner, uint8_t byte, SequenceSink sink)
{
    if (byte == '\\')
        scanner->state = SCAN_GROUND;
    else
        scan_escape(scanner, byte, sink);
}

static void scan_mouse(Scanner *scanner, uint8_t byte, SequenceSink sink)
{
    /* A coordinate past 223 comes as NUL. */
    if (byte != '\0' && byte < ' ') {
        scan_ground(scanner, byte, sink);
        return;
    }
    collect(scanner, byte);
    if (scanner->length == MOUSE_BYTES)
        emit(scanner, SEQUENCE_MOUSE, 0, sink);
}

static void scan_function_key(Scanner *scanner, uint8_t byte, SequenceSink sink)
{
    scanner->state = SCAN_GROUND;
    if (byte < ' ')
        scan_ground(scanner, byte, sink);
}

void scanner_feed(Scanner *scanner, uint8_t byte, SequenceSink sink)
{
    static void (*const scan[])(Scanner *, uint8_t, SequenceSink) = {
        [SCAN_GROUND] = scan_ground,
        [SCAN_ESCAPE] = scan_escape,
        [SCAN_AFTER_ESCAPE_KEY] = scan_escape,
        [SCAN_CSI] = scan_csi,
        [SCAN_SS3] = scan_ss3,
        [SCAN_STRING_START] = scan_string_start,
        [SCAN_LATE_STRING_START] = scan_string_start,
        [SCAN_STRING] = scan_string,
        [SCAN_STRING_END] = scan_string_end,
        [SCAN_MOUSE] = scan_mouse,
        [SCAN_FUNCTION_KEY] = scan_function_key,
    };

    scan[scanner->state](scanner, byte, sink);
    scanner->has_paused = false;
}

bool scanner_is_between_sequences(const Scanner *scanner)
{
    return scanner->state == SCAN_GROUND || scanner->state == SCAN_AFTER_ESCAPE_KEY ||
           scanner->state == SCAN_STRING_END;
}

bool scanner_has_pending_key(const Scanner *scanner)
{
    return scanner->state == SCAN_ESCAPE || scanner->state == SCAN_LATE_STRING_START;
}

void scanner_flush_key(Scanner *scanner, SequenceSink sink)
{
    assert(scanner_has_pending_key(scanner));
    if (scanner->state == SCAN_LATE_STRING_START) {
        emit(scanner, SEQUENCE_BYTE, scanner->introducer, sink);
        return;
    }
    emit(scanner, SEQUENCE_BYTE, ESCAPE, sink);
    scanner->state = SCAN_AFTER_ESCAPE_KEY;
}

int sequence_number(const Sequence *sequence, int field, int part, int fallback)
{
    enum { MAX_NUMBER = 99999999, DECIMAL = 10 };
    int value = -1;

    for (const char *at = sequence->text; *at != '\0' && field >= 0; at++) {
        if (*at == ';')
            field--;
        else if (*at == ':' && field == 0)
            part--;
        else if (*at >= '0' && *at <= '9' && field == 0 && part == 0)
            value = int_min(int_max(value, 0) * DECIMAL + (*at - '0'), MAX_NUMBER);
    }
    return value >= 0 ? value : fallback;
}
