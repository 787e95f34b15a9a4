#include "campaign/save_slots.h"

#include "base/safe_file.h"
#include "term/signals.h"

#include <fcntl.h>
#include <poll.h>
#include <sys/stat.h>
#include <unistd.h>

void slots_path(const Paths *paths, int slot, char path[PATH_CAPACITY])
{
    path[0] = '\0';
    if (paths->state[0] != '\0')
        path_format(path, "%s/%s-%d", paths->state, slot < MANUAL_SLOTS ? "save" : "autosave",
                    slot % MANUAL_SLOTS + 1);
}

void slots_survey(Shelf *shelf, const Paths *paths)
{
    *shelf = (Shelf){0};
    for (int i = 0; i < SLOT_COUNT; i++) {
        Slot *slot = &shelf->slots[i];
        char path[PATH_CAPACITY];
        struct stat status;

        slots_path(paths, i, path);
        slot->present = stat(path, &status) == 0;
        if (slot->present) {
            slot->written = status.st_mtim;
            slot->readable = save_peek(path, &slot->heading);
        }
    }
}

static bool is_older(const Slot *a, const Slot *b)
{
    if (a->written.tv_sec != b->written.tv_sec)
        return a->written.tv_sec < b->written.tv_sec;
    return a->written.tv_nsec < b->written.tv_nsec;
}

int slots_newest(const Shelf *shelf)
{
    int newest = NO_SLOT;

    for (int i = 0; i < SLOT_COUNT; i++) {
        if (shelf->slots[i].present &&
            (newest == NO_SLOT || !is_older(&shelf->slots[i], &shelf->slots[newest])))
            newest = i;
    }
    return newest;
}

bool slots_may_write(const Paths *paths, int slot, Error *error)
{
    char path[PATH_CAPACITY];

    slots_path(paths, slot, path);
    if (path[0] == '\0')
        return error_set(error, "there is nowhere to save: set HOME or XDG_STATE_HOME");
    if (!file_exists(path))
        return true;

    Run *run = save_read(paths, path, error);
    const bool sound = run != NULL;
    run_free(run);
    return sound;
}

/* Each slot is a byte of one file. */
static int open_leases(const Paths *paths)
{
    char path[PATH_CAPACITY];

    path_join(path, paths->state, "autosave.lock");
    safe_file_make_directories(path);
    return open(path, O_RDWR | O_CREAT | O_CLOEXEC, S_IRUSR | S_IWUSR);
}

static struct flock lease_of(int slot)
{
    return (struct flock){.l_type = F_WRLCK, .l_whence = SEEK_SET, .l_start = slot, .l_len = 1};
}

int slots_lease(const Paths *paths, int slot)
{
    struct flock lease = lease_of(slot);
    const int fd = open_leases(paths);

    if (fd < 0 || fcntl(fd, F_SETLK, &lease) == 0)
        return fd;
    close(fd);
    return -1;
}

/* 0 if no other process has it. */
static pid_t holder_of(const Paths *paths, int slot)
{
    struct flock lease = lease_of(slot);
    const int fd = open_leases(paths);
    const bool held = fd >= 0 && fcntl(fd, F_GETLK, &lease) == 0 && lease.l_type != F_UNLCK;

    if (fd >= 0)
        close(fd);
    return held && lease.l_pid > 0 ? lease.l_pid : 0;
}

bool slots_recall(const Paths *paths, int slot, Error *error)
{
    enum { ATTEMPTS = 300, PAUSE_MS = 10 };
    const pid_t holder = holder_of(paths, slot);

    if (holder == 0)
        return true;
    kill(holder, SIGNAL_HAND_OVER);
    for (int attempt = 0; attempt < ATTEMPTS; attempt++) {
        poll(NULL, 0, PAUSE_MS);
        if (holder_of(paths, slot) == 0)
            return true;
    }
    return error_set(error,
                     "that game is open in process %d, which does not answer; resume it there",
                     (int)holder);
}

/* Looking round a few mazes must not push out an evening in a campaign. */
static bool is_worth_less(const Slot *a, const Slot *b)
{
    const int worth_a = a->present + a->heading.has_many_floors;
    const int worth_b = b->present + b->heading.has_many_floors;

    return worth_a != worth_b ? worth_a < worth_b : is_older(a, b);
}

int slots_claim(const Paths *paths, Error *error)
{
    bool refused[SLOT_COUNT] = {false};
    Shelf shelf;

    slots_survey(&shelf, paths);
    error_set(error, "other games have all the automatic slots");
    for (int i = MANUAL_SLOTS; i < SLOT_COUNT; i++)
        refused[i] = holder_of(paths, i) != 0;
    for (;;) {
        int min = NO_SLOT;

        for (int i = MANUAL_SLOTS; i < SLOT_COUNT; i++) {
            if (!refused[i] &&
                (min == NO_SLOT || is_worth_less(&shelf.slots[i], &shelf.slots[min])))
                min = i;
        }
        if (min == NO_SLOT || slots_may_write(paths, min, error))
            return min;
        refused[min] = true;
    }
}
