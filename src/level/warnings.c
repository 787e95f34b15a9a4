#include "level/warnings.h"

#include <stdarg.h>

void warnings_add(Warnings *warnings, WarningKind kind, FileLocation location, const char *format,
                  ...)
{
    char cause[ERROR_CAPACITY];
    va_list arguments;

    if (warnings == NULL)
        return;

    const int index = warnings_count(warnings);
    warnings->counts[kind]++;
    if (index >= MAX_WARNINGS)
        return;
    va_start(arguments, format);
    vsnprintf(cause, sizeof cause, format, arguments);
    va_end(arguments);
    warnings->kinds[index] = kind;
    error_at(&warnings->messages[index], location, "%s", cause);
    if (!warnings->strict || kind == WARNING_ADVICE)
        error_label(&warnings->messages[index], "warning: ");
}

void warnings_add_fault(Warnings *warnings, const Error *fault)
{
    const int index = warnings_count(warnings);

    warnings->counts[WARNING_FAULT]++;
    if (index >= MAX_WARNINGS)
        return;
    warnings->kinds[index] = WARNING_FAULT;
    warnings->messages[index] = *fault;
}

void warnings_print(const Warnings *warnings, FILE *stream)
{
    const int count = warnings_count(warnings);

    for (int i = 0; i < int_min(count, MAX_WARNINGS); i++)
        fprintf(stream, "%s\n", warnings->messages[i].text);
    if (count > MAX_WARNINGS)
        fprintf(stream, "and %d more\n", count - MAX_WARNINGS);
}
