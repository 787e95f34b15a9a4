/* Reads a level of any format, from a file or from memory. Callers never learn the format. */
#ifndef DIMHALL_FORMATS_LEVEL_READER_H
#define DIMHALL_FORMATS_LEVEL_READER_H

#include "base/archive.h"
#include "formats/level_format.h"

/* The limit on a level that is a single file. */
enum { LEVEL_FILE_MAX_MIB = 8 };

/* On success the caller must level_free the level; on failure it is zeroed. */
bool level_read(Level *level, const char *path, ReadOptions options, Error *error);

/*
 * Gives the level, warnings and errors that level_read would if the file `path` held these bytes.
 * That file need not exist and is not opened, but art is looked for beside it. The bytes need no
 * terminator, and are neither changed nor kept.
 *
 * Wolfenstein's data is a set of files, so this fails on any path that level_is_floor_set accepts.
 */
bool level_read_memory(Level *level, const void *bytes, size_t size, const char *path,
                       ReadOptions options, Error *error);

/* True if the file `path` with these bytes would be read as a map, however faulty. */
bool level_is_map(FileData data, const char *path);

/* True for a path that is named like a file of a set, and for a directory that holds a set. */
bool level_is_floor_set(const char *path);

/* Lists the floors at `path`. Fails if it is no set, or a file of it is missing or damaged. */
bool level_open_floor_set(FloorSet *set, const char *path, Error *error);

/*
 * Fills the source's zeroed level from a save, with the art and sounds of the level that was once
 * read from its path; art that has gone gets a fallback. The source has no supplier. Whatever
 * happens, the caller must level_free the level.
 */
bool level_restore(Archive *archive, ArtSource source);

#endif
