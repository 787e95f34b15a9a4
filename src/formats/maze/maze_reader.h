/* Reads a maze: a bare grid with no header, as other programs and people write them. */
#ifndef DIMHALL_FORMATS_MAZE_MAZE_READER_H
#define DIMHALL_FORMATS_MAZE_MAZE_READER_H

#include "formats/level_format.h"
#include "formats/maze/maze_grids.h"

/*
 * A LevelReader, for any text or a PNG picture. It finds every grid that the file might mean, and
 * every reading of their marks. It plays the one that makes sense, and otherwise fails and asks.
 */
bool maze_read(Level *level, const LevelFile *file, ReadOptions options, Error *error);

/* The same, for a format that has found its own grids. There is at least one. */
bool maze_read_grids(Level *level, const LevelFile *file, MazeGrids *grids, ReadOptions options,
                     Error *error);

#endif
