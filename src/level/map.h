/* The reader for our own text maps and for bare grids, as dimhall-map(5) describes them. */
#ifndef DIMHALL_LEVEL_MAP_H
#define DIMHALL_LEVEL_MAP_H

#include "base/error.h"
#include "level/level.h"

typedef struct {
    const char *stock_directory; /* of art */
    bool prove;                  /* refuse a level whose keys or exit cannot be reached */
} ReadOptions;

/* Reads a map and its art. On success the caller must level_free it; on failure it is zeroed. */
bool map_read(Level *level, const char *path, ReadOptions options, Error *error);

#endif
