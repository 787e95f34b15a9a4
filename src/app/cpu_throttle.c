#include "app/cpu_throttle.h"

#include <math.h>

enum { MIN_FPS = 36, EASY_FPS = 46, MIN_BYTES = 500, NO_LIMIT_BYTES = 1 << 20 };

static const Micros interval = MILLISECONDS(500);

void cpu_throttle_update(CpuThrottle *throttle, Workload total)
{
    static const double cut = 0.7;
    static const double slow_rise = 1.05;
    static const double quick_rise = 1.4;
    const Workload last = throttle->last;
    const Micros elapsed = total.now - last.now;

    if (elapsed < interval)
        return;
    throttle->last = total;

    const Micros busy = total.busy - last.busy;
    const int64_t frames = total.frames - last.frames;
    const int64_t fps = frames * SECOND / elapsed;
    const bool crowded = 3 * (total.cpu - last.cpu) < busy && 4 * busy > elapsed;

    if (crowded && frames > 0 && fps < MIN_FPS)
        throttle->max_bytes =
            fmax(cut * (double)(total.bytes - last.bytes) / (double)frames, MIN_BYTES);
    else if (!crowded || fps >= EASY_FPS)
        throttle->max_bytes *= crowded ? slow_rise : quick_rise;
    if (throttle->max_bytes > NO_LIMIT_BYTES)
        throttle->max_bytes = 0;
}

int cpu_throttle_limit(const CpuThrottle *throttle, int bytes)
{
    return throttle->max_bytes > 0 ? int_min(bytes, (int)throttle->max_bytes) : bytes;
}
