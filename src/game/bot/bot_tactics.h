/* The bot's answer to each kind of opponent: which weapon, how near, and in what light. */
#ifndef DIMHALL_GAME_BOT_BOT_TACTICS_H
#define DIMHALL_GAME_BOT_BOT_TACTICS_H

#include "game/game.h"

typedef struct {
    WeaponKind weapon;
    bool closes_in; /* it walks towards the opponent */
    bool backs_off; /* or away */
    bool hides;     /* with the lantern shuttered */
    bool throws_flare;
    bool holds_fire; /* a shot would be wasted */
} Tactics;

/* The number of the opponent to deal with now, or NO_OPPONENT. */
int bot_tactics_choose_opponent(const Game *game, const Player *player);

/* One that the player has no way to is fired at from any range. */
Tactics bot_tactics_for(const Game *game, const Player *player, int opponent, bool can_close_in);

/*
 * Where to stand against a boss in his arena: by a brazier, or before a prop for him to charge
 * into. `reach` has spread from the player's tile, which is returned if it is as good as any.
 */
TileCoord bot_tactics_place_against_boss(const Game *game, const Player *player, const Enemy *boss,
                                         const Flood *reach);

#endif
