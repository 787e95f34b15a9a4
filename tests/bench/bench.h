/* The benchmark that `make bench` runs. Each part prints one table. */
#ifndef DIMHALL_TESTS_BENCH_BENCH_H
#define DIMHALL_TESTS_BENCH_BENCH_H

/* Time and bytes per frame, over a fixed tour of the first level. */
void bench_frames(void);

/* The same for each rung of the ladder. */
void bench_rungs(void);

/* The real program, turning on the spot behind simulated links. */
void bench_links(void);

#endif
