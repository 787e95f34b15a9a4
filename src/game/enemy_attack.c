#include "game/enemy_attack.h"

#include "game/raycast.h"
#include "game/projectiles.h"
#include "game/player.h"
#include "game/rules.h"

#include <stdlib.h>

enum { RANGE_CELLS = 16 };

static const Fixed lunge_reach = FIXED_RATIO(11, 10);
static const Fixed bite_reach = FIXED_RATIO(3, 2);

bool assault_is_due(Game *game, const Enemy *enemy, const Player *quarry)
{
    enum { TICKS_PER_CELL = 12 };
    const Fixed gap = vec_gap(enemy->position, quarry->position);
    const int cells = int_max(fixed_floor(gap), 1);
    const bool due =
        breeds[enemy->kind].attack == ATTACK_BITE
            ? gap <= lunge_reach
            : cells < RANGE_CELLS && rng_below(&game->rng, TICKS_PER_CELL * cells) == 0;

    return due && cast_is_clear(&game->world, enemy->position, quarry->position);
}

/* Each returns the damage, or 0 for a miss. */
static int roll_bite(Game *game, Fixed gap)
{
    enum { CHANCE = 180, DIVISOR = 16 };

    return gap <= bite_reach && game_roll(game) < CHANCE ? 1 + game_roll(game) / DIVISOR : 0;
}

/* A player who moves, or who is watching the shooter, is harder to hit. */
static int roll_bullet(Game *game, const Enemy *enemy, const Player *quarry, Fixed gap)
{
    enum { WATCHED_FALLOFF = 16, UNSEEN_FALLOFF = 8 };
    static const int chances[PACE_COUNT] = {256, 208, 160};
    static const int divisors[] = {4, 4, 8, 8, 16}; /* by cells */
    const Vec seen = vec_seen_from(quarry->position, quarry->facing, enemy->position);
    const int falloff = abs(seen.y) < seen.x ? WATCHED_FALLOFF : UNSEEN_FALLOFF;
    const int cells = breeds[enemy->kind].marksman ? fixed_floor(gap) * 2 / 3 : fixed_floor(gap);

    if (game_roll(game) >= chances[quarry->pace] - falloff * cells)
        return 0;
    return 1 + game_roll(game) / divisors[int_min(cells, COUNT_OF(divisors) - 1)];
}

void assault_strike(Game *game, Enemy *enemy, Player *quarry)
{
    const Fixed gap = vec_gap(enemy->position, quarry->position);
    const bool bites = breeds[enemy->kind].attack == ATTACK_BITE;

    if (enemy->throws) {
        motes_throw_fireball(game, enemy->position,
                             vec_angle(vec_between(enemy->position, quarry->position)));
        game_emit(game, ON_FIREBALL, enemy->position, (int)enemy->kind);
        return;
    }
    game_emit(game, bites ? ON_BITE : ON_ENEMY_SHOT, enemy->position, (int)enemy->kind);
    if (!cast_is_clear(&game->world, enemy->position, quarry->position))
        return;

    const int damage = bites ? roll_bite(game, gap) : roll_bullet(game, enemy, quarry, gap);
    if (damage > 0)
        player_hurt(game, quarry, damage, enemy->position);
}
