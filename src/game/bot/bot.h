/* Plays the game. It knows the whole level, but acts only by a player's commands, at key speed. */
#ifndef DIMHALL_GAME_BOT_BOT_H
#define DIMHALL_GAME_BOT_BOT_H

#include "game/bot/bot_goal.h"
#include "game/bot/route_follower.h"

typedef struct {
    RouteFollower follower;
    BotGoal goal;
    int *pulls;           /* owned; by mechanism, how often each has changed or been given up on */
    int fixture_ticks;    /* for which it has tried in vain to work a fixture */
    int replan_ticks;     /* until it chooses a goal again */
    bool is_fighting;     /* the route is for a fight, and not to the goal */
    bool cannot_close_in; /* on the opponent of that fight, so it fights only from where it is */
    int dodge;            /* which way it steps aside in a deathmatch: 1 or -1 */
    int ticks_in_sight;   /* for which an opponent has been in sight */
    int rest_ticks;       /* until it fires again in a deathmatch */
    int progress;         /* a sum that changes whenever it achieves anything */
    int idle_ticks;       /* since it last achieved anything; they count faster with no goal */
} Bot;

/* The level must outlive the bot. */
void bot_init(Bot *bot, const Level *level);

/* Safe on a zeroed bot. */
void bot_free(Bot *bot);

/* The bot's command for `player`. Call it once before each tick. */
Command bot_command(Bot *bot, const Game *game, const Player *player);

/* True if it has achieved nothing for minutes, or has nowhere left to go. */
bool bot_is_stuck(const Bot *bot);

#endif
