/*
 * The ways that a grid is written in a file. Each function returns false, adding nothing, if the
 * file is not written its way. Otherwise it adds the cells to the empty grid, or else a fault.
 */
#ifndef DIMHALL_FORMATS_MAZE_NOTATION_NOTATIONS_H
#define DIMHALL_FORMATS_MAZE_NOTATION_NOTATIONS_H

#include "formats/level_format.h"
#include "formats/maze/maze_grid.h"

typedef bool (*Notation)(MazeGrid *grid, const LevelFile *file);

/* A PNG picture. Its marks are the names of colours. The only one that needs no text. */
bool notation_picture_read(MazeGrid *grid, const LevelFile *file);

/* A layer of a map from the Tiled editor, in XML. */
bool notation_tiled_read(MazeGrid *grid, const LevelFile *file);

/* A grid under the header of a known format, which says what its marks are. */
bool notation_headed_read(MazeGrid *grid, const LevelFile *file);

/* An array or a run of strings, in JSON or source code. */
bool notation_array_read(MazeGrid *grid, const LevelFile *file);

/* Values with commas, semicolons, tabs or bars between them. */
bool notation_separated_read(MazeGrid *grid, const LevelFile *file);

/* Lines of text among titles and notes. It takes any text, and may add no cell. */
bool notation_text_read(MazeGrid *grid, const LevelFile *file);

#endif
