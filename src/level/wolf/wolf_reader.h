/* The reader for the floors of Wolfenstein 3D. */
#ifndef DIMHALL_LEVEL_WOLF_WOLF_READER_H
#define DIMHALL_LEVEL_WOLF_WOLF_READER_H

#include "level/level_reader.h"
#include "level/wolf/gamemaps.h"

/* Fills a zeroed level. Whatever happens, the caller must level_free it. */
bool wolf_read(Level *level, const char *path, ReadOptions options, Error *error);

#endif
