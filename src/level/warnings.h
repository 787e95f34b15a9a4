/* Collects the faults of a level that do not stop it from being played. */
#ifndef DIMHALL_LEVEL_WARNINGS_H
#define DIMHALL_LEVEL_WARNINGS_H

#include "base/error.h"

#include <stdio.h>

enum { MAX_WARNINGS = 20 };

typedef enum {
    WARNING_IN_TEXT,  /* a fault in the level's own file */
    WARNING_IN_IMAGE, /* an image that the level names cannot be read */
    WARNING_ADVICE,   /* probably not what the author meant, but against no rule */
    WARNING_FAULT,    /* an error beyond the first, which is in the reader's Error */
    WARNING_KIND_COUNT,
} WarningKind;

/* Starts zeroed, but for `strict` and `wants_advice`. */
typedef struct {
    bool strict;       /* the caller treats them as errors, so they lack "warning: " */
    bool wants_advice; /* the reader adds advice, and goes on after a fault where it can */
    Error messages[MAX_WARNINGS];    /* the first MAX_WARNINGS */
    WarningKind kinds[MAX_WARNINGS]; /* of those */
    int counts[WARNING_KIND_COUNT];  /* of all, kept in `messages` or not */
} Warnings;

/* Does nothing if `warnings` is NULL. */
void warnings_add(Warnings *warnings, WarningKind kind, FileLocation location, const char *format,
                  ...) PRINTF_LIKE(4);

/* False if `warnings` is NULL. */
static inline bool warnings_want_advice(const Warnings *warnings)
{
    return warnings != NULL && warnings->wants_advice;
}

/* Adds an error that has its location already, as a WARNING_FAULT. */
void warnings_add_fault(Warnings *warnings, const Error *fault);

/* Counts those that fail a strict check. */
static inline int warnings_count_breaches(const Warnings *warnings)
{
    return warnings->counts[WARNING_IN_TEXT] + warnings->counts[WARNING_IN_IMAGE];
}

static inline int warnings_count(const Warnings *warnings)
{
    return warnings_count_breaches(warnings) + warnings->counts[WARNING_ADVICE] +
           warnings->counts[WARNING_FAULT];
}

/* Prints a line for each message, and then how many more there were. */
void warnings_print(const Warnings *warnings, FILE *stream);

#endif
