/* Finds the data files of a copy of Wolfenstein 3D, in any letter case. */
#ifndef DIMHALL_FORMATS_WOLF_WOLF_FILES_H
#define DIMHALL_FORMATS_WOLF_WOLF_FILES_H

#include "base/file.h"

typedef struct {
    char head[PATH_CAPACITY];  /* MAPHEAD */
    char maps[PATH_CAPACITY];  /* GAMEMAPS or MAPTEMP */
    char vswap[PATH_CAPACITY]; /* empty if there is none */
    bool is_carmacked;         /* GAMEMAPS has Carmack compression; MAPTEMP does not */
} WolfFiles;

/* True for a file with one of the game's suffixes, and for a directory that has such a file. */
bool wolf_files_are_at(const char *path);

/*
 * Finds the files with the same suffix as `path`; or, in a directory, those of the edition with
 * most episodes. Fails if any but VSWAP is missing, and for Spear of Destiny.
 */
bool wolf_files_find(WolfFiles *files, const char *path, Error *error);

#endif
