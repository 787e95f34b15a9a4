/* What a LEVEL on the command line stands for: one level, or floors in order. */
#ifndef DIMHALL_CAMPAIGN_CAMPAIGN_H
#define DIMHALL_CAMPAIGN_CAMPAIGN_H

#include "campaign/paths.h"
#include "level/level_reader.h"

enum { CAMPAIGN_MAX_FLOORS = 999 };

typedef struct {
    char path[PATH_CAPACITY];
    struct dirent **maps; /* NULL if `path` is itself the level or the set; owned */
    FloorSet set;         /* with no floors unless it is one */
    int floor_count;
} Campaign;

/*
 * `name` is a map, a directory, the bare name of an installed map, or "" for all of those that are
 * installed. Either way, campaign_free it.
 */
bool campaign_open(Campaign *campaign, const Paths *paths, const char *name, Error *error);
void campaign_free(Campaign *campaign);

/* True for a gap in the numbers. */
bool campaign_skips(const Campaign *campaign, int floor);

/* Floors count from 1. Fails if there is no such floor. */
bool campaign_find_floor(const Campaign *campaign, int floor, char path[PATH_CAPACITY],
                         Error *error);

#endif
