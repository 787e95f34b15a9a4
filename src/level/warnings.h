/* What is wrong with a level that can be played all the same. */
#ifndef DIMHALL_LEVEL_WARNINGS_H
#define DIMHALL_LEVEL_WARNINGS_H

#include "base/error.h"

#include <stdio.h>

enum { MAX_WARNINGS = 20 };

typedef enum {
    WARNING_IN_TEXT,
    WARNING_IN_IMAGE, /* a file that the text names cannot be read */
    WARNING_KIND_COUNT,
} WarningKind;

/* Starts zeroed, but for `strict`. */
typedef struct {
    bool strict;                  /* they are faults, and so are not worded as warnings */
    Error messages[MAX_WARNINGS]; /* the first few */
    int counts[WARNING_KIND_COUNT];
} Warnings;

/* Does nothing if `warnings` is NULL. */
void warnings_add(Warnings *warnings, WarningKind kind, FileLocation location, const char *format,
                  ...) PRINTF_LIKE(4);

static inline int warnings_count(const Warnings *warnings)
{
    return warnings->counts[WARNING_IN_TEXT] + warnings->counts[WARNING_IN_IMAGE];
}

/* A line for each. */
void warnings_print(const Warnings *warnings, FILE *stream);

#endif
