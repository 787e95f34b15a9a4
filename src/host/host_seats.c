#include "host/host_seats.h"

#include "base/safe_file.h"

#include <errno.h>
#include <fcntl.h>
#include <string.h>
#include <unistd.h>

/* `number` counts from 1. */
static FilePath seat_path(const char *directory, int number)
{
    return path_of("%s/seats/%d.lock", directory, number);
}

/* Makes the file if it is missing. Returns a descriptor, or -1 with the error set. */
static int open_seat(const char *directory, int number, Error *error)
{
    enum { FILE_MODE = 0666 };
    const FilePath path = seat_path(directory, number);
    const int fd = open(path.text, O_RDWR | O_CREAT | O_CLOEXEC, FILE_MODE);
    if (fd < 0)
        error_set(error, "cannot write %s: %s", path.text, strerror(errno));
    return fd;
}

bool host_seats_create(const char *directory, int count, Error *error)
{
    safe_file_make_directories(seat_path(directory, 1).text);
    for (int number = 1; number <= count; number++) {
        const int fd = open_seat(directory, number, error);

        if (fd < 0)
            return false;
        close(fd);
    }
    return true;
}

HostSeatResult host_seats_take(const char *directory, int count, Error *error)
{
    Error ignored; /* the seats that exist may be enough */

    host_seats_create(directory, count, &ignored);
    for (int number = 1; number <= count; number++) {
        const int fd = open_seat(directory, number, error);

        if (fd < 0)
            return HOST_SEAT_FAILED;
        /* The descriptor stays open, since closing it would give the seat up. */
        if (safe_file_wait_for_lock(fd, 0) >= 0)
            return HOST_SEAT_TAKEN;
    }
    return HOST_SEATS_FULL;
}
