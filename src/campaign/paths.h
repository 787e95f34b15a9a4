/* Where the game's files are. */
#ifndef DIMHALL_CAMPAIGN_PATHS_H
#define DIMHALL_CAMPAIGN_PATHS_H

#include "net/room_directory.h"

typedef struct {
    char maps[PATH_CAPACITY];
    char art[PATH_CAPACITY];
    char settings[PATH_CAPACITY]; /* these are empty if there is no home */
    char state[PATH_CAPACITY];    /* the directory of saves */
    char scores[PATH_CAPACITY];
    RoomDirectory room_directory;
    char levels[PATH_CAPACITY]; /* a directory of more, for the menus; only a host has one */
} Paths;

/* Prefers $DIMHALL_MAPS, then what lies by the program, then where `make install` put it. */
void paths_find(Paths *paths, const char *program);

#endif
