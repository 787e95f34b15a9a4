#include "base/string_append.h"

#include "base/utf8.h"

#include <assert.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>

void string_append(char *text, size_t capacity, const char *format, ...)
{
    const size_t length = strlen(text);
    char *end = text + length;
    va_list arguments;

    assert(length < capacity);
    va_start(arguments, format);
    const size_t wanted = (size_t)vsnprintf(end, capacity - length, format, arguments);
    va_end(arguments);
    if (wanted >= capacity - length)
        end[utf8_valid_prefix(end)] = '\0';
}
