/* Reads a maze: a bare grid with no header, as other programs and people write them. */
#ifndef DIMHALL_FORMATS_MAZE_MAZE_READER_H
#define DIMHALL_FORMATS_MAZE_MAZE_READER_H

#include "formats/level_format.h"

/*
 * A LevelReader, for any text or a PNG picture. It finds the cells, then what their marks mean,
 * then the start and the exit. A likely guess gets a warning, and a doubtful one is a fault.
 */
bool maze_read(Level *level, const LevelFile *file, ReadOptions options, Error *error);

#endif
