/* Reads the table of best scores that is version 1 of the format of scores. */
#ifndef DIMHALL_CAMPAIGN_SCORES_OLD_SCORES_H
#define DIMHALL_CAMPAIGN_SCORES_OLD_SCORES_H

#include "campaign/scores/score.h"

/* Takes each score in turn. It is borrowed for the call. */
typedef struct {
    void (*take)(void *context, const Score *score);
    void *context;
} ScoreSink;

/*
 * Gives each entry as one of BOARD_UNKNOWN, since the table does not say what was played. A damaged
 * file gives those that can still be read. Fails only if the file exists and cannot be opened.
 */
bool old_scores_read(const char *path, ScoreSink sink, Error *error);

#endif
