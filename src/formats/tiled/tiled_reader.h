/* Reads a map from the Tiled editor, by making a maze of the layer that has its walls. */
#ifndef DIMHALL_FORMATS_TILED_TILED_READER_H
#define DIMHALL_FORMATS_TILED_TILED_READER_H

#include "formats/level_format.h"

bool tiled_detect(const LevelFile *file);

/* A LevelReader, for a file that tiled_detect accepts. */
bool tiled_read(Level *level, const LevelFile *file, ReadOptions options, Error *error);

#endif
