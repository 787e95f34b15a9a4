/* Prints a failure on standard error, and gives the exit status that goes with it. */
#ifndef DIMHALL_APP_EXIT_STATUS_H
#define DIMHALL_APP_EXIT_STATUS_H

#include "base/error.h"

#include <stdio.h>
#include <stdlib.h>

static inline int exit_with_error(const Error *error)
{
    fprintf(stderr, "dimhall: %s\n", error->text);
    return EXIT_FAILURE;
}

/* For an error that begins with its file and line, which is where editors look for them. */
static inline int exit_with_file_error(const Error *error)
{
    fprintf(stderr, "%s\n", error->text);
    return EXIT_FAILURE;
}

#endif
