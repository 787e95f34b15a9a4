#include "base/store.h"

#include "base/file.h"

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

/* A failure here shows when the file is opened. */
static void make_directories(const char *path)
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

static bool write_and_close(int fd, StoreWriter write, const void *context)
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

bool store_write(const char *path, StoreWriter write, const void *context, Error *error)
{
    char *real = realpath(path, NULL);
    char target[PATH_CAPACITY];
    char draft[PATH_CAPACITY];
    struct stat old;

    path_format(target, "%s", real != NULL ? real : path);
    free(real);
    path_format(draft, "%s.XXXXXX", target);
    make_directories(target);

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

int store_lock(const char *path, Error *error)
{
    /* A holder that has been stopped must not hang every other game. */
    enum { ATTEMPTS = 1000, PAUSE_MS = 5 };
    char lock[PATH_CAPACITY];

    path_format(lock, "%s.lock", path);
    make_directories(lock);

    const int fd = open(lock, O_RDWR | O_CREAT | O_CLOEXEC, FILE_MODE);
    for (int attempt = 0; fd >= 0 && attempt < ATTEMPTS; attempt++) {
        if (flock(fd, LOCK_EX | LOCK_NB) == 0)
            return fd;
        poll(NULL, 0, PAUSE_MS);
    }
    refuse(lock, error);
    if (fd >= 0)
        close(fd);
    return -1;
}
