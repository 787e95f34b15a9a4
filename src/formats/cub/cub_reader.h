/* Reads the scenes of cub3D, the 42 schools' exercise in ray casting. */
#ifndef DIMHALL_FORMATS_CUB_CUB_READER_H
#define DIMHALL_FORMATS_CUB_CUB_READER_H

#include "formats/level_format.h"

/* True if a file of text is named *.cub, or has most of a scene's wall textures. */
bool cub_detect(const LevelFile *file);

/*
 * A LevelReader. Any scene with a map and one start is played; each other breach of the
 * exercise's rules is a warning.
 */
bool cub_read(Level *level, const LevelFile *file, ReadOptions options, Error *error);

#endif
