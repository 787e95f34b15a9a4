/* Reads a level of any format. Nothing above this knows which format it was. */
#ifndef DIMHALL_LEVEL_LEVEL_READER_H
#define DIMHALL_LEVEL_LEVEL_READER_H

#include "base/archive.h"
#include "base/file.h"
#include "level/level.h"
#include "level/warnings.h"

typedef struct {
    const char *stock_directory; /* of art */
    bool prove;                  /* that the keys and the exit can be reached */
    Warnings *warnings;          /* gets what does not stop play; or NULL */
    int floor;                   /* from 1, in a set of floors */
} ReadOptions;

enum { SET_MAX_FLOORS = 100 };

/* Floors that come in one set of data files, as Wolfenstein's do. */
typedef struct {
    char path[PATH_CAPACITY]; /* for level_read */
    int floor_count;
    bool is_empty[SET_MAX_FLOORS]; /* by floor, less one */
} FloorSet;

/* True for one of a set's files, and for a directory that has some. */
bool level_is_floor_set(const char *path);
bool level_open_floor_set(FloorSet *set, const char *path, Error *error);

/* On success the caller must level_free it; on failure it is zeroed. */
bool level_read(Level *level, const char *path, ReadOptions options, Error *error);

/* As level_save_read, finding the art and sound of the level that was once read from `path`. */
bool level_restore(Level *level, Archive *archive, const char *path, const char *stock_directory);

#endif
