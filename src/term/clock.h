/* The monotonic clock and the processor-time clock. */
#ifndef DIMHALL_TERM_CLOCK_H
#define DIMHALL_TERM_CLOCK_H

#include "base/common.h"

/* Monotonic, from an arbitrary origin. Safe in a signal handler. */
Micros clock_now(void);

/*
 * A timeout for poll(), in milliseconds, that ends no earlier than `deadline`, which may be NEVER.
 * Safe in a signal handler.
 */
int clock_timeout_until(Micros deadline);

#endif
