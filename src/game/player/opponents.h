/* Whom a player fights: the enemies, or in some modes the other players. */
#ifndef DIMHALL_GAME_PLAYER_OPPONENTS_H
#define DIMHALL_GAME_PLAYER_OPPONENTS_H

#include "game/game_state.h"
#include "game/light/light.h"

enum { NO_OPPONENT = -1 };

/* Opponents are numbered from 0 to below this count, the dead included. */
static inline int opponents_count(const Game *game)
{
    return game_mode(game)->players_fight ? game->player_count : game->enemy_count;
}

typedef struct {
    Vec position;
    Fixed head;    /* the height of its eyes above its floor, in tiles */
    bool is_alive; /* false for the player who asks, too */
    bool is_awake;
} Opponent;

/* One opponent of `player`. `number` is an index into the enemies, or a seat. */
static inline Opponent opponents_get(const Game *game, const Player *player, int number)
{
    if (!game_mode(game)->players_fight) {
        const Enemy *enemy = &game->enemies[number];

        return (Opponent){.position = enemy->position,
                          .head = enemy_def(game, enemy)->eye_height,
                          .is_alive = enemy_is_alive(enemy),
                          .is_awake = enemy_is_awake(enemy)};
    }

    const Player *other = &game->players[number];
    return (Opponent){.position = other->position,
                      .head = FIXED_RATIO(2, 3),
                      .is_alive = other != player && player_is_alive(other),
                      .is_awake = true};
}

/*
 * True for an opponent that no mark or help in aiming may give away: an enemy that passes for a
 * statue in the dark, or a player who is hidden.
 */
static inline bool opponents_is_hidden(const Game *game, int number)
{
    if (game_mode(game)->players_fight)
        return !light_exposes(game, &game->players[number]);
    return enemy_mimics_statue(game, &game->enemies[number]) &&
           !light_is_lit(game, game->enemies[number].position);
}

#endif
