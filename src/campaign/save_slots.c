#include "campaign/save_slots.h"

#include "base/safe_file.h"
#include "base/string_append.h"
#include "campaign/recording/recovery.h"

#include <assert.h>
#include <errno.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

/* Less play than this is a look at a level, and not a run in progress. */
enum { NEGLIGIBLE_TICKS = 10 * GAME_TICKS_PER_SECOND };

void save_slots_init(SaveSlots *slots, const Paths *paths)
{
    *slots = (SaveSlots){.paths = paths};
    slot_locks_init(&slots->locks, paths);
}

void save_slots_free(SaveSlots *slots)
{
    slot_locks_free(&slots->locks);
}

bool save_slots_exist(const SaveSlots *slots)
{
    return slots->paths->state[0] != '\0';
}

void save_slots_path(const SaveSlots *slots, int slot, char path[PATH_CAPACITY])
{
    assert(slot >= 0 && slot < SLOT_COUNT);
    if (!save_slots_exist(slots))
        path[0] = '\0';
    else if (slot_is_automatic(slot))
        path_format(path, "%s/autosave-%d", slots->paths->state, slot - MANUAL_SLOT_COUNT + 1);
    else
        path_format(path, "%s/save-%d", slots->paths->state, slot + 1);
}

static bool is_used(const SaveSlots *slots, int slot)
{
    char path[PATH_CAPACITY];

    save_slots_path(slots, slot, path);
    return file_exists(path);
}

void save_slots_list(const SaveSlots *slots, SlotList *list)
{
    *list = (SlotList){0};
    for (int slot = 0; slot < SLOT_COUNT; slot++) {
        SlotInfo *info = &list->slots[slot];
        char path[PATH_CAPACITY];
        struct stat status;

        save_slots_path(slots, slot, path);
        if (stat(path, &status) != 0)
            continue;
        info->is_used = true;
        info->written = status.st_mtim;
        info->has_heading = save_peek(path, &info->heading);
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
    char path[PATH_CAPACITY];
    struct stat status;

    save_slots_path(slots, slot, path);
    if (stat(path, &status) != 0)
        return listed->is_used;
    return status.st_mtim.tv_sec != listed->written.tv_sec ||
           status.st_mtim.tv_nsec != listed->written.tv_nsec;
}

int slot_list_newest(const SlotList *list)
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
    const int newest = slot_list_newest(list);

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

void save_slots_clear_report(SaveSlots *slots)
{
    slots->report[0] = '\0';
}

/* NULL on failure. If the file was damaged, the slot is then empty and the error says so. */
static Run *read_or_set_aside(SaveSlots *slots, int slot, Error *error)
{
    char path[PATH_CAPACITY];
    char aside[PATH_CAPACITY];
    Error ignored;

    save_slots_path(slots, slot, path);

    Run *run = save_read(slots->paths, path, error);
    if (run == NULL && error->kind == ERROR_DAMAGED && safe_file_set_aside(path, aside, &ignored))
        error_set(error, "%s; it is kept as %s", error->text, path_base_name(aside));
    return run;
}

static bool take_over(SaveSlots *slots, int slot, Error *error)
{
    if (!slot_is_automatic(slot))
        return true;
    return slot_lock_take_over(&slots->locks, slot, error);
}

static Run *read_or_release(SaveSlots *slots, int slot, Error *error)
{
    Run *run = read_or_set_aside(slots, slot, error);

    if (run == NULL)
        slot_lock_release(&slots->locks, slot);
    return run != NULL && run_is_descent(run) ? recovery_catch_up(slots->paths, run) : run;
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
    char path[PATH_CAPACITY];

    if (!save_slots_exist(slots))
        return error_set(error, "there is nowhere to save: set HOME or XDG_STATE_HOME");
    if (is_used(slots, slot)) {
        Run *old = read_old_save(slots, slot, error);

        if (old == NULL && is_used(slots, slot))
            return false;
        run_free(old);
    }
    save_slots_path(slots, slot, path);
    return save_write(slots->paths, run, path, error);
}

bool save_slots_delete(SaveSlots *slots, int slot, Error *error)
{
    char path[PATH_CAPACITY];

    if (!slot_lock_try(&slots->locks, slot))
        return error_set(error, "another game is saving there");
    save_slots_path(slots, slot, path);

    const bool deleted = unlink(path) == 0 || errno == ENOENT;
    if (!deleted)
        error_set(error, "cannot delete %s: %s", path_base_name(path), strerror(errno));
    slot_lock_release(&slots->locks, slot);
    return deleted;
}

/* A slot is looked at only once it is locked, so that two games cannot both find it free. */
int save_slots_claim_empty(SaveSlots *slots)
{
    for (int slot = MANUAL_SLOT_COUNT; slot < SLOT_COUNT; slot++) {
        if (!slot_lock_try(&slots->locks, slot))
            continue;
        if (!is_used(slots, slot))
            return slot;
        slot_lock_release(&slots->locks, slot);
    }
    return NO_SLOT;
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

int save_slots_claim(SaveSlots *slots, const Run *run)
{
    const int empty = save_slots_claim_empty(slots);

    if (empty != NO_SLOT)
        return empty;
    for (int slot = MANUAL_SLOT_COUNT; slot < SLOT_COUNT; slot++) {
        if (!slot_lock_try(&slots->locks, slot))
            continue;
        if (can_give_way(slots, slot, run))
            return slot;
        slot_lock_release(&slots->locks, slot);
    }
    return NO_SLOT;
}
