/* Finds the data files of a copy of Wolfenstein 3D or Spear of Destiny, in any letter case. */
#ifndef DIMHALL_FORMATS_WOLF_WOLF_FILES_H
#define DIMHALL_FORMATS_WOLF_WOLF_FILES_H

#include "base/file.h"
#include "formats/wolf/wolf_games.h"

typedef struct {
    char head[PATH_CAPACITY];  /* MAPHEAD */
    char maps[PATH_CAPACITY];  /* GAMEMAPS or MAPTEMP */
    char vswap[PATH_CAPACITY]; /* its own, or that of the game beside or above it; or empty */
    bool is_carmacked;         /* GAMEMAPS has Carmack compression; MAPTEMP does not */
    WolfGame game;             /* as far as the suffixes tell */
} WolfFiles;

/* True for a file with one of the games' suffixes or of a mod, and for a directory that has one. */
bool wolf_files_are_at(const char *path);

/*
 * Finds the files with the same suffix as `path`; or, in a directory, those of the edition with
 * most episodes. Fails if any but VSWAP is missing.
 */
bool wolf_files_find(WolfFiles *files, const char *path, Error *error);

#endif
