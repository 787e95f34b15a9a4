/* Starts a game and advances it. Integers only, and no clock: equal commands give equal games. */
#ifndef DIMHALL_GAME_GAME_H
#define DIMHALL_GAME_GAME_H

#include "game/game_state.h"

typedef struct {
    const RuleSet *rules;
    int skill; /* from MIN_SKILL to MAX_SKILL */
    uint64_t seed;
    Inventory inventory;
} GameSetup;

/* What a new game begins with, under the current rule set. */
GameSetup game_setup(int skill, uint64_t seed);

/* Makes a solo game, with the player at the level's start. The level must outlive the game. */
void game_init(Game *game, const Level *level, GameSetup setup);

/* Safe on a zeroed game. */
void game_free(Game *game);

/*
 * Advances by GAME_TICK, given one command per seat, and replaces the game's events with this
 * tick's. Once the level is over it only clears the events.
 */
void game_tick(Game *game, const Command commands[]);

/* True for a lost game in which the player has a life left, and a great lamp to return to. */
bool game_can_revive(const Game *game);

/* Plays on from near the checkpoint, restocked. Fires go out, and enemies stand down. */
void game_revive(Game *game);

/* True if no fight, fire, door, lift or lock is under way, so that ticks may be run late and in
 * batches. */
bool game_is_calm(const Game *game);

#endif
