/* Reads the scenes of cub3D, the 42 schools' exercise in ray casting. */
#ifndef DIMHALL_FORMATS_CUB_CUB_READER_H
#define DIMHALL_FORMATS_CUB_CUB_READER_H

#include "formats/level_format.h"

/* A LevelFormat's `detect`: true for text named *.cub, or with most of a scene's wall textures. */
bool cub_detect(const LevelFile *file);

/*
 * A LevelFormat's `read`. Any scene with a map and one start is played; each other breach of the
 * exercise's rules is a warning.
 */
bool cub_read(Level *level, const LevelFile *file, ReadOptions options, Error *error);

/* A LevelFormat's `restore_art`. `path` must outlive the supplier. */
ArtSupplier cub_restore_art(Level *level, const char *path);

#endif
