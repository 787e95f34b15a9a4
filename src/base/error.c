#include "base/error.h"

#include "base/utf8.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

/* This is global because it holds for the whole process, and errors are made in every layer. */
static const char *hidden_directory;

void error_hide_paths(const char *directory)
{
    hidden_directory = directory;
}

/* How much of the path at `text` to cut, or 0. The hidden directory may have blanks in it. */
static size_t directories_length(const char *text)
{
    const size_t known = strlen(hidden_directory);
    const bool is_known = strncmp(text, hidden_directory, known) == 0 &&
                          (text[0] == '/' || text[known - 1] == '/' || text[known] == '/');
    size_t length = is_known ? known : 0;

    if (!is_known && text[0] != '/')
        return 0;
    for (size_t i = length; text[i] != '\0' && text[i] != ' '; i++) {
        if (text[i] == '/')
            length = i + 1;
    }
    return length;
}

static void cut_directories(char *text)
{
    for (char *at = text; *at != '\0'; at++) {
        const bool begins_word = at == text || strchr(" '\"(", at[-1]) != NULL;
        const char *rest = at + (begins_word ? directories_length(at) : 0);

        if (rest == at)
            continue;
        if (rest[-1] != '/')
            *at++ = '.'; /* the hidden directory itself */
        memmove(at, rest, strlen(rest) + 1);
        if (*at == '\0')
            return;
    }
}

bool error_set(Error *error, const char *format, ...)
{
    /* Built apart from `error`, so that its old text may be among the arguments. */
    Error formatted = {.kind = ERROR_OTHER};
    va_list arguments;

    va_start(arguments, format);
    vsnprintf(formatted.text, sizeof formatted.text, format, arguments);
    va_end(arguments);
    utf8_make_printable(formatted.text);
    if (hidden_directory != NULL)
        cut_directories(formatted.text);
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

    Error place;
    error_set(&place, "%s:%d:%d: ", location.path, location.line, location.column);
    error_set(error, "%s%s", place.text, cause);
    error->file = hash_text(location.path);
    error->line = location.line;
    error->column = location.column;
    error->cause_offset = strnlen(error->text, strlen(place.text));
    return false;
}

void error_label(Error *error, const char *label)
{
    Error labelled;

    error_set(&labelled, "%.*s%s%s", (int)error->cause_offset, error->text, label,
              error_cause(error));
    memcpy(error->text, labelled.text, sizeof error->text);
    error->cause_offset = strnlen(error->text, error->cause_offset + strlen(label));
}

bool error_prefix(Error *error, const char *prefix)
{
    const ErrorKind kind = error->kind;

    error_set(error, "%s%s", prefix, error->text);
    error->kind = kind;
    return false;
}
