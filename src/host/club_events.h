/* A host's events: each is a descent or a level that may be tried a few times while it is open. */
#ifndef DIMHALL_HOST_CLUB_EVENTS_H
#define DIMHALL_HOST_CLUB_EVENTS_H

#include "campaign/scores/score_log.h"

typedef struct {
    int version;
    char name[EVENT_NAME_CAPACITY];  /* as own_levels_make_name makes one */
    char level[LEVEL_NAME_CAPACITY]; /* a file in Paths.levels; empty for a descent */
    int seed;                        /* which nobody is shown */
    int64_t opens, closes;           /* seconds since 1970 */
    int tries;
} ClubEvent;

typedef enum { CLUB_EVENT_OPEN, CLUB_EVENT_TO_COME, CLUB_EVENT_CLOSED } ClubEventState;

/* In the order of ClubEventState. */
extern const char *const club_event_state_names[];

/* The open ones come first, then those to come, and then the closed, from the latest. */
typedef struct {
    ClubEvent *events; /* the caller frees them */
    int count;
} ClubEventList;

ClubEventList club_events_list(const Paths *paths);

/* False if there is no such event. */
bool club_events_find(const Paths *paths, const char *name, ClubEvent *event);

/* Gives a new event its seed, and keeps it. Fails if the name is taken, or the level has a fault.
 */
bool club_events_add(const Paths *paths, ClubEvent *event, Error *error);

/* Closes it now, if it would close later. */
bool club_events_close(const Paths *paths, ClubEvent *event, Error *error);

ClubEventState club_event_state(const ClubEvent *event);

/* As in "closes in 2 days". */
FilePath club_event_describe_time(const ClubEvent *event);

/* What is played and how it is won, in sentences. A level is not named until it opens. */
FilePath club_event_describe(const ClubEvent *event);

/* A new try, for run_free; or NULL. It does not ask whether the player may have one. */
Run *club_event_begin(const Paths *paths, const ClubEvent *event, Error *error);

#endif
