/*
 * Brings a saved run up to where it really stopped. A game that is killed leaves a save up to a
 * minute old, but its recording goes on to the end, so a run with one life cannot be taken back
 * that way.
 */
#ifndef DIMHALL_CAMPAIGN_RECORDING_RECOVERY_H
#define DIMHALL_CAMPAIGN_RECORDING_RECOVERY_H

#include "campaign/run.h"

/*
 * Plays whatever the run's recording has past its mark, and moves the mark there. Takes over `run`,
 * and returns it or the run of a later floor.
 */
Run *recovery_catch_up(const Paths *paths, Run *run);

#endif
