/* Writes and reads a run as a saved game, in the format that dimhall-files(5) describes. */
#ifndef DIMHALL_CAMPAIGN_SAVE_FILE_H
#define DIMHALL_CAMPAIGN_SAVE_FILE_H

#include "campaign/run.h"

enum { SAVE_MAX_MIB = 64, SAVE_LABEL_CAPACITY = LEVEL_NAME_CAPACITY + 16 };

/* What a menu shows of a save. */
typedef struct {
    char label[SAVE_LABEL_CAPACITY]; /* the level's name and the time on it; printable */
    bool has_many_floors;
    RunKind kind;
    int seed;
    char event[EVENT_NAME_CAPACITY];
    Ranking ranking;
    int64_t recording; /* its id, or 0 */
} SaveHeading;

/*
 * Fails, as well as on errors of the disk, on any run that save_read would refuse, such as a game
 * in a room. After a failure, whatever was at `path` is still there, whole.
 */
bool save_write(const Paths *paths, const Run *run, const char *path, Error *error);

/*
 * Returns a run for run_free, or NULL with an error of one of these kinds:
 *   ERROR_DAMAGED        empty, cut short, altered, not text, too large, or the state of a room
 *   ERROR_NEWER_VERSION  written in a later version of the format
 *   ERROR_OTHER          missing, not a regular file, unreadable, or in need of stock art that is
 *                        missing; nothing is known against its contents
 * Art that the save names, and whose file has gone, is no failure: a plain colour stands in.
 */
Run *save_read(const Paths *paths, const char *path, Error *error);

/*
 * The text of a save, of a game in any mode, for a room's clients. The caller frees the bytes.
 * If the run could not be read back, the text ends at the fault.
 */
FileData save_to_memory(const Run *run);

/* The same in `version` of the format, and with no path in it, for a recording. */
FileData save_for_sharing(const Paths *paths, const Run *run, int version);

/*
 * Reads what either of those made, in any mode, and frees the bytes of `data`. Returns a run for
 * run_free, or NULL on failure. `name` stands for a path in messages.
 */
Run *save_from_memory(const Paths *paths, FileData data, const char *name, Error *error);

/* Parses only the heading, so it can succeed on a file that save_read refuses. */
bool save_peek(const char *path, SaveHeading *heading);

#endif
