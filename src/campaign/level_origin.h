/*
 * How a save or a recording says which file its level came from. A save must find the file again,
 * even after a directory has moved. A recording is made for sharing, so it gives only the file's
 * name; the account that made it keeps the path, to find the level's own art.
 */
#ifndef DIMHALL_CAMPAIGN_LEVEL_ORIGIN_H
#define DIMHALL_CAMPAIGN_LEVEL_ORIGIN_H

#include "campaign/run.h"

typedef enum {
    ORIGIN_WHOLE,     /* for a room, whose players may have other homes */
    ORIGIN_MOVABLE,   /* for a save, as paths_abbreviate has it */
    ORIGIN_ANONYMOUS, /* for a recording */
} OriginForm;

/* Changes the run's `source` and `map` to the form in which they are stored. */
void level_origin_store(Run *run, const Paths *paths, OriginForm form);

/* The inverse, for any form. It also finds a file in a host's directory that has since moved. */
void level_origin_restore(Run *run, const Paths *paths);

#endif
