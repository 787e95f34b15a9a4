/* A range of pixels along one axis. */
#ifndef DIMHALL_CELLS_SPAN_H
#define DIMHALL_CELLS_SPAN_H

#include <math.h>

/* Pixels from `first` up to but excluding `end`. */
typedef struct {
    int first, end;
} Span;

/* The first pixel whose centre is at or after `edge`, clamped to between 0 and `limit`. */
static inline int span_first_pixel_from(float edge, int limit)
{
    return (int)ceilf(fminf(fmaxf(edge - 0.5F, 0), (float)limit));
}

/* The pixels whose centres lie between `from` and `to`, clipped to 0 and `limit`. */
static inline Span span_between(float from, float to, int limit)
{
    return (Span){span_first_pixel_from(from, limit), span_first_pixel_from(to, limit)};
}

#endif
