#include "campaign/save_slots.h"

#include "base/safe_file.h"
#include "base/string_append.h"
#include "campaign/recording/playback.h"
#include "term/signals.h"

#include <assert.h>
#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

/* Less play than this is a look at a level, and not a run in progress. */
enum { NEGLIGIBLE_TICKS = 10 * GAME_TICKS_PER_SECOND };

void save_slots_init(SaveSlots *slots, const Paths *paths)
{
    *slots = (SaveSlots){.paths = paths, .lock_fd = -1};
}

void save_slots_free(SaveSlots *slots)
{
    if (slots->lock_fd >= 0)
        close(slots->lock_fd);
    slots->lock_fd = -1;
}

bool save_slots_exist(const SaveSlots *slots)
{
    return slots->paths->state[0] != '\0';
}

FilePath save_slots_path(const SaveSlots *slots, int slot)
{
    assert(slot >= 0 && slot < SLOT_COUNT);
    if (!save_slots_exist(slots))
        return (FilePath){""};
    if (slot_is_automatic(slot))
        return path_of("%s/autosave-%d", slots->paths->state, slot - MANUAL_SLOT_COUNT + 1);
    return path_of("%s/save-%d", slots->paths->state, slot + 1);
}

static bool is_used(const SaveSlots *slots, int slot)
{
    return file_exists(save_slots_path(slots, slot).text);
}

/*
 * Each slot is a POSIX lock on one byte of a file, so even kill -9 gives it up. Where that file
 * cannot be locked at all, every slot counts as free. A request for a slot is a shared lock on the
 * byte that lies this far past the slot's own.
 */
enum { REQUEST_OFFSET = 100 };

static int lock_file(SaveSlots *slots)
{
    if (slots->lock_fd < 0 && save_slots_exist(slots)) {
        const FilePath path = path_of("%s/autosave.lock", slots->paths->state);

        safe_file_make_directories(path.text);
        slots->lock_fd = open(path.text, O_RDWR | O_CREAT | O_CLOEXEC, S_IRUSR | S_IWUSR);
    }
    return slots->lock_fd;
}

static struct flock byte_lock(short type, int byte)
{
    return (struct flock){.l_type = type, .l_whence = SEEK_SET, .l_start = byte, .l_len = 1};
}

/* False only if another process is in the way. */
static bool set_lock(SaveSlots *slots, short type, int byte)
{
    struct flock lock = byte_lock(type, byte);

    if (fcntl(lock_file(slots), F_SETLK, &lock) == 0)
        return true;
    return errno != EACCES && errno != EAGAIN;
}

/* The lock that another process has on a byte. Its type is F_UNLCK if there is none. */
static struct flock find_lock(SaveSlots *slots, int byte)
{
    struct flock lock = byte_lock(F_WRLCK, byte);

    if (fcntl(lock_file(slots), F_GETLK, &lock) != 0)
        lock.l_type = F_UNLCK;
    return lock;
}

bool save_slots_try_lock(SaveSlots *slots, int slot)
{
    return set_lock(slots, F_WRLCK, slot);
}

void save_slots_unlock(SaveSlots *slots, int slot)
{
    set_lock(slots, F_UNLCK, slot);
}

/*
 * Locks an automatic slot, first asking any game that has it to save and end: after a dropped
 * connection that game may live on for minutes, with the newest state. Fails after three seconds,
 * as when that game is suspended, and then the request is withdrawn.
 */
static bool take_over(SaveSlots *slots, int slot, Error *error)
{
    enum { MAX_ATTEMPTS = 60, PAUSE_MS = 50 };

    if (!slot_is_automatic(slot))
        return true;

    bool locked = save_slots_try_lock(slots, slot);
    pid_t holder = 0;

    set_lock(slots, F_RDLCK, REQUEST_OFFSET + slot);
    for (int attempt = 0; attempt < MAX_ATTEMPTS && !locked; attempt++) {
        /* Asked each time, since a game that is only just starting ignores the signal. */
        holder = find_lock(slots, slot).l_pid;
        if (holder > 0)
            kill(holder, SIGNAL_HAND_OVER);
        poll(NULL, 0, PAUSE_MS);
        locked = save_slots_try_lock(slots, slot);
    }
    set_lock(slots, F_UNLCK, REQUEST_OFFSET + slot);
    if (!locked)
        return error_set(error,
                         "that game is open in process %d, which does not answer; resume it there",
                         (int)holder);
    return true;
}

bool save_slots_is_wanted(SaveSlots *slots, int slot)
{
    return find_lock(slots, REQUEST_OFFSET + slot).l_type != F_UNLCK;
}

void save_slots_list(const SaveSlots *slots, SlotList *list)
{
    *list = (SlotList){0};
    for (int slot = 0; slot < SLOT_COUNT; slot++) {
        SlotInfo *info = &list->slots[slot];
        const FilePath path = save_slots_path(slots, slot);
        struct stat status;

        if (stat(path.text, &status) != 0)
            continue;
        info->is_used = true;
        info->written = status.st_mtim;
        info->has_heading = save_peek(path.text, &info->heading);
    }
}

static bool is_older(const SlotInfo *a, const SlotInfo *b)
{
    if (a->written.tv_sec != b->written.tv_sec)
        return a->written.tv_sec < b->written.tv_sec;
    return a->written.tv_nsec < b->written.tv_nsec;
}

bool save_slots_has_changed(const SaveSlots *slots, const SlotList *list, int slot)
{
    const SlotInfo *listed = &list->slots[slot];
    struct stat status;

    if (stat(save_slots_path(slots, slot).text, &status) != 0)
        return listed->is_used;
    return status.st_mtim.tv_sec != listed->written.tv_sec ||
           status.st_mtim.tv_nsec != listed->written.tv_nsec;
}

static int find_newest(const SlotList *list)
{
    int newest = NO_SLOT;

    for (int slot = 0; slot < SLOT_COUNT; slot++) {
        const SlotInfo *info = &list->slots[slot];

        if (info->is_used && (newest == NO_SLOT || !is_older(info, &list->slots[newest])))
            newest = slot;
    }
    return newest;
}

int slot_list_find_ranked_daily(const SlotList *list, int date)
{
    for (int slot = 0; slot < SLOT_COUNT; slot++) {
        const SaveHeading *heading = &list->slots[slot].heading;

        if (list->slots[slot].is_used && list->slots[slot].has_heading &&
            heading->kind == RUN_DAILY && heading->seed == date && heading->ranking == RANKED_WHOLE)
            return slot;
    }
    return NO_SLOT;
}

int slot_list_to_continue(const SlotList *list)
{
    const int newest = find_newest(list);

    if (newest == NO_SLOT || list->slots[newest].heading.kind != RUN_DAILY)
        return newest;

    const int ranked = slot_list_find_ranked_daily(list, list->slots[newest].heading.seed);
    return ranked != NO_SLOT ? ranked : newest;
}

/* The directory is left out, since the report is for a panel. */
static void add_to_report(SaveSlots *slots, const Error *error)
{
    const size_t directory_length = strlen(slots->paths->state);
    const char *text = error->text;

    if (strncmp(text, slots->paths->state, directory_length) == 0 && text[directory_length] == '/')
        text += directory_length + 1;
    string_append(slots->report, sizeof slots->report, "%s%s.", slots->report[0] != '\0' ? " " : "",
                  text);
}

/* NULL on failure. If the file was damaged, the slot is then empty and the error says so. */
static Run *read_or_set_aside(SaveSlots *slots, int slot, Error *error)
{
    const FilePath path = save_slots_path(slots, slot);
    Run *run = save_read(slots->paths, path.text, error);
    char aside[PATH_CAPACITY];
    Error ignored;
    if (run == NULL && error->kind == ERROR_DAMAGED &&
        safe_file_set_aside(path.text, aside, &ignored))
        error_set(error, "%s; it is kept as %s", error->text, path_base_name(aside));
    return run;
}

static Run *read_or_release(SaveSlots *slots, int slot, Error *error)
{
    Run *run = read_or_set_aside(slots, slot, error);

    if (run == NULL)
        save_slots_unlock(slots, slot);
    return run != NULL && run_has_one_life(run) ? playback_catch_up(slots->paths, run) : run;
}

Run *save_slots_load(SaveSlots *slots, int slot, Error *error)
{
    if (!take_over(slots, slot, error))
        return NULL;
    return read_or_release(slots, slot, error);
}

Run *save_slots_load_newest(SaveSlots *slots, int *slot, Error *error)
{
    SlotList list;

    save_slots_list(slots, &list);
    error_set(error, "there is no saved game to continue");
    while ((*slot = slot_list_to_continue(&list)) != NO_SLOT) {
        Error fault;

        if (!take_over(slots, *slot, error))
            return NULL;

        Run *run = read_or_release(slots, *slot, &fault);
        if (run != NULL)
            return run;
        add_to_report(slots, &fault);
        error_set(error, "there is no other saved game to continue");
        list.slots[*slot].is_used = false;
    }
    return NULL;
}

/* Reads a slot that is wanted for writing, or gives NULL. Damage is set aside and reported. */
static Run *read_old_save(SaveSlots *slots, int slot, Error *error)
{
    Run *run = read_or_set_aside(slots, slot, error);

    if (run == NULL && !is_used(slots, slot))
        add_to_report(slots, error);
    return run;
}

bool save_slots_write(SaveSlots *slots, int slot, const Run *run, Error *error)
{
    if (!save_slots_exist(slots))
        return error_set(error, "there is nowhere to save: set HOME or XDG_STATE_HOME");
    if (is_used(slots, slot)) {
        Run *old = read_old_save(slots, slot, error);

        if (old == NULL && is_used(slots, slot))
            return false;
        run_free(old);
    }
    return save_write(slots->paths, run, save_slots_path(slots, slot).text, error);
}

bool save_slots_delete(SaveSlots *slots, int slot, Error *error)
{
    const FilePath path = save_slots_path(slots, slot);

    if (!save_slots_try_lock(slots, slot))
        return error_set(error, "another game is saving there");
    const bool deleted = unlink(path.text) == 0 || errno == ENOENT;
    if (!deleted)
        error_set(error, "cannot delete %s: %s", path_base_name(path.text), strerror(errno));
    save_slots_unlock(slots, slot);
    return deleted;
}

/* True if next to nothing would be lost by putting `run` in the place of `old`. */
static bool is_expendable(const Run *old, const Run *run)
{
    if (old->id == run->id && old->floor == run->floor)
        return old->game.ticks < run->game.ticks + NEGLIGIBLE_TICKS;
    if (old->kind == RUN_DAILY && old->ranking == RANKED_WHOLE)
        return false;
    return old->floor == 1 && old->game.ticks < NEGLIGIBLE_TICKS &&
           run_player(old)->inventory.score == 0;
}

static bool can_give_way(SaveSlots *slots, int slot, const Run *run)
{
    Error ignored;
    Run *old = read_old_save(slots, slot, &ignored);
    const bool gives_way = old != NULL ? is_expendable(old, run) : !is_used(slots, slot);

    run_free(old);
    return gives_way;
}

/*
 * Locks a slot that can give way to `run`, or with NULL one that is empty. A slot is looked at only
 * once it is locked, so that two games cannot both find it free.
 */
static int claim(SaveSlots *slots, const Run *run)
{
    for (int slot = MANUAL_SLOT_COUNT; slot < SLOT_COUNT; slot++) {
        if (!save_slots_try_lock(slots, slot))
            continue;
        if (run != NULL ? can_give_way(slots, slot, run) : !is_used(slots, slot))
            return slot;
        save_slots_unlock(slots, slot);
    }
    return NO_SLOT;
}

int save_slots_claim_empty(SaveSlots *slots)
{
    return claim(slots, NULL);
}

int save_slots_claim(SaveSlots *slots, const Run *run)
{
    const int empty = claim(slots, NULL);

    return empty != NO_SLOT ? empty : claim(slots, run);
}
