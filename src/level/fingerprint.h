/* A number that stands for what is played on a level, so that boards can tell levels apart. */
#ifndef DIMHALL_LEVEL_FINGERPRINT_H
#define DIMHALL_LEVEL_FINGERPRINT_H

#include "level/level.h"

/* Never 0, which stands for a level that is not known, and never negative. */
typedef int64_t Fingerprint;

/*
 * Names, text, art and decoration do not count, so mending a story or repainting a wall keeps the
 * board. Logs of scores hold these for good: whatever a level gains must count only where it is
 * used.
 */
Fingerprint fingerprint_of_level(const Level *level);

/* Of one thing played after another. `first` may be 0. */
Fingerprint fingerprint_join(Fingerprint first, Fingerprint second);

#endif
