/* How the bot keeps out of the way of the attacks that it can see coming. */
#ifndef DIMHALL_GAME_BOT_BOT_DODGE_H
#define DIMHALL_GAME_BOT_BOT_DODGE_H

#include "game/game.h"

/* The command as it is if its movement is safe, or else with the safest movement in its place. */
Command bot_dodge_apply(const Game *game, const Player *player, Command command);

#endif
