/* The benchmark that `make bench` runs. Each part prints one table. */
#ifndef DIMHALL_TESTS_BENCH_BENCH_H
#define DIMHALL_TESTS_BENCH_BENCH_H

#include "base/common.h"

#include <sys/types.h>

/* Sorts the times, of which there is at least one. */
Micros bench_percentile(Micros times[], int count, int percent);

double bench_cpu_seconds(pid_t process);

/* A line of the process's status, such as "VmHWM:". 0 where there is no /proc. */
double bench_mib(pid_t process, const char *label);

/* Time and bytes per frame, over a fixed tour of tests/maps/keep.map. */
void bench_frames(void);

/* The same for each rung of the ladder. */
void bench_rungs(void);

/* The real program, turning on the spot behind simulated links. */
void bench_links(void);

/* The same, while the bot fights the boss and his guard. */
void bench_fights(void);

/* The rules, with a crowd. */
void bench_ticks(void);

/* Many hosted games at once. This and the next keep their files in the working directory. */
void bench_crowd(void);

/* Eight in one room, for five minutes. */
void bench_party(void);

#endif
