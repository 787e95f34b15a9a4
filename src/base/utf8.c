#include "base/utf8.h"

#include <assert.h>

enum {
    PAYLOAD_BITS = 6, /* in each byte but the first */
    PAYLOAD_MASK = (1 << PAYLOAD_BITS) - 1,
    CONTINUATION_TAG = 0x80,
};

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

/* The bytes that a code point takes, or 0 if it is not one. */
static int size_of(wchar_t code)
{
    enum { FIRST_SURROGATE = 0xD800, LAST_SURROGATE = 0xDFFF };

    if (code >= FIRST_SURROGATE && code <= LAST_SURROGATE)
        return 0;
    for (int extra = 0; extra < UTF8_MAX_BYTES; extra++) {
        if (code >= forms[extra].min && code <= forms[extra].max)
            return 1 + extra;
    }
    return 0;
}

size_t utf8_valid_prefix(const char *text)
{
    const char *at = text;
    wchar_t ignored = 0;

    for (int size = 0; (size = utf8_read(at, &ignored)) > 0;)
        at += size;
    return (size_t)(at - text);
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
        value = value << PAYLOAD_BITS | ((uint8_t)text[i] & PAYLOAD_MASK);
    }
    if (size_of(value) != 1 + extra)
        return 0;
    *code = value;
    return 1 + extra;
}

int utf8_decode(const char *text, wchar_t *wide, int capacity)
{
    int length = 0;

    assert(capacity > 0);
    for (int size = 0; length + 1 < capacity && (size = utf8_read(text, &wide[length])) > 0;
         length++)
        text += size;
    wide[length] = L'\0';
    return length;
}

int utf8_encode(const wchar_t *wide, char *text, int capacity)
{
    int length = 0;

    assert(capacity > 0);
    for (int size = 0; (size = size_of(*wide)) > 0 && length + size < capacity; wide++) {
        wchar_t rest = *wide;

        for (int i = size - 1; i > 0; i--, rest >>= PAYLOAD_BITS)
            text[length + i] = (char)(CONTINUATION_TAG | (rest & PAYLOAD_MASK));
        text[length] = (char)(forms[size - 1].tag | rest);
        length += size;
    }
    text[length] = '\0';
    return length;
}

void utf8_make_printable(char *text)
{
    enum { DELETE = 0x7F, C1_LEAD = 0xC2, C1_END = 0xA0 };

    for (char *at = text; *(at += utf8_valid_prefix(at)) != '\0';)
        *at = '?';
    for (unsigned char *byte = (unsigned char *)text; *byte != '\0'; byte++) {
        if (byte[0] == C1_LEAD && byte[1] < C1_END)
            byte[0] = byte[1] = '?';
        else if (*byte < ' ' || *byte == DELETE)
            *byte = '?';
    }
}

/* These reorder or join their neighbours, or terminals disagree on how wide they are. */
static const struct {
    wchar_t first, last;
} hidden_ranges[] = {
    {0x00AD, 0x00AD},   /* soft hyphen */
    {0x034F, 0x034F},   /* combining grapheme joiner */
    {0x0600, 0x0605},   /* Arabic number signs */
    {0x061C, 0x061C},   /* Arabic letter mark */
    {0x06DD, 0x06DD},   /* Arabic end of ayah */
    {0x070F, 0x070F},   /* Syriac abbreviation mark */
    {0x0890, 0x0891},   /* Arabic currency marks */
    {0x08E2, 0x08E2},   /* Arabic disputed end of ayah */
    {0x115F, 0x1160},   /* Hangul fillers */
    {0x17B4, 0x17B5},   /* Khmer inherent vowels */
    {0x180B, 0x180F},   /* Mongolian selectors */
    {0x200B, 0x200F},   /* zero-width space, joiners and direction marks */
    {0x2028, 0x202E},   /* line and paragraph separators, bidi embeddings and overrides */
    {0x2060, 0x206F},   /* word joiner, invisible operators and bidi isolates */
    {0x3164, 0x3164},   /* Hangul filler */
    {0xFE00, 0xFE0F},   /* variation selectors */
    {0xFEFF, 0xFEFF},   /* byte order mark */
    {0xFFA0, 0xFFA0},   /* half-width Hangul filler */
    {0xFFF9, 0xFFFB},   /* interlinear annotation */
    {0x110BD, 0x110BD}, /* Kaithi number sign */
    {0x110CD, 0x110CD}, /* Kaithi number sign above */
    {0x1F3FB, 0x1F3FF}, /* emoji skin tones */
    {0xE0000, 0xE0FFF}, /* tags, and more variation selectors */
};

bool utf8_is_hidden(wchar_t code)
{
    for (int i = 0; i < COUNT_OF(hidden_ranges) && code >= hidden_ranges[i].first; i++) {
        if (code <= hidden_ranges[i].last)
            return true;
    }
    return false;
}
