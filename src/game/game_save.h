/* Everything about a game that decides what follows, described once for saves and hashes. */
#ifndef DIMHALL_GAME_GAME_SAVE_H
#define DIMHALL_GAME_GAME_SAVE_H

#include "base/archive.h"
#include "game/game.h"

void game_save_write(Archive *archive, const Game *game);

/* Into a game that game_init has just made for the same level. After a failure, only free it. */
bool game_save_read(Archive *archive, Game *game);

Hash game_state_hash(const Game *game);

#endif
