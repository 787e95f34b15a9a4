/* One run through a campaign: where it has got to, and the game on that floor. */
#ifndef DIMHALL_CAMPAIGN_RUN_H
#define DIMHALL_CAMPAIGN_RUN_H

#include "campaign/paths.h"
#include "game/game.h"
#include "generator/generator.h"
#include "generator/omens.h"
#include "level/fingerprint.h"

/* What the ending shows: which of a floor's first lamps were lit, on each of the first floors. */
enum { RUN_MAX_REMEMBERED_FLOORS = 8, RUN_MAX_REMEMBERED_LAMPS = 63 };

enum { RUN_MAX_EARLIER_LAMPS = 100000000, RUN_STORY_CAPACITY = 56, EVENT_NAME_CAPACITY = 25 };

/* Raise it with the first field that is added after files of this version have been kept. */
enum { SAVE_VERSION = 5 };

typedef enum {
    RUN_LEVELS,  /* floors that are read from files */
    RUN_DESCENT, /* floors that are generated from a seed, with one life */
    RUN_DAILY,   /* a descent whose seed is a Date */
    RUN_KIND_COUNT,
} RunKind;

/* Which boards a run may be on. */
typedef enum {
    RANKED_WHOLE,
    RANKED_FLOORS, /* it began past the first floor, so only its times count */
    RANKED_NOT,    /* it began away from the start, or is no first try at a daily on its day */
    RANKING_COUNT,
} Ranking;

/* The part of a recording that leads up to a state of a run. */
typedef struct {
    int64_t id;   /* 0 if the run is not recorded */
    int64_t size; /* in bytes */
} RecordingMark;

/* It points into itself, so it lives on the heap and is never moved. */
typedef struct {
    char source[PATH_CAPACITY]; /* for campaign_open: absolute, or "" for the game's own campaign */
    char map[PATH_CAPACITY];    /* this floor's file: absolute, or "" in the game's own campaign */
    char legend[LEGEND_CAPACITY]; /* that its mazes are read with, or "" */
    Fingerprint content; /* of all that it has been played on, which decides its board; or 0 */
    Fingerprint source_content; /* of the source, when that was last looked at; or 0 */
    int floor, floor_count;     /* floors count from 1 */
    int64_t id;                 /* tells runs apart in the log of scores */
    RunKind kind;
    int seed;                        /* of a descent or a daily */
    char event[EVENT_NAME_CAPACITY]; /* the host's event that it is a try at; or "" */
    Ranking ranking;
    RecordingMark recording;
    int first_rules;                  /* the number of the rule set that it began under */
    int hash_version;                 /* of the saves whose fields its recording's hashes cover */
    int earlier_ticks, earlier_lamps; /* before this try at this floor */
    bool used_step_time;              /* at any moment since the run began */
    int64_t lit_lamps[RUN_MAX_REMEMBERED_FLOORS]; /* on the floors before this; bit n is lamp n */
    char story[RUN_STORY_CAPACITY]; /* of the floors of a descent before this; see run_story.h */
    int seat;                       /* the one that this process plays; not saved */
    int save_version;               /* of the save that it was read from, or 0; not saved */
    struct {
        char text[ERROR_CAPACITY];
    } warning; /* the first about the level, or empty; not saved */
    Level level;
    Game game;
} Run;

/*
 * Begins on `floor` of the campaign that `source` names, as for campaign_open. Floor 0 means the
 * first that there is. A level that changes the rules says what the player begins with. Returns a
 * run for run_free, or NULL on failure.
 */
Run *run_begin(const Paths *paths, const char *source, int floor, GameSetup setup, Error *error);

/*
 * Begins a descent or a daily as run_begin does. A daily has the same skill for everyone, so it
 * ignores `skill`.
 */
Run *run_begin_descent(const Paths *paths, RunKind kind, int seed, int floor, int skill,
                       Error *error);

/* What the generator is asked, for a floor of a descent or a daily that plain stairs lead to. */
FloorRequest run_request_floor(RunKind kind, int seed, int floor);

/* NULL outside a descent, and on a floor that was made before there were omens. */
const Omen *run_omen(const Run *run);

/*
 * Goes on to the floor that the exit of `from` leads to, with the same id and inventory, under the
 * current rule set. Returns a new Run for run_free, or NULL on failure. `from` is left as it is.
 */
Run *run_begin_next_floor(const Paths *paths, const Run *from, Error *error);

/* `paths` with the run's own legend, for reading its source again. It borrows that from the run. */
Paths run_paths(const Run *run, const Paths *paths);

/*
 * Looks at the source, and sets `content`. If the source has changed in the middle of a run, its
 * content becomes that of the old and the new together. A run of 0.2.0 on several floors has none.
 */
void run_update_content(Run *run, const Paths *paths, bool is_new_run);

/* True if the game of `next` is what run_begin_next_floor makes of `from`, on that level and
 * under those rules. */
bool run_follows(const Run *next, const Run *from);

/* The hash of its game that its recording holds. */
Hash run_hash(const Run *run);

/* True if a lamp was burning when the run left that floor, or burns now on this one. */
bool run_has_lit_lamp(const Run *run, int floor, int lamp);

/* Safe on NULL. */
void run_free(Run *run);

/*
 * Plays on from the last great lamp, or else begins the floor again, healed. With no life left it
 * is a new run, from no score. It is not for a run with one life.
 */
void run_retry(Run *run);

/* The floor that the exit taken leads to, or LEADS_OUT after the last. */
int run_next_floor(const Run *run);

static inline bool run_is_on_last_floor(const Run *run)
{
    return run_next_floor(run) == LEADS_OUT;
}

/* True for a daily too. */
static inline bool run_is_descent(const Run *run)
{
    return run->kind != RUN_LEVELS;
}

static inline bool run_is_in_event(const Run *run)
{
    return run->event[0] != '\0';
}

/* Such a run is never taken back: it has no second life and no manual save. */
static inline bool run_has_one_life(const Run *run)
{
    return run_is_descent(run) || run_is_in_event(run);
}

/* Makes a run that has just begun a try at an event. */
void run_enter_event(Run *run, const char *name);

/* True once the last floor has been won, or the only life lost. */
static inline bool run_is_over(const Run *run)
{
    if (run->game.phase == PHASE_WON)
        return run_is_on_last_floor(run);
    return run->game.phase == PHASE_LOST && run_has_one_life(run);
}

/* True in the game's own campaign. */
static inline bool run_is_in_keep(const Run *run)
{
    return run->kind == RUN_LEVELS && run->source[0] == '\0';
}

/* Since the run began, up to GAME_MAX_TICKS. */
int run_total_ticks(const Run *run);

static inline int run_total_lamps(const Run *run)
{
    return run->earlier_lamps + run->game.stats.lamps;
}

static inline const Player *run_player(const Run *run)
{
    return &run->game.players[run->seat];
}

/* A number for a seed or an id, made of the time and the process id. It is never negative. */
int64_t run_unique_number(void);

/* One that is short enough to pass on to a friend. */
int run_new_descent_seed(void);

#endif
