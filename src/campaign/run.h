/* One run through a campaign: where it has got to, and the game on that floor. */
#ifndef DIMHALL_CAMPAIGN_RUN_H
#define DIMHALL_CAMPAIGN_RUN_H

#include "campaign/paths.h"
#include "game/game.h"

/* It points into itself, so it lives on the heap. Both paths are "" in the game's own campaign. */
typedef struct {
    char source[PATH_CAPACITY]; /* absolute, as for campaign_open */
    char map[PATH_CAPACITY];    /* absolute; its art lies beside it */
    int floor, floor_count;
    int64_t id;    /* tells runs apart in the table of scores */
    int seat;      /* that this process plays; not saved */
    Error warning; /* the first about the level, or empty; not saved */
    Level level;
    Game game;
} Run;

/* Each returns NULL on failure. In the first, floor 0 is the first that there is. The second
 * carries the player's kit down to the next floor. */
Run *run_begin(const Paths *paths, const char *source, int floor, GameSetup setup, Error *error);
Run *run_begin_next_floor(const Paths *paths, const Run *from, Error *error);

/* Safe on NULL. */
void run_free(Run *run);

/* Begins the floor again, healed. With no life left it is a new run, from no score. */
void run_retry(Run *run);

/* Where the exit that was taken leads. LEADS_OUT after the last floor. */
int run_next_floor(const Run *run);

static inline bool run_is_on_last_floor(const Run *run)
{
    return run_next_floor(run) == LEADS_OUT;
}

static inline const Player *run_player(const Run *run)
{
    return &run->game.players[run->seat];
}

/* A number that no other process or moment gives: for a seed, or an id. */
int64_t run_unique_number(void);

#endif
