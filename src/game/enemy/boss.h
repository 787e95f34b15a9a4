/*
 * A boss on a level with braziers, who is hurt only beside a lit one. With each third of his health
 * he fights in another way: he stamps them out; he charges, and can be stunned on a prop and hurt
 * there; and last he smothers every light. On any other level he only shoots, and is always hurt.
 */
#ifndef DIMHALL_GAME_ENEMY_BOSS_H
#define DIMHALL_GAME_ENEMY_BOSS_H

#include "game/game_state.h"

enum { BOSS_MAX_CHARGE_TICKS = 120 };

/* In tiles: how near to a charge's line a player is struck. */
#define BOSS_CHARGE_HALF_WIDTH FIXED_RATIO(7, 10)

/* True if the level has braziers, and darkness. */
bool boss_has_arena(const Game *game);

bool boss_can_be_hurt(const Game *game, const Enemy *boss);

/* Begins the next phase if it is due, or ends the last with his death. */
void boss_after_wound(Game *game, Enemy *boss);

/* True while he goes for lit braziers. */
bool boss_stamps_braziers(const Game *game);

/* The kind of his next attack on a player. */
AttackKind boss_choose_attack(Game *game, const Enemy *boss);

/* Runs one tick of ENEMY_CHARGING, along his facing. */
void boss_tick_charge(Game *game, Enemy *boss);

/* The first boss that is awake, or NULL. */
const Enemy *boss_find_awake(const Game *game);

#endif
