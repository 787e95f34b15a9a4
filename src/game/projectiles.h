/* Fireballs and sparks. Those past GAME_MOST_MOTES are dropped. */
#ifndef DIMHALL_GAME_PROJECTILES_H
#define DIMHALL_GAME_PROJECTILES_H

#include "game/game.h"

enum { MOTE_MOST_TICKS = 500 };

void motes_spark(Game *game, Vec where);
void motes_throw_fireball(Game *game, Vec from, Angle direction);
void motes_tick(Game *game);

#endif
