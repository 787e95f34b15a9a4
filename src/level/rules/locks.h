/* The kinds of lock on a door, and the keys that open them. */
#ifndef DIMHALL_LEVEL_RULES_LOCKS_H
#define DIMHALL_LEVEL_RULES_LOCKS_H

#include "base/common.h"

/* Saves store these numbers, so add only at the end. A shadow lock has no key: it is picked. */
typedef enum { LOCK_NONE, LOCK_GOLD, LOCK_SILVER, LOCK_SHADOW, LOCK_COUNT } LockKind;

/* Bit n stands for the key to LockKind n. */
typedef unsigned KeyRing;

/* As maps name them, in the order of LockKind, then NULL. */
extern const char *const lock_names[];

/* True for a door with no lock, or one whose key is on the ring. */
bool lock_opens_with(LockKind lock, KeyRing keys);

#endif
