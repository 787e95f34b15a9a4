/* The table of best scores, which any number of games may add to at once. */
#ifndef DIMHALL_CAMPAIGN_HIGH_SCORES_H
#define DIMHALL_CAMPAIGN_HIGH_SCORES_H

#include "base/player_name.h"
#include "campaign/run.h"

enum { HIGH_SCORES_VERSION = 1, HIGH_SCORES_MAX = 100 };

typedef struct {
    int64_t id; /* of the quest */
    int score, skill;
    bool won;
    int64_t when;                      /* seconds since 1970 */
    char player[PLAYER_NAME_CAPACITY]; /* both printable */
    char location[LEVEL_NAME_CAPACITY];
} HighScore;

/* Best first. */
typedef struct {
    HighScore entries[HIGH_SCORES_MAX];
    int count;
} HighScores;

/* A missing file is an empty table. */
bool high_scores_read(HighScores *scores, const Paths *paths, Error *error);

/* Adds a run, or raises its line. A file that cannot be read is left as it is. */
bool high_scores_record(const Run *run, const PlayerName *player, const Paths *paths, Error *error);

#endif
