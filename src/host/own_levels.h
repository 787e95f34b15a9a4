/*
 * The levels that a player makes from the title screen, which are known by name and never by path,
 * and the copies of them that are published on a host. One may be an episode, which is a directory
 * and is published as a pack.
 */
#ifndef DIMHALL_HOST_OWN_LEVELS_H
#define DIMHALL_HOST_OWN_LEVELS_H

#include "base/player_name.h"
#include "campaign/paths.h"

enum {
    OWN_LEVEL_NAME_CAPACITY = 25,
    MAX_LISTED_LEVELS = 54, /* as many as a menu has room for */
    MAX_HOSTED_OWN_LEVELS = 10,
    MAX_HOSTED_LEVEL_SIDE = 96,
    MAX_HOSTED_FLOORS = 5, /* of one episode */
};

#define OWN_LEVEL_NAME_ADVICE "A name needs a letter from A to Z, or a digit."

/* What a host can turn off. Each is off while its file is in the host's directory. */
typedef enum { HOST_EDITING, HOST_PUBLISHING, HOST_FEATURE_COUNT } HostFeature;

typedef struct {
    char name[OWN_LEVEL_NAME_CAPACITY];
    char key[KEY_ID_CAPACITY]; /* of a published level's author */
    PlayerName author;
    int64_t written; /* in a list: seconds since 1970 */
} LevelEntry;

/* The latest come first. */
typedef struct {
    LevelEntry levels[MAX_LISTED_LEVELS];
    int count;
} LevelList;

bool own_levels_feature_is_on(const Paths *paths, HostFeature feature);
bool own_levels_set_feature(const Paths *paths, HostFeature feature, bool is_on, Error *error);

/* False with no home, as for a guest, and on a host that has turned editing off. */
bool own_levels_are_allowed(const Paths *paths);

/* Makes a name of what was typed: letters in lower case, digits and dashes. It may be empty. */
void own_levels_make_name(const char *typed, char name[OWN_LEVEL_NAME_CAPACITY]);

/* Where an episode of this name is, or would be. */
FilePath own_levels_episode_path(const Paths *paths, const char *name);

/* That of the episode if there is one, and otherwise of a map. */
void own_levels_path(const Paths *paths, const char *name, char path[PATH_CAPACITY]);
void own_levels_list(LevelList *list, const Paths *paths);

/* Fails, in words for the player, if they may keep no more. */
bool own_levels_have_room(const Paths *paths, Error *error);

/* One of the player's own levels, as it is or would be published. */
LevelEntry own_levels_entry(const Paths *paths, const char *name);

void own_levels_published_path(const Paths *paths, const LevelEntry *level,
                               char path[PATH_CAPACITY]);

/* Reads a file's name as that of a published level. False if it is not one. */
bool own_levels_parse_published(const char *file, LevelEntry *level);

/* True if the level is published, the host allows that, and its author is not banned. */
bool own_levels_is_offered(const Paths *paths, const LevelEntry *level);

/* Those that are offered. */
void own_levels_list_published(LevelList *list, const Paths *paths);

/* Publishes a level as it was last saved. Fails if it has a fault, or its author is muted. */
bool own_levels_publish(const Paths *paths, const char *name, Error *error);

#endif
