/*
 * Lowers the byte budget of frames when the processor is short.
 *
 * On a crowded server the processor runs out before the link does. Simpler pictures take less of
 * both, so this narrows the budget of bytes until frames are on time. Pure, with time passed in.
 */
#ifndef DIMHALL_APP_CPU_THROTTLE_H
#define DIMHALL_APP_CPU_THROTTLE_H

#include "base/common.h"

/* Totals since the program began. */
typedef struct {
    Micros now;
    Micros busy; /* with work to do, whether or not it had a processor */
    Micros cpu;  /* on a processor */
    int64_t frames, bytes;
} Workload;

/* Starts zeroed. */
typedef struct {
    Workload last;          /* when the budget was last reviewed */
    double max_frame_bytes; /* for a frame; 0 for no limit */
} CpuThrottle;

/* Reviews the budget twice a second. Call it as often as is convenient. */
void cpu_throttle_update(CpuThrottle *throttle, Workload total);

/* `bytes`, or the throttle's budget for a frame if that is less. */
int cpu_throttle_limit(const CpuThrottle *throttle, int bytes);

#endif
