/* Builds a string piece by piece in a buffer of fixed size. */
#ifndef DIMHALL_BASE_STRING_APPEND_H
#define DIMHALL_BASE_STRING_APPEND_H

#include "base/common.h"

/*
 * Formats onto the end of `text`, which is terminated. `capacity` counts the terminator. What does
 * not fit is left out, in whole UTF-8 characters.
 */
void string_append(char *text, size_t capacity, const char *format, ...) PRINTF_LIKE(3);

#endif
