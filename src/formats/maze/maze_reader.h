/* Reads a maze: a bare grid with no header, as other programs and people write them. */
#ifndef DIMHALL_FORMATS_MAZE_MAZE_READER_H
#define DIMHALL_FORMATS_MAZE_MAZE_READER_H

#include "formats/level_format.h"

/* A LevelFormat's `detect`: true for any text. */
bool maze_detect(const LevelFile *file);

/* A LevelFormat's `detect`: true for a PNG picture. */
bool maze_detect_picture(const LevelFile *file);

/*
 * A LevelFormat's `read`. It finds the cells, then what their marks mean, then the start and the
 * exit. What is likely but not sure gets a warning, and what is in doubt is a fault.
 */
bool maze_read(Level *level, const LevelFile *file, ReadOptions options, Error *error);

#endif
