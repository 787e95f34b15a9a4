/* What is wrong with a level that can be played all the same. */
#ifndef DIMHALL_LEVEL_WARNINGS_H
#define DIMHALL_LEVEL_WARNINGS_H

#include "base/error.h"

#include <stdio.h>

enum { FINDINGS_MOST = 20 };

typedef enum {
    FINDING_IN_TEXT,
    FINDING_IN_PICTURE, /* a file that the text names cannot be read */
    FINDING_KIND_COUNT,
} FindingKind;

/* Starts zeroed, but for `strict`. */
typedef struct {
    bool strict;                   /* they are faults, and so are not worded as warnings */
    Error messages[FINDINGS_MOST]; /* the first few */
    int counts[FINDING_KIND_COUNT];
} Findings;

/* Does nothing if `findings` is NULL. */
void findings_add(Findings *findings, FindingKind kind, Place place, const char *format, ...)
    PRINTF_LIKE(4);

static inline int findings_count(const Findings *findings)
{
    return findings->counts[FINDING_IN_TEXT] + findings->counts[FINDING_IN_PICTURE];
}

/* A line for each. */
void findings_print(const Findings *findings, FILE *stream);

#endif
