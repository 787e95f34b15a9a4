/* --admin: a host's commands, from the shell. */
#ifndef DIMHALL_HOST_HOST_ADMIN_H
#define DIMHALL_HOST_HOST_ADMIN_H

#include "campaign/paths.h"

typedef enum { ADMIN_DONE, ADMIN_FAILED, ADMIN_MISUSED } AdminResult;

/*
 * `words` are a command and its arguments. Only ADMIN_FAILED sets the error; ADMIN_MISUSED has
 * printed the usage.
 */
AdminResult host_admin_run(char *const words[], int word_count, const Paths *paths, Error *error);

#endif
