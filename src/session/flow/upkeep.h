/*
 * What is done once a second to keep up with other processes: saying what is being played, counting
 * watchers, following a watched player, noticing a silent room, and hearing from the host.
 */
#ifndef DIMHALL_SESSION_FLOW_UPKEEP_H
#define DIMHALL_SESSION_FLOW_UPKEEP_H

#include "session/flow/game_flow.h"

typedef struct {
    GameFlow *flow; /* borrowed */
    int64_t since;  /* when the program began, in seconds since 1970 */
    Micros next_at;
    int run_serial;     /* of the run that was last published */
    int64_t names_size; /* of the host's file of names, when it was last read */
    int64_t announced;  /* the id of the last announcement that the player need not be told */
} Upkeep;

void upkeep_init(Upkeep *upkeep, GameFlow *flow);

/* Takes this process off every list. */
void upkeep_free(Upkeep *upkeep);

/* Does whatever is due. It may change the session. True once in each second. */
bool upkeep_run(Upkeep *upkeep, Micros now);

/* NEVER while there is nothing to keep up with. */
Micros upkeep_deadline(const Upkeep *upkeep);

#endif
