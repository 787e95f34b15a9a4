/*
 * The ways that a grid is written in a file. Each function offers what grids it finds, or a grid
 * with a fault. It returns true if the file is of a format that can be read in no other way.
 */
#ifndef DIMHALL_FORMATS_MAZE_NOTATION_NOTATIONS_H
#define DIMHALL_FORMATS_MAZE_NOTATION_NOTATIONS_H

#include "formats/level_format.h"
#include "formats/maze/maze_grids.h"

typedef bool (*Notation)(MazeGrids *grids, const LevelFile *file);

/* A PNG picture. Its marks are the names of colours. The only one that needs no text. */
bool notation_picture_read(MazeGrids *grids, const LevelFile *file);

/* A grid under the header of a known format, which says what its marks are. */
bool notation_headed_read(MazeGrids *grids, const LevelFile *file);

/* An array or a run of strings, in JSON or source code. */
bool notation_array_read(MazeGrids *grids, const LevelFile *file);

/* Values with commas, semicolons, tabs or bars between them. */
bool notation_separated_read(MazeGrids *grids, const LevelFile *file);

/* Lines of text among titles and notes. */
bool notation_text_read(MazeGrids *grids, const LevelFile *file);

#endif
