/* Goes through the floors of every LEVEL on the command line. */
#ifndef DIMHALL_APP_COMMANDS_EACH_FLOOR_H
#define DIMHALL_APP_COMMANDS_EACH_FLOOR_H

#include "app/options.h"
#include "campaign/campaign.h"

/* Returns false if the floor is faulty, having said why. */
typedef bool (*FloorVisitor)(void *context, const Campaign *campaign, int floor);

/*
 * Visits the floor that --floor names, or else each floor that a campaign does not skip. A level
 * that cannot be opened is reported on standard error. False if anything failed.
 */
bool each_floor_visit(const Options *options, const Paths *paths, FloorVisitor visit,
                      void *context);

#endif
