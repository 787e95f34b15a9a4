/* Reads the game's own maps: a header and a grid, as dimhall-map(5) describes them. */
#ifndef DIMHALL_FORMATS_MAP_MAP_READER_H
#define DIMHALL_FORMATS_MAP_MAP_READER_H

#include "formats/level_format.h"

/* A LevelReader, for text with a header. */
bool map_read(Level *level, const LevelFile *file, ReadOptions options, Error *error);

#endif
