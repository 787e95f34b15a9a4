/* Tells whether two names could be taken for each other. */
#ifndef DIMHALL_BASE_LOOKALIKES_H
#define DIMHALL_BASE_LOOKALIKES_H

#include "base/player_name.h"

/*
 * True if they differ only in letter case, accents, blanks, what cannot be seen, and characters
 * that look like the same Latin letter, as the Cyrillic А does like A and 1 like l.
 */
bool lookalikes_match(const char *name, const char *other);

#endif
