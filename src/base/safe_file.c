#include "base/safe_file.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <stdlib.h>
#include <string.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

enum { DIRECTORY_MODE = 0700, FILE_MODE = 0666, PERMISSIONS = 0777 };

static bool refuse(const char *path, Error *error)
{
    return error_set(error, "cannot write %s: %s", path, strerror(errno));
}

void safe_file_make_directories(const char *path)
{
    char directory[PATH_CAPACITY];

    for (const char *slash = strchr(path, '/'); slash != NULL; slash = strchr(slash + 1, '/')) {
        path_format(directory, "%.*s", (int)(slash - path), path);
        mkdir(directory, DIRECTORY_MODE);
    }
}

/* Until its directory is synced too, a rename may not survive a power cut. */
static void sync_directory_of(const char *path)
{
    char directory[PATH_CAPACITY];

    path_beside(directory, path, ".");
    const int fd = open(directory, O_RDONLY | O_CLOEXEC);
    if (fd >= 0) {
        fsync(fd);
        close(fd);
    }
}

static bool write_and_close(int fd, FileWriter write, const void *context)
{
    FILE *stream = fdopen(fd, "w");

    if (stream == NULL) {
        close(fd);
        return false;
    }
    write(stream, context);

    const bool written = fflush(stream) == 0 && !ferror(stream) && fsync(fd) == 0;
    const int cause = errno;
    const bool closed = fclose(stream) == 0;
    if (!written)
        errno = cause;
    return written && closed;
}

bool safe_file_write(const char *path, FileWriter write, const void *context, Error *error)
{
    char *real = realpath(path, NULL);
    char target[PATH_CAPACITY];
    char draft[PATH_CAPACITY];
    struct stat old;

    path_format(target, "%s", real != NULL ? real : path);
    free(real);
    path_format(draft, "%s.XXXXXX", target);
    safe_file_make_directories(target);

    const int fd = mkstemp(draft);
    if (fd < 0)
        return refuse(path, error);
    if (stat(target, &old) == 0)
        fchmod(fd, old.st_mode & PERMISSIONS);
    if (!write_and_close(fd, write, context) || rename(draft, target) != 0) {
        refuse(path, error);
        unlink(draft);
        return false;
    }
    sync_directory_of(target);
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
    char lock[PATH_CAPACITY];

    path_format(lock, "%s.lock", path);
    safe_file_make_directories(lock);

    const int fd =
        safe_file_wait_for_lock(open(lock, O_RDWR | O_CREAT | O_CLOEXEC, FILE_MODE), timeout);
    const int cause = errno;
    if (fd < 0)
        refuse(lock, error);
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
