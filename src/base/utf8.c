#include "base/utf8.h"

#include "base/fatal.h"
#include "base/memory.h"

#include <assert.h>
#include <iconv.h>
#include <stdlib.h>
#include <string.h>

typedef struct {
    size_t read, written; /* bytes */
} Converted;

static iconv_t open_converter(const char *from_code, const char *to_code)
{
    iconv_t converter = iconv_open(to_code, from_code);

    if ((intptr_t)converter == -1)
        fatal_exit("cannot convert UTF-8 text: iconv_open failed");
    return converter;
}

/* Converts until the input ends, is invalid or fills `capacity` bytes. */
static Converted convert(const char *from_code, const void *from, size_t size, const char *to_code,
                         void *to, size_t capacity)
{
    iconv_t converter = open_converter(from_code, to_code);
    union {
        const void *given;
        char *cursor;
    } input = {.given = from}; /* iconv only reads, but is not declared so */
    char *output = to;
    size_t input_left = size;
    size_t output_left = capacity;

    iconv(converter, &input.cursor, &input_left, &output, &output_left);
    iconv_close(converter);
    return (Converted){.read = size - input_left, .written = capacity - output_left};
}

size_t utf8_valid_prefix(const char *bytes, size_t size)
{
    wchar_t *scratch = NEW(wchar_t, size);
    const Converted done =
        convert("UTF-8", bytes, size, "WCHAR_T", scratch, size * sizeof *scratch);

    free(scratch);
    return done.read;
}

int utf8_length(const char *bytes, size_t size)
{
    int length = 0;

    for (size_t i = 0; i < size; i++)
        length += !utf8_continues(bytes[i]);
    return length;
}

int utf8_read(const char *text, wchar_t *code)
{
    enum { PAYLOAD_BITS = 6, FIRST_SURROGATE = 0xD800, LAST_SURROGATE = 0xDFFF };
    /* By size: the lead byte's tag and the bits that hold it, and the values of that size. */
    static const struct {
        uint8_t tag, tag_mask;
        wchar_t min, max;
    } forms[UTF8_MAX_BYTES] = {
        {.tag = 0x00, .tag_mask = 0x80, .min = 0x01, .max = 0x7F},
        {.tag = 0xC0, .tag_mask = 0xE0, .min = 0x80, .max = 0x7FF},
        {.tag = 0xE0, .tag_mask = 0xF0, .min = 0x800, .max = 0xFFFF},
        {.tag = 0xF0, .tag_mask = 0xF8, .min = 0x10000, .max = 0x10FFFF},
    };
    const uint8_t lead = (uint8_t)text[0];
    int extra = 0;

    while (extra < UTF8_MAX_BYTES && (lead & forms[extra].tag_mask) != forms[extra].tag)
        extra++;
    if (extra == UTF8_MAX_BYTES)
        return 0;

    wchar_t value = lead & ~forms[extra].tag_mask;
    for (int i = 1; i <= extra; i++) {
        if (!utf8_continues(text[i]))
            return 0;
        value = value << PAYLOAD_BITS | ((uint8_t)text[i] & ((1 << PAYLOAD_BITS) - 1));
    }

    const bool is_surrogate = value >= FIRST_SURROGATE && value <= LAST_SURROGATE;
    if (value < forms[extra].min || value > forms[extra].max || is_surrogate)
        return 0;
    *code = value;
    return 1 + extra;
}

int utf8_decode(const char *text, wchar_t *wide, int capacity)
{
    assert(capacity > 0);

    const size_t max_bytes = (size_t)(capacity - 1) * sizeof *wide;
    const Converted done = convert("UTF-8", text, strlen(text), "WCHAR_T", wide, max_bytes);
    const size_t length = done.written / sizeof *wide;

    wide[length] = L'\0';
    return (int)length;
}

int utf8_encode(const wchar_t *wide, char *text, int capacity)
{
    assert(capacity > 0);

    const size_t size = wcslen(wide) * sizeof *wide;
    const Converted done = convert("WCHAR_T", wide, size, "UTF-8", text, (size_t)(capacity - 1));

    text[done.written] = '\0';
    return (int)done.written;
}

void utf8_make_printable(char *text)
{
    enum { DELETE = 0x7F, C1_LEAD = 0xC2, C1_END = 0xA0 };
    const size_t size = strlen(text);
    size_t valid = utf8_valid_prefix(text, size);

    while (valid < size) {
        text[valid] = '?';
        valid += utf8_valid_prefix(text + valid, size - valid);
    }

    for (unsigned char *byte = (unsigned char *)text; *byte != '\0'; byte++) {
        if (byte[0] == C1_LEAD && byte[1] < C1_END)
            byte[0] = byte[1] = '?';
        else if (*byte < ' ' || *byte == DELETE)
            *byte = '?';
    }
}
