#include "base/safe_file.h"

#include "base/fatal.h"

#include <errno.h>
#include <fcntl.h>
#include <fnmatch.h>
#include <poll.h>
#include <stdlib.h>
#include <string.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

enum { DIRECTORY_MODE = 0700, FILE_MODE = 0666, PERMISSIONS = 0777 };

#define DRAFT_PREFIX ".dimhall-draft-"

static bool fail_to_write(const char *path, const char *cause, Error *error)
{
    return error_set(error, "cannot write %s: %s", path, cause);
}

void safe_file_make_directories(const char *path)
{
    for (const char *slash = strchr(path, '/'); slash != NULL; slash = strchr(slash + 1, '/'))
        mkdir(path_of("%.*s", (int)(slash - path), path).text, DIRECTORY_MODE);
}

/* Until its directory is synced too, a rename may not survive a power cut. */
static void sync_directory(const char *directory)
{
    const int fd = open(directory, O_RDONLY | O_CLOEXEC);
    if (fd >= 0) {
        fsync(fd);
        close(fd);
    }
}

/*
 * A draft is locked by its writer until it has been renamed, and a process's locks end with it, so
 * a draft that can be locked is stale.
 */
static void remove_stale_drafts(const char *directory)
{
    for (DirectoryWalk file = directory_walk(directory); directory_next(&file);) {
        if (fnmatch(DRAFT_PREFIX "??????", file.name, 0) != 0)
            continue;

        const int fd = open(file.path, O_RDONLY | O_NOFOLLOW | O_NONBLOCK | O_CLOEXEC);

        if (fd < 0)
            continue;
        if (flock(fd, LOCK_SH | LOCK_NB) == 0)
            unlink(file.path);
        close(fd);
    }
}

/* False if another process took the new draft for stale, in the moment before it was locked. */
static bool lock_draft(int fd)
{
    struct stat status;

    if (flock(fd, LOCK_EX | LOCK_NB) != 0)
        return errno != EWOULDBLOCK; /* on a file system without locks, nobody removes it */
    return fstat(fd, &status) != 0 || status.st_nlink > 0;
}

/* Returns the descriptor of a new, locked draft and fills in its path; or -1, with errno set. */
static int create_draft(const char *target, char draft[PATH_CAPACITY])
{
    for (;;) {
        path_beside(draft, target, DRAFT_PREFIX "XXXXXX");

        const int fd = mkostemp(draft, O_CLOEXEC);
        if (fd < 0 || lock_draft(fd))
            return fd;
        close(fd);
    }
}

/* Returns NULL, with errno set, on failure. Closing the stream unlocks the draft. */
static FILE *open_draft(const char *target, char draft[PATH_CAPACITY])
{
    const int fd = create_draft(target, draft);
    struct stat old;

    if (fd < 0)
        return NULL;

    const mode_t mask = umask(0);
    umask(mask);
    fchmod(fd, stat(target, &old) == 0 ? old.st_mode & PERMISSIONS : FILE_MODE & ~mask);

    FILE *stream = fdopen(fd, "w");
    if (stream == NULL)
        fatal_exit("out of memory");
    return stream;
}

static bool flush_to_disk(FILE *stream)
{
    return fflush(stream) == 0 && !ferror(stream) && fsync(fileno(stream)) == 0;
}

bool safe_file_write(const char *path, FileWriter writer, const void *context, Error *error)
{
    char *real = realpath(path, NULL);
    const FilePath target = path_of("%s", real != NULL ? real : path);
    char directory[PATH_CAPACITY];
    char draft[PATH_CAPACITY];
    bool replaced = false;

    free(real);
    if (file_exists(path) && !file_is_regular(path))
        return fail_to_write(
            path, file_is_directory(path) ? strerror(EISDIR) : "it is a device or a pipe", error);
    if (file_is_read_only(path))
        return fail_to_write(path, "it is read-only", error);
    safe_file_make_directories(target.text);
    path_beside(directory, target.text, ".");
    remove_stale_drafts(directory);

    FILE *stream = open_draft(target.text, draft);
    if (stream == NULL)
        return fail_to_write(path, strerror(errno), error);
    if (!writer(stream, context, error))
        fail_to_write(path, error->text, error);
    else if (!flush_to_disk(stream) || rename(draft, target.text) != 0)
        fail_to_write(path, strerror(errno), error);
    else
        replaced = true;

    if (replaced)
        sync_directory(directory);
    else
        unlink(draft);
    fclose(stream);
    return replaced;
}

static bool write_text(int fd, const char *text)
{
    for (size_t left = strlen(text); left > 0;) {
        const ssize_t count = write(fd, text, left);

        if (count <= 0)
            return false;
        text += count;
        left -= (size_t)count;
    }
    return true;
}

bool safe_file_append(const char *path, const char *lines, Error *error)
{
    const int fd = open(path, O_RDWR | O_APPEND | O_CREAT | O_NONBLOCK | O_CLOEXEC, FILE_MODE);
    char last = '\n';

    if (fd < 0)
        return fail_to_write(path, strerror(errno), error);

    const off_t size = lseek(fd, 0, SEEK_END);
    const bool lacks_newline = size > 0 && pread(fd, &last, 1, size - 1) == 1 && last != '\n';
    const bool is_written = write_text(fd, lacks_newline ? "\n" : "") && write_text(fd, lines);
    if (!is_written)
        fail_to_write(path, strerror(errno), error);
    if (!is_written && ftruncate(fd, size) != 0)
        error_set(error, "%s; its last line may be cut short", error->text);
    close(fd);
    return is_written;
}

static bool write_bytes(FILE *stream, const void *context, Error *error)
{
    const FileData *data = context;

    (void)error;
    fwrite(data->bytes, 1, data->size, stream);
    return true;
}

bool safe_file_write_bytes(const char *path, FileData data, Error *error)
{
    return safe_file_write(path, write_bytes, &data, error);
}

bool safe_file_set_flag(const char *path, bool is_set, Error *error)
{
    if (is_set)
        return safe_file_append(path, "", error);
    if (unlink(path) != 0 && errno != ENOENT)
        return error_set(error, "cannot remove %s: %s", path, strerror(errno));
    return true;
}

int safe_file_wait_for_lock(int fd, Micros timeout)
{
    enum { PAUSE_MS = 5 };

    while (fd >= 0 && flock(fd, LOCK_EX | LOCK_NB) != 0) {
        if (timeout <= 0) {
            close(fd);
            errno = EWOULDBLOCK;
            return -1;
        }
        poll(NULL, 0, PAUSE_MS);
        timeout -= MILLISECONDS(PAUSE_MS);
    }
    return fd;
}

int safe_file_lock(const char *path, Micros timeout, Error *error)
{
    const FilePath lock = path_of("%s.lock", path);

    safe_file_make_directories(lock.text);

    const int fd =
        safe_file_wait_for_lock(open(lock.text, O_RDWR | O_CREAT | O_CLOEXEC, FILE_MODE), timeout);
    const int cause = errno;
    if (fd < 0)
        fail_to_write(lock.text, strerror(cause), error);
    errno = cause;
    return fd;
}

bool safe_file_set_aside(const char *path, char aside[PATH_CAPACITY], Error *error)
{
    int number = 1;

    do
        path_format(aside, "%s.damaged-%d", path, number++);
    while (file_exists(aside));
    if (rename(path, aside) != 0)
        return error_set(error, "cannot set %s aside: %s", path, strerror(errno));
    return true;
}
