/* Which files of a directory are its floors, and in what order. */
#ifndef DIMHALL_FORMATS_EPISODE_FLOOR_LIST_H
#define DIMHALL_FORMATS_EPISODE_FLOOR_LIST_H

#include "base/vfs.h"
#include "formats/episode/episode.h"

/* What a directory's floors are, the likeliest first. A directory has only floors of one sort. */
typedef enum { FLOORS_MAPS, FLOORS_TEXT_MAZES, FLOORS_PICTURES, FLOORS_NONE } FloorSort;

typedef struct {
    char *file;
    int line;       /* of the episode that lists it, or EPISODE_NO_LINE */
    bool is_secret; /* only an exit that names it leads there */
} FloorEntry;

/* Starts zeroed, and owns everything. Floor 1 is at index 0. */
typedef struct {
    FloorEntry *entries;
    int count;
    FloorSort sort;
    NameList left_out; /* files that would be floors, but that the episode does not list */
} FloorList;

/*
 * The floors that the episode lists, or if it lists none, all that the directory has. Fails if it
 * cannot be read, or lacks one that is listed. Whatever happens, the caller must floor_list_free.
 */
bool floor_list_read(FloorList *list, const char *directory, const Episode *episode, Error *error);

void floor_list_free(FloorList *list);

/* The floor whose file has this name, in any letter case and with or without its suffix; or 0. */
int floor_list_find(const FloorList *list, const char *name);

/* The first after `floor` that is not secret, or LEADS_OUT. `floor` may be 0. */
int floor_list_next(const FloorList *list, int floor);

#endif
