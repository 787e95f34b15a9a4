/* Which options may go together. */
#ifndef DIMHALL_APP_OPTION_CONFLICTS_H
#define DIMHALL_APP_OPTION_CONFLICTS_H

#include "app/options.h"

/* Fails, naming the options, if some that were given cannot go together. */
bool option_conflicts_check(const Options *options, Error *error);

#endif
