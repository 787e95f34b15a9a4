/* Writing a file so that a crash, kill -9 or a full disk leaves the old one whole. */
#ifndef DIMHALL_BASE_SAFE_FILE_H
#define DIMHALL_BASE_SAFE_FILE_H

#include "base/file.h"

#include <stdio.h>

typedef void (*FileWriter)(FILE *stream, const void *context);

/* Makes missing directories, writes beside `path`, syncs and renames. It follows a link. */
bool safe_file_write(const char *path, FileWriter write, const void *context, Error *error);

/* Makes those that lead to `path`, private to the account. A failure shows when it is opened. */
void safe_file_make_directories(const char *path);

/* A holder that has been stopped must not hang every other game. */
#define LOCK_TIMEOUT (5 * SECOND)

/* Takes a lock that guards `path`. Returns a descriptor to close; or -1, leaving errno set. */
int safe_file_lock(const char *path, Micros timeout, Error *error);

/* The same for a file that is open, or -1. It is closed on failure. */
int safe_file_wait_for_lock(int fd, Micros timeout);

/* Renames a damaged file to PATH.damaged-N, with the first N that is free, and fills in `aside`. */
bool safe_file_set_aside(const char *path, char aside[PATH_CAPACITY], Error *error);

#endif
