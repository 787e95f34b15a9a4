#include "formats/faults.h"

#include <stdarg.h>

/* A file with more is no level, and looking for the rest would only take time. */
enum { MAX_FAULTS = 1000 };

bool faults_add(Faults *faults, const Error *fault)
{
    if (faults->count == 0)
        *faults->first = *fault;
    else if (warnings_want_advice(faults->warnings))
        warnings_add_fault(faults->warnings, fault);
    faults->count++;
    return warnings_want_advice(faults->warnings) && faults->count < MAX_FAULTS;
}

bool faults_add_at(Faults *faults, FileLocation location, const char *format, ...)
{
    Error fault;
    va_list arguments;

    va_start(arguments, format);
    vsnprintf(fault.text, sizeof fault.text, format, arguments);
    va_end(arguments);
    error_at(&fault, location, "%s", fault.text);
    return faults_add(faults, &fault);
}

bool faults_add_last(Faults *faults, const Error *fault)
{
    faults_add(faults, fault);
    return false;
}
