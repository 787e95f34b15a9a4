/* How enemies walk: from tile to tile in eight directions, never two to one tile. */
#ifndef DIMHALL_GAME_ENEMY_ENEMY_MOVE_H
#define DIMHALL_GAME_ENEMY_ENEMY_MOVE_H

#include "game/game_state.h"

/* The distance, in tiles, in which a walk goes through all its poses. */
#define ENEMY_WALK_CYCLE FIXED_ONE

/* True if the enemy stands in the middle of its goal. */
bool enemy_move_has_arrived(const Enemy *enemy);

/* Walks straight on for one tick, obeying the level's turns, and turning when blocked. */
void enemy_move_patrol(Game *game, Enemy *enemy);

/* Walks for one tick by the shortest way to a player, up to its kind's standoff_tiles. */
void enemy_move_chase(Game *game, Enemy *enemy, const Player *target);

/* Goes on with the step that it has begun. */
void enemy_move_on(const Game *game, Enemy *enemy);

/* Walks for one tick towards the sources of a flood. False if the way is blocked. */
bool enemy_move_down(Game *game, Enemy *enemy, const Flood *flood);

/* Slides for one tick of a push. */
void enemy_move_pushed(Game *game, Enemy *enemy);

#endif
