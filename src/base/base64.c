#include "base/base64.h"

#include "base/memory.h"

#include <string.h>

enum { DIGIT_BITS = 6, DIGIT_MASK = (1 << DIGIT_BITS) - 1, BYTE_BITS = 8 };

static const char digits[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";

FileData base64_decode(const char *text)
{
    FileData data = {.bytes = NEW(char, strlen(text) + 1)};
    unsigned pending = 0;

    for (int bits = 0; *text != '\0'; text++) {
        const char *digit = strchr(digits, *text);

        if (digit == NULL)
            continue;
        pending = pending << DIGIT_BITS | (unsigned)(digit - digits);
        bits += DIGIT_BITS;
        if (bits >= BYTE_BITS) {
            bits -= BYTE_BITS;
            data.bytes[data.size++] = (char)(pending >> bits);
        }
    }
    return data;
}

void base64_write(FILE *stream, FileData data)
{
    enum { GROUP_BYTES = 3 };

    for (size_t at = 0; at < data.size; at += GROUP_BYTES) {
        unsigned group = 0;

        for (size_t i = at; i < at + GROUP_BYTES; i++)
            group = group << BYTE_BITS | (i < data.size ? (uint8_t)data.bytes[i] : 0U);
        for (size_t i = 0; i <= GROUP_BYTES; i++)
            fputc(at + i <= data.size ? digits[group >> (GROUP_BYTES - i) * DIGIT_BITS & DIGIT_MASK]
                                      : '=',
                  stream);
    }
}
