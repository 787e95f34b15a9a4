/* The rules that only a shared game has: seats, respawning, and frags. */
#ifndef DIMHALL_GAME_MULTIPLAYER_H
#define DIMHALL_GAME_MULTIPLAYER_H

#include "game/game_state.h"

enum { MULTIPLAYER_MAX_FRAGS = 9999 };

/* Turns a game that game_init has just made into a shared one, with every seat empty. */
void multiplayer_begin(Game *game, GameMode mode);

/*
 * Spawns a player in a seat, unless it is taken. Every copy of a game must do so between the same
 * two ticks.
 */
void multiplayer_enter(Game *game, int seat);

/* Empties a seat. Every copy of a game must do so between the same two ticks. */
void multiplayer_leave(Game *game, int seat);

/* Call it after multiplayer_begin: those who enter will have what they had on the floor before. */
void multiplayer_carry_over(Game *game, const Game *before);

/* Gives the killer a frag for the victim, who has just died. */
void multiplayer_count_frag(Game *game, Player *killer, const Player *victim);

/* Revives or respawns players, shares the keys, and ends a round that is over. */
void multiplayer_tick(Game *game);

/* Fills in the seats that are taken, best first, and returns how many there are. */
int multiplayer_rank(const Game *game, int seats[GAME_MAX_PLAYERS]);

#endif
