/* What every layer uses: the standard types, units of time, and minimum and maximum. */
#ifndef DIMHALL_BASE_COMMON_H
#define DIMHALL_BASE_COMMON_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#define COUNT_OF(array) ((int)(sizeof(array) / sizeof((array)[0])))

/* Has the compiler check a printf-style argument list. */
#define PRINTF_LIKE(format_at) __attribute__((format(printf, format_at, (format_at) + 1)))

/* A moment on a monotonic clock, or a duration, in microseconds. */
typedef int64_t Micros;

#define MILLISECONDS(count) ((Micros)1000 * (count))
#define SECOND MILLISECONDS(1000)
#define NEVER INT64_MAX

enum { SECONDS_PER_MINUTE = 60 };

static inline int int_min(int a, int b)
{
    return a < b ? a : b;
}

static inline int int_max(int a, int b)
{
    return a > b ? a : b;
}

static inline int int_clamp(int value, int low, int high)
{
    return int_max(low, int_min(value, high));
}

/* `a` if the condition holds, and else `b`, with no branch that the processor could mispredict. */
static inline int int_select(bool condition, int a, int b)
{
    return b ^ ((a ^ b) & -(int)condition);
}

/* Negative, zero or positive, as for qsort. */
static inline int int64_compare(int64_t a, int64_t b)
{
    return (a > b) - (a < b);
}

static inline Micros micros_min(Micros a, Micros b)
{
    return a < b ? a : b;
}

static inline Micros micros_max(Micros a, Micros b)
{
    return a > b ? a : b;
}

#endif
