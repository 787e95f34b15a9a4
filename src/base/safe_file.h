/* Replaces and locks files so that a crash, kill -9 or a full disk leaves the old one whole. */
#ifndef DIMHALL_BASE_SAFE_FILE_H
#define DIMHALL_BASE_SAFE_FILE_H

#include "base/file.h"

#include <stdio.h>

/* Writes a file's contents, or sets `error` and returns false to leave the file as it was.
 * It need not check `stream` for errors. */
typedef bool (*FileWriter)(FILE *stream, const void *context, Error *error);

/*
 * Makes missing directories, writes a draft called .dimhall-draft-XXXXXX beside `path`, syncs it
 * and renames it. It follows a symbolic link, and keeps the old file's permissions; a new file's
 * follow the umask. Drafts that dead processes left in that directory are removed. A failure is an
 * ERROR_OTHER. It never replaces anything but a regular file that may be written.
 */
bool safe_file_write(const char *path, FileWriter writer, const void *context, Error *error);

/* As safe_file_write, for contents that are in memory. */
bool safe_file_write_bytes(const char *path, FileData data, Error *error);

/* Makes or removes an empty file that means something by being there. */
bool safe_file_set_flag(const char *path, bool is_set, Error *error);

/*
 * Adds whole lines to a file, or makes it. A last line that lacks its newline gets one. The caller
 * holds the file's lock. After a failure the file is as it was.
 */
bool safe_file_append(const char *path, const char *lines, Error *error);

/* Makes the directories that lead to `path`, private to the account. Failures are ignored. */
void safe_file_make_directories(const char *path);

/* How long to wait for a lock: a holder that has been stopped must not hang every other game. */
#define LOCK_TIMEOUT (5 * SECOND)

/*
 * Locks the file PATH.lock, which guards `path`. Returns a descriptor, which is closed to unlock;
 * or -1 with errno set, to EWOULDBLOCK after the timeout.
 */
int safe_file_lock(const char *path, Micros timeout, Error *error);

/*
 * Locks the open file `fd` and returns it. After the timeout it closes `fd` and returns -1, with
 * errno EWOULDBLOCK. An `fd` of -1 is returned as it is, so it can come straight from open().
 */
int safe_file_wait_for_lock(int fd, Micros timeout);

/* Renames a damaged file to PATH.damaged-N, with the first N that is free, and fills in `aside`. */
bool safe_file_set_aside(const char *path, char aside[PATH_CAPACITY], Error *error);

#endif
