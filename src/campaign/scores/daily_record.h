/* How one player has done in the dailies. Only ranked tries count. */
#ifndef DIMHALL_CAMPAIGN_SCORES_DAILY_RECORD_H
#define DIMHALL_CAMPAIGN_SCORES_DAILY_RECORD_H

#include "campaign/scores/score_log.h"

typedef struct {
    int streak; /* of days in a row, up to today or, while today is untried, to yesterday */
    int best_depth;
} DailyRecord;

/* Zeroed if the log cannot be read. */
DailyRecord daily_record_read(const Paths *paths, const PlayerName *player, Date today);

#endif
