/* Plays the game. It knows the whole level, but acts only by a player's commands, at key speed. */
#ifndef DIMHALL_GAME_BOT_BOT_H
#define DIMHALL_GAME_BOT_BOT_H

#include "game/bot/bot_goal.h"
#include "game/route_follower.h"

typedef struct {
    RouteFollower follower;
    BotGoal errand;
    int timeout;        /* ticks until it thinks again */
    int dodge;          /* which way it steps aside: 1 or -1 */
    int ticks_in_sight; /* of a foe */

    int progress, idle_ticks;
} Bot;

void bot_init(Bot *bot, const Level *level);

/* Safe on a zeroed bot. */
void bot_free(Bot *bot);

/* Call it once before each tick. */
Command bot_command(Bot *bot, const Game *game, const Player *player);

/* True if it has achieved nothing for minutes, or has nowhere left to go. */
bool bot_is_stuck(const Bot *bot);

#endif
