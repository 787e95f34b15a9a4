/* Runs and measures many simulated terminals at once. */
#ifndef DIMHALL_TESTS_BENCH_TERMINAL_GROUP_H
#define DIMHALL_TESTS_BENCH_TERMINAL_GROUP_H

#include "support/terminal.h"

/* What one terminal's program does, averaged over some seconds. */
typedef struct {
    double fps, cpu_percent, bytes_per_second;
} Load;

void terminal_group_run(Terminal terminals[], int count, Micros duration);

/* Runs them for `seconds`, and fills in a load for each. */
void terminal_group_measure(Terminal terminals[], int count, int seconds, Load loads[]);

/* Ends each terminal, and frees the array. */
void terminal_group_free(Terminal terminals[], int count);

#endif
