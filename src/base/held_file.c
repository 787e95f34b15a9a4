#include "base/held_file.h"

#include "base/safe_file.h"

#include <fcntl.h>
#include <string.h>
#include <sys/file.h>
#include <unistd.h>

bool held_file_write(HeldFile *file, const char *path, const char *text)
{
    enum { FILE_MODE = 0666 };
    const ssize_t size = (ssize_t)strlen(text);
    char draft[PATH_CAPACITY];

    path_beside(draft, path, path_of(".%s", path_base_name(path)).text);
    safe_file_make_directories(path);

    const int fd = safe_file_wait_for_lock(
        open(draft, O_WRONLY | O_CREAT | O_TRUNC | O_CLOEXEC, FILE_MODE), 0);
    if (fd < 0)
        return false;
    if (write(fd, text, (size_t)size) != size || rename(draft, path) != 0) {
        unlink(draft);
        close(fd);
        return false;
    }
    if (file->is_held && strcmp(file->path, path) != 0)
        unlink(file->path);
    if (file->is_held)
        close(file->fd);
    *file = (HeldFile){.is_held = true, .fd = fd};
    path_format(file->path, "%s", path);
    return true;
}

bool held_file_take(HeldFile *file, const char *path)
{
    *file = (HeldFile){.fd = safe_file_wait_for_lock(open(path, O_RDONLY | O_CLOEXEC), 0)};
    file->is_held = file->fd >= 0;
    path_format(file->path, "%s", path);
    return file->is_held;
}

void held_file_release(HeldFile *file)
{
    if (file->is_held)
        close(file->fd);
    *file = (HeldFile){0};
}

void held_file_remove(HeldFile *file)
{
    if (file->is_held)
        unlink(file->path);
    held_file_release(file);
}

bool held_file_is_held(const char *path)
{
    enum { MAX_ATTEMPTS = 2 };
    bool is_held = false;

    /* Its holder may replace the file, and let go of the old one, just after it is opened. */
    for (int attempt = 0; attempt < MAX_ATTEMPTS && !is_held; attempt++) {
        const int fd = open(path, O_RDONLY | O_NONBLOCK | O_CLOEXEC);

        if (fd < 0)
            return false;
        is_held = flock(fd, LOCK_SH | LOCK_NB) != 0;
        close(fd);
    }
    return is_held;
}
