/*
 * Ranks the log of scores into boards. On a host a player has one place on a board, for their best
 * line. An account is one player, so there each run has a place.
 */
#ifndef DIMHALL_CAMPAIGN_SCORES_BOARDS_H
#define DIMHALL_CAMPAIGN_SCORES_BOARDS_H

#include "campaign/scores/score_log.h"

enum { BOARD_MAX_PLACES = 100 };

/* Boards are listed in this order. */
typedef enum {
    BOARD_KIND_CAMPAIGN, /* by points */
    BOARD_KIND_DESCENT,  /* by depth, then points */
    BOARD_KIND_LEVEL,    /* by points */
    BOARD_KIND_FLOOR,    /* by the time taken on one floor of the campaign */
    BOARD_KIND_DAILY,    /* as a descent; the latest day comes first */
    BOARD_KIND_EVENT,    /* as a descent or a level, whichever it is */
    BOARD_KIND_UNKNOWN,  /* by points */
    BOARD_KIND_COUNT,
} BoardKind;

/* What tells boards of one name apart. Runs are ranked together only if they had the same task. */
typedef struct {
    Fingerprint content;    /* or 0, for a descent and for lines that do not give it */
    int first_rules, rules; /* they differ for runs that went on across a change of the rules */
    int skill;              /* where it is time that ranks; else 0 */
    bool is_for_guests;     /* of a host's daily: nothing keeps a guest to one try */
} Division;

typedef struct {
    char name[BOARD_NAME_CAPACITY]; /* a level with several goes by the one asked for, or its latest
                                     */
    Division division;
    int64_t latest; /* when its last score was logged */
    bool is_asked_for, is_hosted;
    BoardKind kind;
    Score *scores; /* owned; best first */
    int count;
    int capacity;
    bool is_full; /* every place is taken */
} Board;

typedef struct {
    Board *boards; /* owned; none is empty */
    int count;
    BadLines bad_lines;
} Boards;

/* BOARD_KIND_COUNT if no board could have this name. Letter case does not matter in names. */
BoardKind board_kind_of(const char *name);

/* True for a daily and an event. */
bool board_limits_tries(const char *name);

/* True if the score is of a descent. */
bool board_kind_ranks_depth(BoardKind kind, const Score *score);

bool board_is_of_guest(const Board *board, const Score *score);

typedef struct {
    const char *name; /* of the boards that are wanted; NULL for all */
    int places;
    bool (*shows)(const Paths *paths, const Score *score); /* leaves some scores out, unless NULL */
    bool (*hides)(const Paths *paths,
                  const Board *board); /* leaves whole boards out, unless NULL */
} BoardQuery;

/*
 * Of boards with one name, the one that was played last comes first. Whether or not it succeeds,
 * the caller must boards_free them.
 */
bool boards_read(Boards *boards, const Paths *paths, BoardQuery query, Error *error);

void boards_free(Boards *boards);

/* The index of the board on which the score's run belongs as a whole, or -1. */
int boards_find(const Boards *boards, const Paths *paths, const Score *score);

/* A run's place on a board, from 1; or 0. */
int board_place_of(const Board *board, int64_t run_id);

#endif
