#include "game/enemy_attack.h"

#include "game/player_damage.h"
#include "game/projectiles.h"
#include "game/raycast.h"

#include <stdlib.h>

enum { RANGE_TILES = 16 };

/* In tiles: how near a target must be for a wind-up to begin, and then for the bite to land. */
static const Fixed bite_start_gap = FIXED_RATIO(11, 10);
static const Fixed bite_reach = FIXED_RATIO(3, 2);

static bool wants_to_attack(Game *game, const Enemy *enemy, Fixed gap)
{
    enum { MEAN_WAIT_TICKS_PER_TILE = 12 };
    const int tiles = int_max(fixed_floor(gap), 1);

    if (enemy_defs[enemy->kind].attack_style == ATTACK_STYLE_BITE)
        return gap <= bite_start_gap;
    if (tiles >= RANGE_TILES)
        return false;
    return rng_below(&game->rng, MEAN_WAIT_TICKS_PER_TILE * tiles) == 0;
}

bool enemy_attack_is_due(Game *game, const Enemy *enemy, const Player *target)
{
    if (!wants_to_attack(game, enemy, vec_chebyshev_distance(enemy->position, target->position)))
        return false;
    return raycast_is_clear(&game->world, enemy->position, target->position);
}

/* Returns the damage of a bite, or 0 for a miss. */
static int roll_bite(Game *game, Fixed gap)
{
    enum { HIT_CHANCE = 180, DAMAGE_DIVISOR = 16 };

    if (gap > bite_reach)
        return 0;
    if (game_roll(game) >= HIT_CHANCE)
        return 0;
    return 1 + game_roll(game) / DAMAGE_DIVISOR;
}

/*
 * Returns the damage of a bullet, or 0 for a miss. A player who moves, or who is watching the
 * shooter, is harder to hit.
 */
static int roll_bullet(Game *game, const Enemy *enemy, const Player *target, Fixed gap)
{
    /* Chances are out of GAME_ROLL_LIMIT, and a falloff is the chance lost with each tile. */
    enum { WATCHED_FALLOFF = 16, UNSEEN_FALLOFF = 8 };
    static const int hit_chances[PACE_COUNT] = {
        [PACE_STILL] = 256, [PACE_WALK] = 208, [PACE_RUN] = 160};
    static const int divisors_by_tiles[] = {4, 4, 8, 8, 16};
    const Vec seen = vec_relative_to(target->position, target->facing, enemy->position);
    const bool is_watched = abs(seen.y) < seen.x;
    const int falloff = is_watched ? WATCHED_FALLOFF : UNSEEN_FALLOFF;
    const int tiles =
        enemy_defs[enemy->kind].is_marksman ? fixed_floor(gap) * 2 / 3 : fixed_floor(gap);

    if (game_roll(game) >= hit_chances[target->pace] - falloff * tiles)
        return 0;
    return 1 + game_roll(game) / divisors_by_tiles[int_min(tiles, COUNT_OF(divisors_by_tiles) - 1)];
}

void enemy_attack(Game *game, Enemy *enemy, Player *target)
{
    const Fixed gap = vec_chebyshev_distance(enemy->position, target->position);
    const bool bites = enemy_defs[enemy->kind].attack_style == ATTACK_STYLE_BITE;

    if (enemy->throws_fireballs) {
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
