/* Which file each save goes in. A file that cannot be read is never written over. */
#ifndef DIMHALL_CAMPAIGN_SAVE_SLOTS_H
#define DIMHALL_CAMPAIGN_SAVE_SLOTS_H

#include "campaign/save_file.h"

#include <time.h>

/* The player's own slots come first. Each run has an automatic one to itself. */
enum { MANUAL_SLOTS = 5, SLOT_COUNT = 2 * MANUAL_SLOTS, NO_SLOT = -1 };

typedef struct {
    bool present, readable;
    struct timespec written;
    SaveHeading heading;
} Slot;

typedef struct {
    Slot slots[SLOT_COUNT];
} Shelf;

/* Empty, which names no file, if there is no directory for state. */
void slots_path(const Paths *paths, int slot, char path[PATH_CAPACITY]);

void slots_survey(Shelf *shelf, const Paths *paths);

/* The one written last, readable or not; or NO_SLOT. */
int slots_newest(const Shelf *shelf);

/* Fails if the slot holds a file that is damaged, or from a newer version. */
bool slots_may_write(const Paths *paths, int slot, Error *error);

/*
 * Marks an automatic slot as this process's, until the descriptor is closed; -1 if it is another's.
 * It is a POSIX lock, so each of these three functions ends any lease that the process had.
 */
int slots_lease(const Paths *paths, int slot);

/*
 * After a dropped connection the old game may live on for minutes, with the newest state. This has
 * it save and end. It fails if that game does not, as when it is suspended.
 */
bool slots_recall(const Paths *paths, int slot, Error *error);

/* An automatic slot for a new run: a free one, else the least valuable. NO_SLOT on failure. */
int slots_claim(const Paths *paths, Error *error);

#endif
