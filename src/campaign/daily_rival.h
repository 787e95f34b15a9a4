/* The bot's try at a daily, which is played a little at a time while a menu is shown. */
#ifndef DIMHALL_CAMPAIGN_DAILY_RIVAL_H
#define DIMHALL_CAMPAIGN_DAILY_RIVAL_H

#include "base/date.h"
#include "campaign/run.h"
#include "game/bot/bot.h"

enum { DAILY_RIVAL_MAX_DEPTH = 30 };

/* Starts zeroed. */
typedef struct {
    Date date;
    int depth; /* that it has come to so far; 0 if the floors cannot be read */
    Run *run;  /* owned; NULL once its try is over */
    Bot bot;
} DailyRival;

/* Begins a try, unless that of this day is in hand already. */
void daily_rival_choose_day(DailyRival *rival, const Paths *paths, Date date);

static inline bool daily_rival_is_playing(const DailyRival *rival)
{
    return rival->run != NULL;
}

/* Plays on for a few milliseconds. True if its depth has changed, or its try has ended. */
bool daily_rival_play(DailyRival *rival, const Paths *paths);

void daily_rival_free(DailyRival *rival);

#endif
