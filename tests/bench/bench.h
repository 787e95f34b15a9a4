/* The benchmark that `make bench` runs. Each part prints one table. */
#ifndef DIMHALL_TESTS_BENCH_BENCH_H
#define DIMHALL_TESTS_BENCH_BENCH_H

#include "base/common.h"
#include "game/game.h"

#include <sys/types.h>

/* Sorts `times`, of which there is at least one. `percent` is below 100. */
Micros bench_percentile(Micros times[], int count, int percent);

/* The processor time that a process has used, or 0 if that cannot be read, as on macOS. */
double bench_cpu_seconds(pid_t process);

/* A size in MiB from the process's status, by a label such as "VmHWM:". 0 without /proc. */
double bench_mib(pid_t process, const char *label);

/* Time and bytes per frame, over a fixed tour of tests/maps/keep.map. */
void bench_frames(void);

/* Time and bytes per frame at each quality. */
void bench_quality(void);

/* The real program, turning on the spot behind simulated links. */
void bench_links(void);

/*
 * The real program beside an earlier release, turning on the same links. $DIMHALL_RELEASE names
 * the directory in which that was unpacked and built.
 */
void bench_release(void);

/* The real program on levels with heights, beside the same plans flat. */
void bench_heights(void);

/* The real program through ssh and sshd on slow links, turning in a lit room and in a fight. */
void bench_ssh(void);

/* The same turn in tmux and in GNU screen. $DIMHALL_NEW_TMUX may name a second tmux's directory. */
void bench_multiplexers(void);

/* The error of the frames that cross slow links, for this build and the release. */
void bench_picture(void);

/* Time per tick of the rules, with many enemies. */
void bench_ticks(void);
void bench_darkness(void);
void bench_bots(void);

/* Fills a level, which the caller frees, with a floor from 1 up. A failure ends the benchmark. */
typedef void (*FloorMaker)(Level *level, uint32_t seed, int floor);

/* Prints what becomes of the bot on each floor, over many seeds. */
void bench_bot_runs(const char *title, FloorMaker make_floor, int depths);

typedef struct {
    int depth; /* the last that was played */
    bool is_stuck;
} BotReach;

/* How far the bot gets in one run. */
BotReach bench_bot_reach(FloorMaker make_floor, uint32_t seed, GameSetup setup, int depths);

/* Prints what becomes of it on the eight floors of the campaign. */
void bench_keep(void);

/* Makes 10,000 of the descent's floors and proves them winnable; then the bot plays some runs. */
void bench_descent(void);

/* How deep the bot gets under each omen, and with each lens. */
void bench_omens(void);
void bench_lenses(void);

/* Many hosted games at once. They keep their files in the working directory. */
void bench_hosted(void);

/* One hosted player with no watchers, and with twenty. */
void bench_watchers(void);

/* Opening the boards of a log of 100,000 games. */
void bench_boards(void);

/* First frames, seeks and commands, for this build and the release. */
void bench_waits(void);

/* Edits to a level of the largest size. */
void bench_editor(void);

/* Eight players in one room, for five minutes. They keep their files in the working directory. */
void bench_room(void);

#endif
