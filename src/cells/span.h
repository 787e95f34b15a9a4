/* A range of pixels along one axis. */
#ifndef DIMHALL_CELLS_SPAN_H
#define DIMHALL_CELLS_SPAN_H

#include <math.h>

#include "base/common.h"

/* Pixels from `first` up to but excluding `end`. */
typedef struct {
    int first, end;
} Span;

/* The first pixel whose centre is at or after `edge`, clamped to between 0 and `limit`. */
static inline int span_first_pixel_from(float edge, int limit)
{
    /* This runs for every edge in a view, and ceilf, fminf and fmaxf would each be a call. */
    const float centre = edge - 0.5F;

    if (!(centre > 0 && centre < (float)limit))
        return centre > 0 ? limit : 0;
    return (int)centre + (centre > (float)(int)centre);
}

/* The pixels whose centres lie between `from` and `to`, clipped to 0 and `limit`. */
static inline Span span_between(float from, float to, int limit)
{
    return (Span){span_first_pixel_from(from, limit), span_first_pixel_from(to, limit)};
}

/* The part of `span` that lies in `other`. If there is none, it is empty and still within `span`.
 */
static inline Span span_overlap(Span span, Span other)
{
    const int first = int_clamp(other.first, span.first, span.end);

    return (Span){first, int_clamp(other.end, first, span.end)};
}

#endif
