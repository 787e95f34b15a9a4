/*
 * What is done once a second to keep up with other processes: saying what is being played, counting
 * watchers, following a watched player, noticing a silent room, and refreshing menus.
 */
#ifndef DIMHALL_SCREENS_UPKEEP_H
#define DIMHALL_SCREENS_UPKEEP_H

#include "screens/screen.h"

typedef struct {
    const ScreenContext *context; /* borrowed */
    int64_t since;                /* when the program began, in seconds since 1970 */
    Micros next_at;
    int run_serial;     /* of the run that was last published */
    int64_t names_size; /* of the host's file of names, when it was last read */
} Upkeep;

void upkeep_init(Upkeep *upkeep, const ScreenContext *context);

/* Takes this process off every list. */
void upkeep_free(Upkeep *upkeep);

/* Does whatever is due. It may change the session or the screens. */
void upkeep_run(Upkeep *upkeep, Micros now);

/* NEVER while there is nothing to keep up with. */
Micros upkeep_deadline(const Upkeep *upkeep);

#endif
