/*
 * The drafts that keep unsaved work safe, as dimhall-files(5) describes them. Each editor writes
 * one of its own and holds it locked, so it never sees or removes that of another which is still
 * open.
 */
#ifndef DIMHALL_EDITOR_FILES_DRAFTS_H
#define DIMHALL_EDITOR_FILES_DRAFTS_H

#include "base/held_file.h"
#include "campaign/paths.h"

enum { DRAFT_VERSION = 2, MAX_DRAFTS = 8 /* of one file */ };

/* Stands for the text that a draft was made from. It is never negative. */
typedef int64_t DraftBase;

/* The base of a draft of version 1, which does not say. No text has it. */
enum { DRAFT_BASE_UNKNOWN = 0 };

/* Those of one file. Starts zeroed, and then none can be kept. */
typedef struct {
    char prefix[PATH_CAPACITY];             /* of their paths; empty if there is no home */
    char version_1_paths[2][PATH_CAPACITY]; /* where version 1 may have kept its only one */
    HeldFile own;
} Drafts;

typedef struct {
    char path[PATH_CAPACITY];
    DraftBase base;
    int64_t written; /* in seconds since 1970 */
} DraftInfo;

/* The latest comes first. */
typedef struct {
    DraftInfo drafts[MAX_DRAFTS];
    int count;
} DraftList;

DraftBase draft_base_of(FileData text);

/* For `floor` of the file `opened`, which is to be saved as `saved_as`. `floor` is 0 for a map. */
void drafts_init(Drafts *drafts, const Paths *paths, const char *opened, int floor,
                 const char *saved_as);

/* Those that editors have left behind. */
void drafts_list(const Drafts *drafts, DraftList *list);

/* Makes a listed draft this editor's own, and fills in its map for the caller to free. */
bool drafts_take(Drafts *drafts, const DraftInfo *draft, FileData *map, Error *error);

/* Writes this editor's own. Fails if there is no room, or if the file has MAX_DRAFTS others. */
bool drafts_keep(Drafts *drafts, DraftBase base, FileData map);

/* Removes all that have been left behind. */
void drafts_remove_left(const Drafts *drafts);

#endif
