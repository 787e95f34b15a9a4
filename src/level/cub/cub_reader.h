/* The reader for the scenes of cub3D, the 42 schools' exercise in ray casting. */
#ifndef DIMHALL_LEVEL_CUB_CUB_READER_H
#define DIMHALL_LEVEL_CUB_CUB_READER_H

#include "level/level_reader.h"

/* By its suffix, or else by its elements. */
bool cub_is_scene(const char *path);

/*
 * Reads whatever has one start; every breach of the exercise's rules is a finding. Fills a zeroed
 * level. Whatever happens, the caller must level_free it.
 */
bool cub_read(Level *level, const char *path, ReadOptions options, Error *error);

#endif
