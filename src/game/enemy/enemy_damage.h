/* Damage to an enemy: what shields, armour and the dark make of it, and what it does. */
#ifndef DIMHALL_GAME_ENEMY_ENEMY_DAMAGE_H
#define DIMHALL_GAME_ENEMY_ENEMY_DAMAGE_H

#include "game/game_state.h"

enum { ENEMY_DYING_TICKS = 20 };

typedef struct {
    int damage;
    int push_tiles;
    Vec source;
    Player *attacker;        /* who gets the points */
    const WeaponDef *weapon; /* NULL for fire, which no shield, armour or darkness lessens */
} Wound;

/* False for a living enemy that attacks pass through. */
bool enemy_damage_is_solid(const Game *game, const Enemy *enemy);

/* True if the enemy's shield is between it and `source`. */
bool enemy_damage_is_shielded(const Enemy *enemy, Vec source);

/* Hurts a living enemy: by half in the dark, and doubly if it is unaware. */
void enemy_damage_deal(Game *game, Enemy *enemy, const Wound *wound);

/* True for an enemy that will burst when it has finished dying. */
bool enemy_damage_will_burst(const Game *game, const Enemy *enemy);

/* Hurts everyone near an enemy that bursts, and sets light to the oil and casks there. */
void enemy_damage_burst(Game *game, const Enemy *enemy, Player *credited);

#endif
