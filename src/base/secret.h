/* Numbers that nobody can work out from the time or from any other. */
#ifndef DIMHALL_BASE_SECRET_H
#define DIMHALL_BASE_SECRET_H

#include "base/common.h"

/* It aborts if the system has no randomness to give. */
uint64_t secret_number(void);

#endif
