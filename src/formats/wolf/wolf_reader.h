/* Reads the floors of Wolfenstein 3D or Spear of Destiny from its set of data files. */
#ifndef DIMHALL_FORMATS_WOLF_WOLF_READER_H
#define DIMHALL_FORMATS_WOLF_WOLF_READER_H

#include "base/archive.h"
#include "formats/level_format.h"

/*
 * A LevelReader for the floor `options.floor`. It opens its own files, so `file` needs only a path.
 * Without VSWAP it uses the stock art.
 */
bool wolf_read(Level *level, const LevelFile *file, ReadOptions options, Error *error);

/* As level_save_read, with the art and sounds of the data files at `source.level_path`. */
bool wolf_restore(Archive *archive, ArtSource source);

/* Lists the floors at `path`. Fails if a file is missing or damaged. */
bool wolf_open_floor_set(FloorSet *set, const char *path, Error *error);

#endif
