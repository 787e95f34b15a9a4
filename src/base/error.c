#include "base/error.h"

#include "base/utf8.h"

#include <stdarg.h>
#include <stdio.h>

bool error_set(Error *error, const char *format, ...)
{
    /* Built apart from `error`, so that its old text may be among the arguments. */
    Error formatted = {.kind = ERROR_OTHER};
    va_list arguments;

    va_start(arguments, format);
    vsnprintf(formatted.text, sizeof formatted.text, format, arguments);
    va_end(arguments);
    utf8_make_printable(formatted.text);
    *error = formatted;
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
