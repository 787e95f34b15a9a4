#include "campaign/slot_lock.h"

#include "base/safe_file.h"
#include "term/signals.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <sys/stat.h>
#include <unistd.h>

/* A request for a slot is a shared lock on the byte that lies this far past the slot's own. */
enum { REQUEST_OFFSET = 100 };

void slot_locks_init(SlotLocks *locks, const Paths *paths)
{
    *locks = (SlotLocks){.paths = paths, .fd = -1};
}

void slot_locks_free(SlotLocks *locks)
{
    if (locks->fd >= 0)
        close(locks->fd);
    locks->fd = -1;
}

static int lock_file(SlotLocks *locks)
{
    char path[PATH_CAPACITY];

    if (locks->fd < 0 && locks->paths->state[0] != '\0') {
        path_join(path, locks->paths->state, "autosave.lock");
        safe_file_make_directories(path);
        locks->fd = open(path, O_RDWR | O_CREAT | O_CLOEXEC, S_IRUSR | S_IWUSR);
    }
    return locks->fd;
}

static struct flock byte_lock(short type, int byte)
{
    return (struct flock){.l_type = type, .l_whence = SEEK_SET, .l_start = byte, .l_len = 1};
}

/* False only if another process is in the way. */
static bool set_lock(SlotLocks *locks, short type, int byte)
{
    struct flock lock = byte_lock(type, byte);

    if (fcntl(lock_file(locks), F_SETLK, &lock) == 0)
        return true;
    return errno != EACCES && errno != EAGAIN;
}

/* The lock that another process has on a byte. Its type is F_UNLCK if there is none. */
static struct flock find_lock(SlotLocks *locks, int byte)
{
    struct flock lock = byte_lock(F_WRLCK, byte);

    if (fcntl(lock_file(locks), F_GETLK, &lock) != 0)
        lock.l_type = F_UNLCK;
    return lock;
}

bool slot_lock_try(SlotLocks *locks, int slot)
{
    return set_lock(locks, F_WRLCK, slot);
}

void slot_lock_release(SlotLocks *locks, int slot)
{
    set_lock(locks, F_UNLCK, slot);
}

bool slot_lock_take_over(SlotLocks *locks, int slot, Error *error)
{
    enum { MAX_ATTEMPTS = 60, PAUSE_MS = 50 };
    bool locked = slot_lock_try(locks, slot);
    pid_t holder = 0;

    set_lock(locks, F_RDLCK, REQUEST_OFFSET + slot);
    for (int attempt = 0; attempt < MAX_ATTEMPTS && !locked; attempt++) {
        /* Asked each time, since a game that is only just starting ignores the signal. */
        holder = find_lock(locks, slot).l_pid;
        if (holder > 0)
            kill(holder, SIGNAL_HAND_OVER);
        poll(NULL, 0, PAUSE_MS);
        locked = slot_lock_try(locks, slot);
    }
    set_lock(locks, F_UNLCK, REQUEST_OFFSET + slot);
    if (!locked)
        return error_set(error,
                         "that game is open in process %d, which does not answer; resume it there",
                         (int)holder);
    return true;
}

bool slot_lock_is_wanted(SlotLocks *locks, int slot)
{
    return find_lock(locks, REQUEST_OFFSET + slot).l_type != F_UNLCK;
}
