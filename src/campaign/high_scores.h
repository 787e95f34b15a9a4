/* The table of best scores, which any number of games may add to at once. */
#ifndef DIMHALL_CAMPAIGN_HIGH_SCORES_H
#define DIMHALL_CAMPAIGN_HIGH_SCORES_H

#include "campaign/run.h"
#include "base/player_name.h"

enum { SCORES_VERSION = 1, SCORES_MOST = 100 };

typedef struct {
    int64_t id; /* of the quest */
    int score, skill;
    bool won;
    int64_t when;                      /* seconds since 1970 */
    char player[PLAYER_NAME_CAPACITY]; /* both printable */
    char place[LEVEL_NAME_CAPACITY];
} Standing;

/* Best first. */
typedef struct {
    Standing standings[SCORES_MOST];
    int count;
} Scores;

/* A missing file is an empty table. */
bool scores_read(Scores *scores, const Paths *paths, Error *error);

/* Adds a run, or raises its line. A file that cannot be read is left as it is. */
bool scores_record(const Quest *quest, const Name *player, const Paths *paths, Error *error);

#endif
