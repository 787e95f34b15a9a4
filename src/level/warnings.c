#include "level/warnings.h"

#include <stdarg.h>

void findings_add(Findings *findings, FindingKind kind, Place place, const char *format, ...)
{
    char cause[ERROR_CAPACITY];
    va_list arguments;

    if (findings == NULL)
        return;

    const int index = findings_count(findings);
    findings->counts[kind]++;
    if (index >= FINDINGS_MOST)
        return;
    va_start(arguments, format);
    vsnprintf(cause, sizeof cause, format, arguments);
    va_end(arguments);
    error_at(&findings->messages[index], place, "%s%s", findings->strict ? "" : "warning: ", cause);
}

void findings_print(const Findings *findings, FILE *stream)
{
    const int count = findings_count(findings);

    for (int i = 0; i < int_min(count, FINDINGS_MOST); i++)
        fprintf(stream, "%s\n", findings->messages[i].text);
    if (count > FINDINGS_MOST)
        fprintf(stream, "and %d more\n", count - FINDINGS_MOST);
}
