/* Finds the data files of a copy of Wolfenstein 3D, in any letter case. */
#ifndef DIMHALL_LEVEL_WOLF_WOLF_FILES_H
#define DIMHALL_LEVEL_WOLF_WOLF_FILES_H

#include "base/file.h"

typedef struct {
    char head[PATH_CAPACITY];
    char maps[PATH_CAPACITY];
    char vswap[PATH_CAPACITY]; /* empty if there is none */
    bool is_carmacked;         /* false for MAPTEMP */
} WolfFiles;

/* True for a file with one of the game's suffixes, and for a directory that has such a file. */
bool wolf_files_are_at(const char *path);

/* Those with the same suffix as the file; in a directory, those of the fullest edition. */
bool wolf_files_find(WolfFiles *files, const char *path, Error *error);

#endif
