/* Reads the game's own maps: a header and a grid, as dimhall-map(5) describes them. */
#ifndef DIMHALL_LEVEL_MAP_MAP_READER_H
#define DIMHALL_LEVEL_MAP_MAP_READER_H

#include "level/level_format.h"
#include "level/map/map_rows.h"

/* A LevelFormat's `detect`: true for text with a header. */
bool map_detect(const LevelFile *file);

/* Adds the lines from index `first_line` on as rows. The caller frees them, even after a failure.
 */
bool map_read_rows(MapRows *rows, const TextFile *text, int first_line, Error *error);

/* A LevelFormat's `read`. */
bool map_read(Level *level, const LevelFile *file, ReadOptions options, Error *error);

#endif
