/* The directory in which a host keeps the settings, saves and sanctions of one SSH key. */
#ifndef DIMHALL_HOST_HOST_HOME_H
#define DIMHALL_HOST_HOST_HOME_H

#include "campaign/paths.h"

enum {
    MAX_HOSTED_HOMES = 10000,
    MAX_GAMES_PER_HOME = 4, /* a home has this many seats of its own */
};

/*
 * Finds the key's home under `directory`, which writes nothing, or else makes one. Fails, leaving
 * no part of a home behind, if the host has no room for another or cannot write it.
 */
bool host_home_open(char home[PATH_CAPACITY], const char *directory, const char *key, Error *error);

typedef struct {
    char key[KEY_ID_CAPACITY];
    int64_t made; /* seconds since 1970 */
} HomeInfo;

typedef struct {
    HomeInfo *homes; /* the oldest first; the caller frees them */
    int count;
} HomeList;

HomeList host_home_list(const char *directory);

/* Bans and mutes. Each is an empty file in the key's home. */
typedef enum { SANCTION_BAN, SANCTION_MUTE, SANCTION_COUNT } Sanction;

/* False for an empty `home`, which is a guest's. */
bool host_sanction_is_on(const char *home, Sanction sanction);

bool host_sanction_set(const char *home, Sanction sanction, bool is_on, Error *error);

#endif
