/* The table of best scores, which any number of games may add to at once. */
#ifndef DIMHALL_CAMPAIGN_HIGH_SCORES_H
#define DIMHALL_CAMPAIGN_HIGH_SCORES_H

#include "base/player_name.h"
#include "campaign/run.h"

enum { HIGH_SCORES_VERSION = 2, HIGH_SCORES_MAX = 100 };

typedef struct {
    int64_t id; /* of the run */
    int score, skill;
    bool won; /* the last floor was finished */
    bool used_step_time;
    int64_t when;                         /* seconds since 1970 */
    char player[PLAYER_NAME_CAPACITY];    /* printable */
    char level_name[LEVEL_NAME_CAPACITY]; /* the name of the level reached; printable */
} HighScore;

/* Best first. */
typedef struct {
    HighScore entries[HIGH_SCORES_MAX];
    int count;
} HighScores;

/* A missing, empty or blank file is an empty table. After a failure the table is empty too. */
bool high_scores_read(HighScores *scores, const Paths *paths, Error *error);

/*
 * Adds a run to the file, or raises the entry that it has. Does nothing for a score of 0, or if
 * there is no home. When it returns false, the error's kind says what happened:
 *   ERROR_DAMAGED        The score WAS recorded. The file was damaged, so it has been set aside and
 *                        replaced by one with the entries that could be read. The text is a whole
 *                        sentence that tells the player so, and names no directory.
 *   ERROR_NEWER_VERSION  The score was not recorded, and the newer version's file is as it was.
 *   ERROR_OTHER          The score was not recorded, and the file is as it was.
 */
bool high_scores_record(const Run *run, const PlayerName *player, const Paths *paths, Error *error);

#endif
