/*
 * The numbered files that saves go in. A damaged file is set aside under another name, one from a
 * newer version is never written over, and no run is replaced here unless the caller names its
 * slot.
 */
#ifndef DIMHALL_CAMPAIGN_SAVE_SLOTS_H
#define DIMHALL_CAMPAIGN_SAVE_SLOTS_H

#include "campaign/paths.h"
#include "campaign/save_file.h"

#include <time.h>

/* The manual slots come first. Each run being played has an automatic slot to itself. */
enum {
    MANUAL_SLOT_COUNT = 5,
    AUTO_SLOT_COUNT = 5,
    SLOT_COUNT = MANUAL_SLOT_COUNT + AUTO_SLOT_COUNT,
    NO_SLOT = -1,
    SAVE_REPORT_CAPACITY = 2048,
};

/* Closing any descriptor of the file of locks drops them all, so a process has one at a time. */
typedef struct {
    const Paths *paths;                /* borrowed */
    int lock_fd;                       /* -1 until it is needed */
    char report[SAVE_REPORT_CAPACITY]; /* of files set aside or skipped, until the player is told */
} SaveSlots;

typedef struct {
    bool is_used;
    bool has_heading; /* false if even the beginning of the file cannot be read */
    struct timespec written;
    SaveHeading heading;
} SlotInfo;

typedef struct {
    SlotInfo slots[SLOT_COUNT];
} SlotList;

static inline bool slot_is_automatic(int slot)
{
    return slot >= MANUAL_SLOT_COUNT;
}

void save_slots_init(SaveSlots *slots, const Paths *paths);
/* Unlocks every slot. */
void save_slots_free(SaveSlots *slots);

/* False if there is no directory to save in, as for a guest on a host. */
bool save_slots_exist(const SaveSlots *slots);

/* Empty, which names no file, unless save_slots_exist. */
FilePath save_slots_path(const SaveSlots *slots, int slot);

void save_slots_list(const SaveSlots *slots, SlotList *list);

/* True if the slot has been written or deleted since the list was made. */
bool save_slots_has_changed(const SaveSlots *slots, const SlotList *list, int slot);

/* The slot that holds the ranked try at that day's daily, or NO_SLOT. */
int slot_list_find_ranked_daily(const SlotList *list, int date);

/* The newest; but if that is practice at a daily whose ranked try is not over, that try's. */
int slot_list_to_continue(const SlotList *list);

/*
 * NULL on failure. An automatic slot is taken over, and on success stays locked. A run with one
 * life comes back as playback_catch_up leaves it.
 */
Run *save_slots_load(SaveSlots *slots, int slot, Error *error);

/*
 * Loads the newest save that can be read, as save_slots_load does. NULL on failure. Whether or not
 * it succeeds, each save that it tried and could not read is added to the report.
 */
Run *save_slots_load_newest(SaveSlots *slots, int *slot, Error *error);

/* Replaces whatever run the slot holds. The caller has locked an automatic slot. */
bool save_slots_write(SaveSlots *slots, int slot, const Run *run, Error *error);

/* Fails for an automatic slot that another game is using. It leaves the slot unlocked. */
bool save_slots_delete(SaveSlots *slots, int slot, Error *error);

/* Locks an automatic slot that has no file, and returns it; or NO_SLOT. */
int save_slots_claim_empty(SaveSlots *slots);

/*
 * Locks an automatic slot for `run`, and returns it; or NO_SLOT. It is an empty one, or else one
 * whose save is damaged or holds under ten seconds of play that `run` lacks. It reads whole saves.
 */
int save_slots_claim(SaveSlots *slots, const Run *run);

/* False if another process has the slot. Never waits. */
bool save_slots_try_lock(SaveSlots *slots, int slot);

void save_slots_unlock(SaveSlots *slots, int slot);

/* True while another process waits to take the slot over. */
bool save_slots_is_wanted(SaveSlots *slots, int slot);

#endif
