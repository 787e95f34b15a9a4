/* The rules in force: a rule set, as the level and the players' lenses change it. */
#ifndef DIMHALL_GAME_GAME_RULES_H
#define DIMHALL_GAME_GAME_RULES_H

#include "game/game_state.h"

/* Sets Game.rules from the rule set, the level and the lenses. Light must then be worked out. */
void game_rules_derive(Game *game);

/* True if a lens has been gained or lost since then. */
bool game_rules_are_stale(const Game *game);

#endif
