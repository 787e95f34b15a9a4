/* A failure, worded for the player and safe to print. */
#ifndef DIMHALL_BASE_ERROR_H
#define DIMHALL_BASE_ERROR_H

#include "base/common.h"

enum { ERROR_CAPACITY = 1024 };

typedef struct {
    char text[ERROR_CAPACITY];
} Error;

/* Somewhere in a file. Lines and columns count characters from 1. */
typedef struct {
    const char *path;
    int line, column;
} FileLocation;

/* Where a fault of a whole file is reported. */
static inline FileLocation location_start(const char *path)
{
    return (FileLocation){path, 1, 1};
}

/* Both return false, so that a caller can fail in one statement. */
bool error_set(Error *error, const char *format, ...) PRINTF_LIKE(2);

/* Words it as "file:line:column: cause". */
bool error_at(Error *error, FileLocation location, const char *format, ...) PRINTF_LIKE(3);

#endif
