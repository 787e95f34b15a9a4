/* Where the game's files are. */
#ifndef DIMHALL_APP_PATHS_H
#define DIMHALL_APP_PATHS_H

#include "base/file.h"
#include "level/level.h"

typedef struct {
    char maps[PATH_CAPACITY];
    char art[PATH_CAPACITY];
    char settings[PATH_CAPACITY]; /* empty if there is no home */
} Paths;

/* Prefers $DIMHALL_MAPS, then what lies by the program, then where `make install` put it. */
void paths_find(Paths *paths, const char *program);

/* `name` is a file, or the bare name of an installed level. As map_read otherwise. */
bool paths_read_level(const Paths *paths, const char *name, Level *level, Error *error);

#endif
