#include "base/utf8.h"

#include "base/memory.h"

#include <iconv.h>
#include <stdlib.h>
#include <string.h>

typedef struct {
    size_t read, written; /* bytes */
} Progress;

static Progress convert(const char *from_code, const void *from, size_t size, const char *to_code,
                        void *to, size_t capacity)
{
    iconv_t converter = iconv_open(to_code, from_code);
    union {
        const void *given;
        char *cursor;
    } input = {from}; /* iconv only reads, but is not declared so */
    char *output = to;
    size_t input_left = size;
    size_t output_left = capacity;

    iconv(converter, &input.cursor, &input_left, &output, &output_left);
    iconv_close(converter);
    return (Progress){size - input_left, capacity - output_left};
}

size_t utf8_valid_prefix(const char *bytes, size_t size)
{
    wchar_t *scratch = NEW(wchar_t, size);
    const Progress done = convert("UTF-8", bytes, size, "WCHAR_T", scratch, size * sizeof *scratch);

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

int utf8_decode(const char *text, wchar_t *wide, int capacity)
{
    const size_t room = (size_t)(capacity - 1) * sizeof *wide;
    const Progress done = convert("UTF-8", text, strlen(text), "WCHAR_T", wide, room);
    const size_t length = done.written / sizeof *wide;

    wide[length] = L'\0';
    return (int)length;
}

int utf8_encode(const wchar_t *wide, char *text, int capacity)
{
    const size_t size = wcslen(wide) * sizeof *wide;
    const Progress done = convert("WCHAR_T", wide, size, "UTF-8", text, (size_t)(capacity - 1));

    text[done.written] = '\0';
    return (int)done.written;
}

void utf8_make_printable(char *text)
{
    enum { DELETE = 0x7F, C1_LEAD = 0xC2, C1_END = 0xA0 };
    const size_t size = strlen(text);
    size_t at = 0;

    while ((at += utf8_valid_prefix(text + at, size - at)) < size)
        text[at] = '?';

    for (unsigned char *byte = (unsigned char *)text; *byte != '\0'; byte++) {
        if (byte[0] == C1_LEAD && byte[1] < C1_END)
            byte[0] = byte[1] = '?';
        else if (*byte < ' ' || *byte == DELETE)
            *byte = '?';
    }
}
