/* The directory in which a host keeps the settings, saves and sanctions of one SSH key. */
#ifndef DIMHALL_HOST_HOST_HOME_H
#define DIMHALL_HOST_HOST_HOME_H

#include "campaign/paths.h"

enum {
    MAX_HOSTED_HOMES = 10000,
    MAX_GAMES_PER_HOME = 4, /* a home has this many seats of its own */
};

/*
 * Finds the home of the key's player under `directory`, which writes nothing, or else makes one. A
 * certificate is the key that it certifies. Fails, leaving
 * no part of a home behind, if the host has no room for another or cannot write it.
 */
bool host_home_open(char home[PATH_CAPACITY], const char *directory, const char *key, Error *error);

/* Changes a key's id to that of the player whom it has been joined to. False if there is none. */
bool host_home_find_player(const char *directory, char key[KEY_ID_CAPACITY]);

/* Joins a home to the player with the id `key`; or with NULL, parts it from whoever that was. */
bool host_home_point(const char *home, const char *key, Error *error);

/* Removes a home; or with `keeps_key`, all but its key, its sanctions and where it points. */
bool host_home_empty(const char *home, bool keeps_key, Error *error);

typedef struct {
    char key[KEY_ID_CAPACITY];
    int64_t made; /* seconds since 1970 */
} HomeInfo;

typedef struct {
    HomeInfo *homes; /* the oldest first; the caller frees them */
    int count;
} HomeList;

HomeList host_home_list(const char *directory);

/* Bans and mutes. Each is a file in the key's home, which is empty or gives the reason. */
typedef enum { SANCTION_BAN, SANCTION_MUTE, SANCTION_COUNT } Sanction;

/* False for an empty `home`, which is a guest's. */
bool host_sanction_is_on(const char *home, Sanction sanction);

bool host_sanction_set(const char *home, Sanction sanction, bool is_on, Error *error);

/* `reason` may be empty. */
bool host_sanction_impose(const char *home, Sanction sanction, const char *reason, Error *error);

/* Printable, and empty if none was given. */
FilePath host_sanction_reason(const char *home, Sanction sanction);

#endif
