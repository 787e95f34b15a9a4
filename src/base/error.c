#include "base/error.h"

#include "base/utf8.h"

#include <stdarg.h>
#include <stdio.h>

bool error_set(Error *error, const char *format, ...)
{
    Error worded = {.kind =
                        ERROR_OTHER}; /* apart, so that the old text may be among the arguments */
    va_list arguments;

    va_start(arguments, format);
    vsnprintf(worded.text, sizeof worded.text, format, arguments);
    va_end(arguments);
    utf8_make_printable(worded.text);
    *error = worded;
    return false;
}

bool error_at(Error *error, FileLocation location, const char *format, ...)
{
    char cause[ERROR_CAPACITY];
    va_list arguments;

    va_start(arguments, format);
    vsnprintf(cause, sizeof cause, format, arguments);
    va_end(arguments);
    return error_set(error, "%s:%d:%d: %s", location.path, location.line, location.column, cause);
}

bool error_prefix(Error *error, const char *prefix)
{
    const ErrorKind kind = error->kind;

    error_set(error, "%s%s", prefix, error->text);
    error->kind = kind;
    return false;
}
