/* Where the game's files are. */
#ifndef DIMHALL_CAMPAIGN_PATHS_H
#define DIMHALL_CAMPAIGN_PATHS_H

#include "net/room_directory.h"

typedef struct {
    char maps[PATH_CAPACITY];     /* the directory of the game's own maps */
    char art[PATH_CAPACITY];      /* the directory of the stock art */
    char settings[PATH_CAPACITY]; /* the settings file; empty if there is no home */
    char state[PATH_CAPACITY];    /* the directory of saves; empty if there is no home */
    char scores[PATH_CAPACITY];   /* the high scores file; empty if there is no home */
    RoomDirectory room_directory; /* its path is empty if there is no home */
    char levels[PATH_CAPACITY];   /* a directory of further levels; empty except on a host */
} Paths;

/*
 * The maps are in $DIMHALL_MAPS, or else near the executable, or else where `make install` put
 * them. The player's files follow the XDG variables. `program` is argv[0].
 */
void paths_find(Paths *paths, const char *program);

/* The file of choices for each terminal, beside the settings file; empty if there is no home. */
void paths_terminals_file(const Paths *paths, char path[PATH_CAPACITY]);

#endif
