/* One direction of a slow link, between two real programs. */
#ifndef DIMHALL_TESTS_BENCH_SLOW_PIPE_H
#define DIMHALL_TESTS_BENCH_SLOW_PIPE_H

#include "base/common.h"

/*
 * Copies at `kbit` kilobits a second, which is above 0, and `delay` late. Like a router, it queues
 * what it cannot send yet. Returns when `from` has ended and all is delivered, or `to` has failed.
 */
void slow_pipe_copy(int from, int to, int kbit, Micros delay);

#endif
