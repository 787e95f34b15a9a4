/* Reads a maze: a bare grid with no header, as other programs and people write them. */
#ifndef DIMHALL_LEVEL_MAZE_MAZE_READER_H
#define DIMHALL_LEVEL_MAZE_MAZE_READER_H

#include "level/level_format.h"

/* A LevelFormat's `detect`: true for any text. */
bool maze_detect(const LevelFile *file);

/* A LevelFormat's `read`. Every symbol has its meaning from the default legend of maps. */
bool maze_read(Level *level, const LevelFile *file, ReadOptions options, Error *error);

#endif
