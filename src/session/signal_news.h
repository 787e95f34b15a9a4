/* What a player is told when a signal acts. */
#ifndef DIMHALL_SESSION_SIGNAL_NEWS_H
#define DIMHALL_SESSION_SIGNAL_NEWS_H

#include "game/game.h"
#include "ui/hud_messages.h"

typedef struct {
    const char *name; /* static; of what has moved, in a word */
    bool is_in_sight;
    char text[HUD_MESSAGE_CAPACITY]; /* with the names of keys in braces */
} SignalNews;

/* `hearer` is the detail of a GAME_EVENT_SIGNAL. What is out of sight is given a direction. */
SignalNews signal_news_of(const Game *game, const Player *player, int hearer);

#endif
