/* The only place that asks what time it is. */
#ifndef DIMHALL_TERM_CLOCK_H
#define DIMHALL_TERM_CLOCK_H

#include "base/common.h"

/* Both are safe in a signal handler. */
Micros clock_now(void);

/* A timeout for poll() that ends no earlier than `deadline`, which may be NEVER. */
int clock_timeout_until(Micros deadline);

/* The processor time that this process has had. */
Micros clock_cpu(void);

#endif
