/* A rectangle of tiles. */
#ifndef DIMHALL_EDITOR_DOCUMENT_TILE_RECT_H
#define DIMHALL_EDITOR_DOCUMENT_TILE_RECT_H

#include "base/fixed_point.h"

#include <stdlib.h>

typedef struct {
    int x, y, width, height;
} TileRect;

/* Both corners are in it. */
static inline TileRect tile_rect_between(TileCoord a, TileCoord b)
{
    return (TileRect){int_min(a.x, b.x), int_min(a.y, b.y), abs(a.x - b.x) + 1, abs(a.y - b.y) + 1};
}

static inline bool tile_rect_contains(TileRect rect, TileCoord coord)
{
    return coord.x >= rect.x && coord.y >= rect.y && coord.x < rect.x + rect.width &&
           coord.y < rect.y + rect.height;
}

static inline int tile_rect_area(TileRect rect)
{
    return rect.width * rect.height;
}

/* Its tiles in reading order, from 0 to below its area. */
static inline TileCoord tile_rect_coord(TileRect rect, int index)
{
    return (TileCoord){rect.x + index % rect.width, rect.y + index / rect.width};
}

#endif
