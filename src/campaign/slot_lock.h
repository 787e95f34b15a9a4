/*
 * Says which process is saving to which slot. Each slot is a POSIX lock on one byte of a file, so
 * even kill -9 gives it up. Where that file cannot be locked at all, every slot counts as free.
 */
#ifndef DIMHALL_CAMPAIGN_SLOT_LOCK_H
#define DIMHALL_CAMPAIGN_SLOT_LOCK_H

#include "campaign/paths.h"

/* Closing any descriptor of the file drops every lock, so a process has one of these at a time. */
typedef struct {
    const Paths *paths; /* borrowed */
    int fd;             /* -1 until it is needed */
} SlotLocks;

void slot_locks_init(SlotLocks *locks, const Paths *paths);

/* Releases every slot. */
void slot_locks_free(SlotLocks *locks);

/* False if another process has the slot. Never waits. */
bool slot_lock_try(SlotLocks *locks, int slot);

void slot_lock_release(SlotLocks *locks, int slot);

/*
 * Locks the slot, first asking any game that has it to save and end: after a dropped connection
 * that game may live on for minutes, with the newest state. Fails after three seconds, as when that
 * game is suspended, and then the request is withdrawn.
 */
bool slot_lock_take_over(SlotLocks *locks, int slot, Error *error);

/* True while another process waits for the slot in slot_lock_take_over. */
bool slot_lock_is_wanted(SlotLocks *locks, int slot);

#endif
