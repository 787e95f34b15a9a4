#include "term/clock.h"

#include <limits.h>
#include <time.h>

Micros clock_now(void)
{
    enum { NANOS_PER_MICRO = 1000 };
    struct timespec time;

    clock_gettime(CLOCK_MONOTONIC, &time);
    return time.tv_sec * SECOND + time.tv_nsec / NANOS_PER_MICRO;
}

int clock_timeout_until(Micros deadline)
{
    if (deadline == NEVER)
        return -1;

    const Micros left = micros_max(deadline - clock_now(), 0);
    return (int)micros_min((left + MILLISECONDS(1) - 1) / MILLISECONDS(1), INT_MAX);
}
