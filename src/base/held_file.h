/*
 * A file that counts only while the process that made it lives. That process holds a lock on it,
 * which even kill -9 gives up.
 */
#ifndef DIMHALL_BASE_HELD_FILE_H
#define DIMHALL_BASE_HELD_FILE_H

#include "base/file.h"

/* Starts zeroed. */
typedef struct {
    bool is_held;
    int fd;
    char path[PATH_CAPACITY];
} HeldFile;

/*
 * Makes the file, and any missing directories, in one step as others see it. It replaces the one
 * that `file` held. On failure it returns false and nothing changes.
 */
bool held_file_write(HeldFile *file, const char *path, const char *text);

/* Holds a file that is there already, unless another process does. `file` must hold none. */
bool held_file_take(HeldFile *file, const char *path);

/* Leaves the file where it is, if there is one. */
void held_file_release(HeldFile *file);

/* Removes the file, if there is one. */
void held_file_remove(HeldFile *file);

/* True if any process, this one included, has an exclusive lock on the file. */
bool held_file_is_held(const char *path);

#endif
