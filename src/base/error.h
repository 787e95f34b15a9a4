/* A failure, worded for the player and safe to print. */
#ifndef DIMHALL_BASE_ERROR_H
#define DIMHALL_BASE_ERROR_H

#include "base/hash.h"

enum { ERROR_CAPACITY = 1024 };

/* For callers that treat a stored file differently according to what is wrong with it. */
typedef enum {
    ERROR_OTHER,         /* says nothing against the file's contents */
    ERROR_DAMAGED,       /* no version of the game could read it */
    ERROR_NEWER_VERSION, /* a later version of the game wrote it */
} ErrorKind;

typedef struct {
    char text[ERROR_CAPACITY]; /* all of it, as it is printed */
    ErrorKind kind;

    /* These are 0 unless error_at made it. Code reads them, and never the place in `text`. */
    Hash file; /* of its path */
    int line, column;
    size_t cause_offset; /* into `text`, past the place and any label */
} Error;

/* A position in a text file. Lines and columns count characters from 1. */
typedef struct {
    const char *path; /* borrowed */
    int line, column;
} FileLocation;

/* Where a fault of a whole file is reported. */
static inline FileLocation file_location_start(const char *path)
{
    return (FileLocation){path, 1, 1};
}

/* Sets the text, and the kind to ERROR_OTHER. Returns false, for `return error_set(...)`. */
bool error_set(Error *error, const char *format, ...) PRINTF_LIKE(2);

/* As error_set, with the text "PATH:LINE:COLUMN: CAUSE". */
bool error_at(Error *error, FileLocation location, const char *format, ...) PRINTF_LIKE(3);

/* What is wrong, without where. */
static inline const char *error_cause(const Error *error)
{
    return error->text + error->cause_offset;
}

/* True if its line and column are in the file `path`. */
static inline bool error_is_in(const Error *error, const char *path)
{
    return error->line > 0 && error->file == hash_text(path);
}

/* Puts `label`, such as "warning: ", between the place and the cause. */
void error_label(Error *error, const char *label);

/*
 * From now on no error of this process names a directory: a path that begins with `directory`, or
 * with a slash, is cut to its last part. `directory` is not empty, and is borrowed for good.
 */
void error_hide_paths(const char *directory);

/* Puts `prefix` before the text, and keeps the kind. Returns false. */
bool error_prefix(Error *error, const char *prefix);

#endif
