/* Ranks the log of scores into boards. A run has one place on a board, for its best line. */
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
    BOARD_KIND_COUNT,
} BoardKind;

typedef struct {
    char name[BOARD_NAME_CAPACITY];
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

/*
 * Reads the first `places` places of the board called `only`, or of every board if that is NULL.
 * Whether or not it succeeds, the caller must boards_free them.
 */
bool boards_read(Boards *boards, const Paths *paths, const char *only, int places, Error *error);

void boards_free(Boards *boards);

/* The index of a board, or -1. */
int boards_find(const Boards *boards, const char *name);

/* A run's place on a board, from 1; or 0. */
int board_place_of(const Board *board, int64_t run_id);

#endif
