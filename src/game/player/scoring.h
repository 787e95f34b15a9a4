/* Points, lives and the bonus at the end of a level. */
#ifndef DIMHALL_GAME_PLAYER_SCORING_H
#define DIMHALL_GAME_PLAYER_SCORING_H

#include "game/game_state.h"

/* The points that each part of the bonus is worth. */
typedef struct {
    int kills, secrets, treasure, lamps, time;
} Bonus;

/* Adds to the score, up to MAX_SCORE. In a solo game, points earn lives. */
void scoring_add_points(Game *game, Player *player, int points);

/* Adds lives, up to MAX_LIVES. Does nothing in a shared game, or for a player who has none. */
void scoring_add_lives(Game *game, Player *player, int lives);

/* All that there is to do in the level, at the game's skill. */
FloorStats scoring_possible(const Game *game);

/* What leaving now would earn. A level with nothing of some kind pays nothing for it. */
Bonus scoring_bonus(const Game *game);

/* Ends the level as won, and in a mode that has exits pays every player the bonus. */
void scoring_finish_level(Game *game, ExitKind exit);

#endif
