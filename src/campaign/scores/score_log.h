/*
 * The log of scores, which any number of games may add to at once. A table of version 1 is read
 * with it, and is moved into it when it is first written. With no shared directory the log is
 * empty.
 */
#ifndef DIMHALL_CAMPAIGN_SCORES_SCORE_LOG_H
#define DIMHALL_CAMPAIGN_SCORES_SCORE_LOG_H

#include "campaign/scores/score.h"

enum { SCORE_LOG_MAX_MIB = 1024, MAX_TRIES = 100 };

/* Takes each score in turn. It is borrowed for the call. */
typedef struct {
    void (*take)(void *context, const Score *score);
    void *context;
} ScoreSink;

/* The lines that are neither scores, blank, nor comments. */
typedef struct {
    int count;
    int first; /* its number, from 1 */
} BadLines;

FilePath score_log_path(const Paths *paths);

/* Gives each score, oldest first. One that names no run gets an id of its own, below zero. */
bool score_log_read(const Paths *paths, ScoreSink sink, BadLines *bad, Error *error);

/* What the log says that bears on a run. */
typedef struct {
    bool has_died;

    /* The runs that its player began before it on a board of the same name, up to MAX_TRIES. */
    int earlier_tries, ended_tries;
} RunHistory;

bool score_log_find_history(const Paths *paths, const Score *score, RunHistory *history,
                            Error *error);

/* What else leaves a score unranked. */
typedef struct {
    bool has_one_life; /* its run has died before */
    int max_tries;     /* with one life, its player has had so many before; 0 for no limit */
} ScoreLimits;

/* Adds the score, and leaves its `ranking` as it was logged. A failure leaves the log as it was. */
bool score_log_add(const Paths *paths, Score *score, ScoreLimits limits, Error *error);

typedef struct {
    bool (*edit)(const void *context, Score *score); /* true if it has changed the score */
    const void *context;
} ScoreEditor;

/* Rewrites the log, and counts the lines that it changed. All others stay as they are. */
bool score_log_edit(const Paths *paths, ScoreEditor editor, int *count, Error *error);

/* Unranks the lines that a run adds from now on. */
bool score_log_bar_run(const Paths *paths, int64_t id, Error *error);

/* Unranks a run's lines, and any that it adds later. Fails if it has none. */
bool score_log_remove_run(const Paths *paths, int64_t id, Error *error);

#endif
