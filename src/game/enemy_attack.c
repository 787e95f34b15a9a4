#include "game/enemy_attack.h"

#include "game/player_damage.h"
#include "game/projectiles.h"
#include "game/raycast.h"

#include <stdlib.h>

enum { RANGE_CELLS = 16 };

static const Fixed lunge_reach = FIXED_RATIO(11, 10);
static const Fixed bite_reach = FIXED_RATIO(3, 2);

bool enemy_attack_is_due(Game *game, const Enemy *enemy, const Player *target)
{
    enum { TICKS_PER_CELL = 12 };
    const Fixed gap = vec_gap(enemy->position, target->position);
    const int cells = int_max(fixed_floor(gap), 1);
    const bool due =
        enemy_defs[enemy->kind].attack_style == ATTACK_STYLE_BITE
            ? gap <= lunge_reach
            : cells < RANGE_CELLS && rng_below(&game->rng, TICKS_PER_CELL * cells) == 0;

    return due && raycast_is_clear(&game->world, enemy->position, target->position);
}

/* Each returns the damage, or 0 for a miss. */
static int roll_bite(Game *game, Fixed gap)
{
    enum { CHANCE = 180, DIVISOR = 16 };

    return gap <= bite_reach && game_roll(game) < CHANCE ? 1 + game_roll(game) / DIVISOR : 0;
}

/* A player who moves, or who is watching the shooter, is harder to hit. */
static int roll_bullet(Game *game, const Enemy *enemy, const Player *target, Fixed gap)
{
    enum { WATCHED_FALLOFF = 16, UNSEEN_FALLOFF = 8 };
    static const int chances[PACE_COUNT] = {256, 208, 160};
    static const int divisors[] = {4, 4, 8, 8, 16}; /* by cells */
    const Vec seen = vec_seen_from(target->position, target->facing, enemy->position);
    const int falloff = abs(seen.y) < seen.x ? WATCHED_FALLOFF : UNSEEN_FALLOFF;
    const int cells =
        enemy_defs[enemy->kind].is_marksman ? fixed_floor(gap) * 2 / 3 : fixed_floor(gap);

    if (game_roll(game) >= chances[target->pace] - falloff * cells)
        return 0;
    return 1 + game_roll(game) / divisors[int_min(cells, COUNT_OF(divisors) - 1)];
}

void enemy_attack(Game *game, Enemy *enemy, Player *target)
{
    const Fixed gap = vec_gap(enemy->position, target->position);
    const bool bites = enemy_defs[enemy->kind].attack_style == ATTACK_STYLE_BITE;

    if (enemy->throws) {
        projectiles_throw_fireball(game, enemy->position,
                                   vec_angle(vec_between(enemy->position, target->position)));
        game_emit(game, GAME_EVENT_FIREBALL, enemy->position, (int)enemy->kind);
        return;
    }
    game_emit(game, bites ? GAME_EVENT_BITE : GAME_EVENT_ENEMY_SHOT, enemy->position,
              (int)enemy->kind);
    if (!raycast_is_clear(&game->world, enemy->position, target->position))
        return;

    const int damage = bites ? roll_bite(game, gap) : roll_bullet(game, enemy, target, gap);
    if (damage > 0)
        player_hurt(game, target, damage, enemy->position);
}
