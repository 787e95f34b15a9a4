/* A quest in a file, in the format that dimhall-map(5) describes. */
#ifndef DIMHALL_CAMPAIGN_SAVE_FILE_H
#define DIMHALL_CAMPAIGN_SAVE_FILE_H

#include "campaign/run.h"

enum { SAVE_VERSION = 1, SAVE_MAX_MIB = 64, SAVE_LABEL_CAPACITY = LEVEL_NAME_CAPACITY + 16 };

typedef struct {
    char label[SAVE_LABEL_CAPACITY]; /* printable */
    bool has_many_floors;
} SaveHeading;

/* On failure, whatever was at `path` is still there, whole. */
bool save_write(const Run *run, const char *path, Error *error);

/* NULL on failure. */
Run *save_read(const Paths *paths, const char *path, Error *error);

/* The same for a room. The caller frees what the first returns, and the second takes it over. */
FileData save_to_memory(const Run *run);
Run *save_from_memory(const Paths *paths, FileData data, Error *error);

/* Reads only the beginning, so it does not notice damage further on. */
bool save_peek(const char *path, SaveHeading *heading);

#endif
