/*
 * Who on this account or host is playing what, and who is watching them. Each process holds a small
 * file for either, which counts only while it lives.
 */
#ifndef DIMHALL_CAMPAIGN_PRESENCE_H
#define DIMHALL_CAMPAIGN_PRESENCE_H

#include "base/held_file.h"
#include "campaign/scores/score.h"

enum { MAX_PRESENCES = 1000 };

typedef enum { ACTIVITY_MENUS, ACTIVITY_PLAYING, ACTIVITY_WATCHING } Activity;

/* In the order of Activity, then NULL. */
extern const char *const activity_names[];

/* Its texts are printable. */
typedef struct {
    int pid;
    PlayerName player;
    char key[KEY_ID_CAPACITY];
    int64_t since; /* when the process began, in seconds since 1970 */
    Activity activity;

    /* The rest is of a game that is being played. */
    char game[BOARD_NAME_CAPACITY]; /* its board, or a room's mode */
    int floor;
    char level_name[LEVEL_NAME_CAPACITY];
    bool allows_watchers;
    int64_t recording;             /* of a solo game */
    char room[ROOM_NAME_CAPACITY]; /* empty in a solo game */
    int seat;
    char shared_rooms[PATH_CAPACITY]; /* as given to --rooms, but absolute; or empty */
} Presence;

/* Whoever has been there longest comes first. */
typedef struct {
    Presence *presences; /* owned */
    int count;
} PresenceList;

/* What one process tells the others. Starts zeroed. */
typedef struct {
    HeldFile file, watch_mark;
    Hash told; /* of what the file says */
    int watcher_count;
} OwnPresence;

/* Says what this process is doing, if that has changed. A failure only leaves it unlisted. */
void presence_publish(OwnPresence *own, const Paths *paths, const Presence *presence);

/* Takes this process off the list. */
void presence_withdraw(OwnPresence *own);

/* Counts this process as a watcher of process `pid`, or of none if that is 0. */
void presence_watch(OwnPresence *own, const Paths *paths, int pid);

int presence_count_watchers(const Paths *paths, int pid);

/* False if there is no such process. */
bool presence_read(Presence *presence, const Paths *paths, int pid);

/* The caller must presence_list_free it. */
PresenceList presence_list(const Paths *paths);

/* Only the games that other processes are playing. */
PresenceList presence_list_games(const Paths *paths);

void presence_list_free(PresenceList *list);

/* Removes the files of processes that died without leaving, and lists those processes. */
PresenceList presence_sweep(const Paths *paths);

#endif
