/* What the bot does next: the nearest thing that is worth doing, and the exit last of all. */
#ifndef DIMHALL_GAME_BOT_BOT_GOAL_H
#define DIMHALL_GAME_BOT_BOT_GOAL_H

#include "game/game.h"

typedef struct {
    int cost;        /* about the steps to it; FLOOD_UNREACHED if there is nothing left to do */
    TileCoord stand; /* where to go */
    bool uses;       /* and then face `way` and use what is there */
    Compass way;
    bool urgent; /* worth walking away from a fight for */
} BotGoal;

/* `reach` has spread from the player's cell. */
BotGoal bot_goal_choose(const Game *game, const Player *player, const Flood *reach);

#endif
