/* Tells a player that something cannot be done, without doing so in every tick. */
#ifndef DIMHALL_GAME_PLAYER_REPORT_H
#define DIMHALL_GAME_PLAYER_REPORT_H

#include "game/game_state.h"

/* Emits the event, unless the player has been refused something in the last moments. */
static inline void report_refusal(Game *game, Player *player, GameEventKind kind, Vec position,
                                  int detail)
{
    enum { QUIET_TICKS = 2 * GAME_TICKS_PER_SECOND };

    if (player->refusal_ticks > 0)
        return;
    player->refusal_ticks = QUIET_TICKS;
    game_emit(game, kind, position, detail);
}

#endif
