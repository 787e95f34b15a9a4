#include "app/slots.h"

#include <sys/stat.h>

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

    Quest *quest = save_read(paths, path, error);
    const bool sound = quest != NULL;
    quest_free(quest);
    return sound;
}

/* Looking round a few mazes must not push out an evening in the campaign. */
static bool is_worth_less(const Slot *a, const Slot *b)
{
    const int worth_a = a->present + a->heading.is_own_campaign;
    const int worth_b = b->present + b->heading.is_own_campaign;

    return worth_a != worth_b ? worth_a < worth_b : is_older(a, b);
}

int slots_claim(const Paths *paths, Error *error)
{
    bool refused[SLOT_COUNT] = {false};
    Shelf shelf;

    slots_survey(&shelf, paths);
    for (;;) {
        int least = NO_SLOT;

        for (int i = MANUAL_SLOTS; i < SLOT_COUNT; i++) {
            if (!refused[i] &&
                (least == NO_SLOT || is_worth_less(&shelf.slots[i], &shelf.slots[least])))
                least = i;
        }
        if (least == NO_SLOT || slots_may_write(paths, least, error))
            return least;
        refused[least] = true;
    }
}
