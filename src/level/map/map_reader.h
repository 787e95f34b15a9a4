/* The reader for our own text maps and for bare grids, as dimhall-map(5) describes them. */
#ifndef DIMHALL_LEVEL_MAP_MAP_READER_H
#define DIMHALL_LEVEL_MAP_MAP_READER_H

#include "level/level_reader.h"

/* Fills a zeroed level. Whatever happens, the caller must level_free it. */
bool map_read(Level *level, const char *path, ReadOptions options, Error *error);

#endif
