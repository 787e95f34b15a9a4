/*
 * Limits how many hosted games run at once. A game holds a lock on one of the numbered files in
 * DIRECTORY/seats, so even kill -9 gives its seat up.
 */
#ifndef DIMHALL_APP_HOSTED_SEATS_H
#define DIMHALL_APP_HOSTED_SEATS_H

#include "base/error.h"

typedef enum { HOSTED_SEAT_TAKEN, HOSTED_SEATS_FULL, HOSTED_SEAT_FAILED } HostedSeatResult;

/* Makes whichever of the files are missing, so that taking a seat later needs no disk space. */
bool hosted_seats_create(const char *directory, int count, Error *error);

/* Undoes hosted_seats_create, however far it got. */
void hosted_seats_remove(const char *directory, int count);

/*
 * Takes the first free seat of `count`, until the process ends. It first makes missing files, as
 * far as it can. Only HOSTED_SEAT_FAILED sets the error.
 */
HostedSeatResult hosted_seats_take(const char *directory, int count, Error *error);

#endif
