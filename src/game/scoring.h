/* Points, lives and the bonus at the end of a level. */
#ifndef DIMHALL_GAME_SCORING_H
#define DIMHALL_GAME_SCORING_H

#include "game/game_state.h"

enum { BONUS_FOR_ALL = 10000, BONUS_PER_SECOND = 100 };

typedef struct {
    int kills, secrets, treasure, time;
} Bonus;

/* Gives a life for each POINTS_PER_LIFE passed. */
void scoring_add_points(Game *game, Player *player, int points);
void scoring_add_lives(Game *game, Player *player, int lives);

/* All that there is to do in the level, at the game's skill. */
FloorStats scoring_possible(const Game *game);

/* What leaving now would earn. A level with nothing of some kind pays nothing for it. */
Bonus scoring_bonus(const Game *game);

/* Ends the level as won, and pays every player the bonus. */
void scoring_finish_level(Game *game, ExitKind exit);

#endif
