#include "app/cpu_throttle.h"

#include <math.h>

enum { LEAST_FPS = 36, EASY_FPS = 46, LEAST_BYTES = 500, NO_LIMIT_BYTES = 1 << 20 };

static const Micros interval = MILLISECONDS(500);

void strain_update(Strain *strain, Workload total)
{
    static const double cut = 0.7;
    static const double slow_rise = 1.05;
    static const double quick_rise = 1.4;
    const Workload last = strain->last;
    const Micros elapsed = total.now - last.now;

    if (elapsed < interval)
        return;
    strain->last = total;

    const Micros busy = total.busy - last.busy;
    const int64_t frames = total.frames - last.frames;
    const int64_t fps = frames * SECOND / elapsed;
    const bool crowded = 3 * (total.cpu - last.cpu) < busy && 4 * busy > elapsed;

    if (crowded && frames > 0 && fps < LEAST_FPS)
        strain->most_bytes =
            fmax(cut * (double)(total.bytes - last.bytes) / (double)frames, LEAST_BYTES);
    else if (!crowded || fps >= EASY_FPS)
        strain->most_bytes *= crowded ? slow_rise : quick_rise;
    if (strain->most_bytes > NO_LIMIT_BYTES)
        strain->most_bytes = 0;
}

int strain_limit(const Strain *strain, int bytes)
{
    return strain->most_bytes > 0 ? int_min(bytes, (int)strain->most_bytes) : bytes;
}
