/*
 * Limits how many hosted games run at once. A game holds a lock on one of the numbered files in
 * DIRECTORY/seats, so even kill -9 gives its seat up.
 */
#ifndef DIMHALL_HOST_HOST_SEATS_H
#define DIMHALL_HOST_HOST_SEATS_H

#include "base/error.h"

typedef enum { HOST_SEAT_TAKEN, HOST_SEATS_FULL, HOST_SEAT_FAILED } HostSeatResult;

/* Makes whichever of the files are missing, so that taking a seat later needs no disk space. */
bool host_seats_create(const char *directory, int count, Error *error);

/*
 * Takes the first free seat of `count`, until the process ends. It first makes missing files, as
 * far as it can. Only HOST_SEAT_FAILED sets the error.
 */
HostSeatResult host_seats_take(const char *directory, int count, Error *error);

#endif
