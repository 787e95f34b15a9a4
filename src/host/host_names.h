/*
 * Which key each name on a host belongs to. The file is only added to, and a name's last line says
 * whose it is. Names that differ only in the case of ASCII letters are the same, and nobody may
 * take one that looks like another's.
 */
#ifndef DIMHALL_HOST_HOST_NAMES_H
#define DIMHALL_HOST_HOST_NAMES_H

#include "base/player_name.h"
#include "campaign/paths.h"

enum { MAX_NAMES_PER_KEY = 10 };

/* No key can take this name, nor one that begins with it and a dash. */
#define GUEST_NAME "guest"

typedef enum { NAME_GRANTED, NAME_REFUSED, NAME_NOT_STORED } NameClaim;

FilePath host_names_path(const Paths *paths);

/*
 * Gives the key a name that is nobody's. An empty key, a guest's, may use such a name but does not
 * get it. Any result but NAME_GRANTED sets the error.
 */
NameClaim host_names_claim(const Paths *paths, const char *key, const PlayerName *name,
                           Error *error);

/* False if the name is no key's. */
bool host_names_find_key(const Paths *paths, const char *name, char key[KEY_ID_CAPACITY]);

/* True if the host has taken the name away. */
bool host_names_is_barred(const Paths *paths, const char *name);

/* The name that the key was given last. False if it has none, or has lost that one. */
bool host_names_find_latest(const Paths *paths, const char *key, PlayerName *name);

/* Gives the key `new_name`, and bars `old_name` to everyone. Fails if the new one is another's. */
bool host_names_replace(const Paths *paths, const char *key, const PlayerName *old_name,
                        const PlayerName *new_name, Error *error);

/*
 * Claims `name` for the visitor's key. If it is another's, it becomes one that the key has or can
 * have. A directory from before names had owners first gives each key its name, the oldest first.
 */
void host_names_settle(PlayerName *name, const Paths *paths);

/* Gives the keys of such a directory their names. Does nothing to any other. */
void host_names_migrate(const Paths *paths);

/* The name in the settings of a key's home, or else its default. */
PlayerName host_names_of_home(const char *home);

/* One that no other guest is likely to have had. */
PlayerName host_names_for_guest(void);

/* Replaces `name` with the one that the key's player has chosen since, if they have. */
void host_names_update(const Paths *paths, const char *key, PlayerName *name);

/* Gives the names of one key to another, which keeps the one that it goes by. */
bool host_names_hand_over(const Paths *paths, const char *from, const char *to, Error *error);

#endif
