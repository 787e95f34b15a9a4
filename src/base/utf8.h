/* UTF-8 to code points and back, whatever the locale. */
#ifndef DIMHALL_BASE_UTF8_H
#define DIMHALL_BASE_UTF8_H

#include "base/common.h"

#include <wchar.h>

enum { UTF8_MAX_BYTES = 4 };

/* True for any byte of a character but its first. */
static inline bool utf8_continues(char byte)
{
    enum { TAG_BITS = 0xC0, CONTINUATION = 0x80 };

    return ((unsigned char)byte & TAG_BITS) == CONTINUATION;
}

/* How many bytes come before the end of the text, or before the first that is invalid. */
size_t utf8_valid_prefix(const char *text);

/* The number of characters in `size` valid bytes. */
int utf8_length(const char *bytes, size_t size);

/*
 * Reads the code point that `text` begins with, and returns its size in bytes. Returns 0, leaving
 * `code` alone, if the text is empty or begins with anything invalid or unfinished.
 */
int utf8_read(const char *text, wchar_t *code);

/*
 * Converts UTF-8 to code points until `text` ends, is invalid or fills `capacity`, which counts the
 * terminator. Always terminates `wide`, and returns its length.
 */
int utf8_decode(const char *text, wchar_t *wide, int capacity);

/*
 * Converts code points to UTF-8 until `wide` ends, is invalid or fills `capacity`, which counts the
 * terminator. Always terminates `text`, and returns its length in bytes.
 */
int utf8_encode(const wchar_t *wide, char *text, int capacity);

/* Replaces control characters and invalid bytes with '?', so a terminal sees only text. */
void utf8_make_printable(char *text);

/* True for a code point that only steers or joins others, which the game never draws. */
bool utf8_is_hidden(wchar_t code);

#endif
