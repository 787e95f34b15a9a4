/* Reads the floors of Wolfenstein 3D from its set of data files. */
#ifndef DIMHALL_FORMATS_WOLF_WOLF_READER_H
#define DIMHALL_FORMATS_WOLF_WOLF_READER_H

#include "formats/level_format.h"

/* A LevelFormat's `detect`, which looks only at the path. */
bool wolf_detect(const LevelFile *file);

/* A LevelFormat's `read`, for the floor `options.floor`. Without VSWAP it uses the stock art. */
bool wolf_read(Level *level, const LevelFile *file, ReadOptions options, Error *error);

/* A LevelFormat's `restore_art`. The caller must art_supplier_free the supplier. */
ArtSupplier wolf_restore_art(Level *level, const char *path);

/* A LevelFormat's `open_floor_set`. */
bool wolf_open_floor_set(FloorSet *set, const char *path, Error *error);

#endif
