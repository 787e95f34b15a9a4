#include "level/rules/locks.h"

const char *const lock_names[] = {[LOCK_NONE] = "none",
                                  [LOCK_GOLD] = "gold",
                                  [LOCK_SILVER] = "silver",
                                  [LOCK_SHADOW] = "shadow",
                                  [LOCK_COUNT] = NULL};

bool lock_opens_with(LockKind lock, KeyRing keys)
{
    return lock == LOCK_NONE || (keys >> lock & 1) != 0;
}
