#include "app/cpu_throttle.h"

#include <math.h>

enum {
    MIN_FPS = 36,         /* below this, a crowded machine has its budget cut */
    COMFORTABLE_FPS = 46, /* from this up, the budget rises even on a crowded machine */
    MIN_BUDGET_BYTES = 500,
    MAX_BUDGET_BYTES = 1 << 20, /* a budget that rises past this is dropped */
};

static const Micros update_interval = MILLISECONDS(500);

/* Factors by which one update changes the budget. */
static const double cut = 0.7;
static const double crowded_rise = 1.05;
static const double uncrowded_rise = 1.4;

/* True if we had work for over a quarter of the time, and a processor for under a third of that. */
static bool is_crowded(Micros elapsed, Micros busy, Micros cpu)
{
    return 4 * busy > elapsed && 3 * cpu < busy;
}

void cpu_throttle_update(CpuThrottle *throttle, Workload total)
{
    const Workload last = throttle->last;
    const Micros elapsed = total.now - last.now;

    if (elapsed < update_interval)
        return;
    throttle->last = total;

    const int64_t frames = total.frames - last.frames;
    const int64_t bytes = total.bytes - last.bytes;
    const int64_t fps = frames * SECOND / elapsed;

    if (!is_crowded(elapsed, total.busy - last.busy, total.cpu - last.cpu))
        throttle->max_frame_bytes *= uncrowded_rise;
    else if (fps >= COMFORTABLE_FPS)
        throttle->max_frame_bytes *= crowded_rise;
    else if (fps < MIN_FPS && frames > 0)
        throttle->max_frame_bytes = fmax(cut * (double)bytes / (double)frames, MIN_BUDGET_BYTES);
    if (throttle->max_frame_bytes > MAX_BUDGET_BYTES)
        throttle->max_frame_bytes = 0;
}

int cpu_throttle_limit(const CpuThrottle *throttle, int bytes)
{
    return throttle->max_frame_bytes > 0 ? int_min(bytes, (int)throttle->max_frame_bytes) : bytes;
}
