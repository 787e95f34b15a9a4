/* Reads whole files, lists directories, and builds and takes apart paths. */
#ifndef DIMHALL_BASE_FILE_H
#define DIMHALL_BASE_FILE_H

#include "base/error.h"

#include <dirent.h>
#include <stdio.h>

enum { PATH_CAPACITY = 4096, BYTES_PER_MIB = 1 << 20 };

/* A path as a value, so that a function can return one. */
typedef struct {
    char text[PATH_CAPACITY];
} FilePath;

typedef struct {
    char *bytes; /* with a NUL after the last; the caller frees them */
    size_t size;
} FileData;

/* `bytes` need no terminator, and may be NULL if `size` is 0. */
FileData file_data_copy(const char *bytes, size_t size);

bool file_data_equal(FileData a, FileData b);

/* A stream that gathers what is written to it in `data`, which is whole after file_data_close. */
FILE *file_data_open(FileData *data);
void file_data_close(FILE *stream);

/*
 * Fails, without waiting, on anything but a regular file of at most `max_mib` MiB. A file that is
 * too large is an ERROR_DAMAGED, and every other failure an ERROR_OTHER.
 */
bool file_read(FileData *data, const char *path, int max_mib, Error *error);

/* Fails as file_read does on a file that is too large. */
bool file_refuse_size(const char *path, int max_mib, Error *error);

/* True for a regular file that has anything in it, unless that begins with `signature`. */
bool file_holds_other_than(const char *path, const char *signature);

bool file_exists(const char *path);
bool file_is_directory(const char *path);
bool file_is_regular(const char *path);

/* True if it exists, and its permissions say that it is not to be written; even for root. */
bool file_is_read_only(const char *path);

/* For a forked child: closes every descriptor but this one and the standard three. */
void file_close_all_but(int kept);

/* Formats a path. One that is too long becomes empty, which names no file. */
void path_format(char path[PATH_CAPACITY], const char *format, ...) PRINTF_LIKE(2);

/* The same, as a value. */
FilePath path_of(const char *format, ...) PRINTF_LIKE(1);

/* A path that cannot be made absolute stays as it is. */
void path_make_absolute(char absolute[PATH_CAPACITY], const char *given);

/*
 * What follows `directory` and its slash in the absolute `path`, whether that goes by the
 * directory's given name or its real one. NULL if it is not in there, or `directory` is empty.
 */
const char *path_below(const char *path, const char *directory);

/* What follows the last slash, or all of `path` if it has none. */
const char *path_base_name(const char *path);

/* The base name from its last dot on, such as ".map"; or "" if it has no dot. */
const char *path_suffix(const char *path);

/*
 * The base name as people would say it: without its suffix, nor the 16 hexadecimal digits before
 * that by which a host keeps its visitors' files apart.
 */
FilePath path_title(const char *path);

/* DIRECTORY/NAME. No slash is added if `directory` is empty or ends in one. */
void path_join(char path[PATH_CAPACITY], const char *directory, const char *name);

/* A path to `name` in the directory that holds the file `sibling`. */
void path_beside(char path[PATH_CAPACITY], const char *sibling, const char *name);

typedef struct {
    DIR *stream;
    FilePath directory;
    const char *name;         /* of the entry in hand */
    char path[PATH_CAPACITY]; /* of the entry in hand */
} DirectoryWalk;

/* A directory that cannot be read has no entries. The walk must be taken to its end. */
DirectoryWalk directory_walk(const char *directory);

/* Moves to the next entry, in no order and with "." and ".." among them. False after the last. */
bool directory_next(DirectoryWalk *walk);

#endif
