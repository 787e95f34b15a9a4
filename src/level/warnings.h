/* Collects the faults of a level that do not stop it from being played. */
#ifndef DIMHALL_LEVEL_WARNINGS_H
#define DIMHALL_LEVEL_WARNINGS_H

#include "base/error.h"

#include <stdio.h>

enum { MAX_WARNINGS = 20 };

typedef enum {
    WARNING_IN_TEXT,  /* a fault in the level's own file */
    WARNING_IN_IMAGE, /* an image that the level names cannot be read */
    WARNING_KIND_COUNT,
} WarningKind;

/* Starts zeroed, but for `strict`. */
typedef struct {
    bool strict;                    /* the caller treats them as errors, so they lack "warning: " */
    Error messages[MAX_WARNINGS];   /* the first MAX_WARNINGS */
    int counts[WARNING_KIND_COUNT]; /* of all, kept in `messages` or not */
} Warnings;

/* Does nothing if `warnings` is NULL. */
void warnings_add(Warnings *warnings, WarningKind kind, FileLocation location, const char *format,
                  ...) PRINTF_LIKE(4);

static inline int warnings_count(const Warnings *warnings)
{
    return warnings->counts[WARNING_IN_TEXT] + warnings->counts[WARNING_IN_IMAGE];
}

/* Prints a line for each message, and then how many more there were. */
void warnings_print(const Warnings *warnings, FILE *stream);

#endif
