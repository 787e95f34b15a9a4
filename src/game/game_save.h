/* Everything about a game that decides what follows, described once for saves and hashes. */
#ifndef DIMHALL_GAME_GAME_SAVE_H
#define DIMHALL_GAME_GAME_SAVE_H

#include "base/archive.h"
#include "game/game.h"

/* Fails the archive on any state that game_save_read would refuse. */
void game_save_write(Archive *archive, const Game *game);

/*
 * Reads into a game that game_init has just made for the same level. After a failure the game is
 * fit only for game_free.
 */
bool game_save_read(Archive *archive, Game *game);

/*
 * A hash of everything that a save of that version stores of the game, so fields that were added
 * later do not change it. It is the same on every machine.
 */
Hash game_state_hash(const Game *game, int save_version);

#endif
