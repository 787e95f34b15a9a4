/* One run through a campaign: where it has got to, and the game on that floor. */
#ifndef DIMHALL_CAMPAIGN_RUN_H
#define DIMHALL_CAMPAIGN_RUN_H

#include "campaign/paths.h"
#include "game/game.h"

/* What the ending shows: which of a floor's first lamps were lit, on each of the first floors. */
enum { RUN_MAX_REMEMBERED_FLOORS = 8, RUN_MAX_REMEMBERED_LAMPS = 63 };

/* It points into itself, so it lives on the heap and is never moved. */
typedef struct {
    char source[PATH_CAPACITY]; /* for campaign_open: absolute, or "" for the game's own campaign */
    char map[PATH_CAPACITY];    /* this floor's file: absolute, or "" in the game's own campaign */
    int floor, floor_count;     /* floors count from 1 */
    int64_t id;                 /* tells runs apart in the table of scores */
    bool used_step_time;        /* at any moment since the run began */
    int64_t lit_lamps[RUN_MAX_REMEMBERED_FLOORS]; /* on the floors before this; bit n is lamp n */
    int seat;                                     /* the one that this process plays; not saved */
    struct {
        char text[ERROR_CAPACITY];
    } warning; /* the first about the level, or empty; not saved */
    Level level;
    Game game;
} Run;

/*
 * Begins on `floor` of the campaign that `source` names, as for campaign_open. Floor 0 means the
 * first that there is. Returns a run for run_free, or NULL on failure.
 */
Run *run_begin(const Paths *paths, const char *source, int floor, GameSetup setup, Error *error);

/*
 * Goes on to the floor that the exit of `from` leads to, with the same id and inventory. Returns a
 * new Run for run_free, or NULL on failure. `from` is left as it is.
 */
Run *run_begin_next_floor(const Paths *paths, const Run *from, Error *error);

/* True if a lamp was burning when the run left that floor, or burns now on this one. */
bool run_has_lit_lamp(const Run *run, int floor, int lamp);

/* Safe on NULL. */
void run_free(Run *run);

/*
 * Plays on from the last great lamp, or else begins the floor again, healed. With no life left it
 * is a new run, from no score.
 */
void run_retry(Run *run);

/* The floor that the exit taken leads to, or LEADS_OUT after the last. */
int run_next_floor(const Run *run);

static inline bool run_is_on_last_floor(const Run *run)
{
    return run_next_floor(run) == LEADS_OUT;
}

static inline const Player *run_player(const Run *run)
{
    return &run->game.players[run->seat];
}

/* A number for a seed or an id, made of the time and the process id. It is never negative. */
int64_t run_unique_number(void);

#endif
