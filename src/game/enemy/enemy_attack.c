#include "game/enemy/enemy_attack.h"

#include "game/enemy/boss.h"
#include "game/light/lamps.h"
#include "game/light/light.h"
#include "game/player/player_damage.h"
#include "game/projectiles.h"
#include "game/senses.h"
#include "game/world/raycast.h"

#include <stdlib.h>

static bool is_sheltered(const Game *game, const Enemy *enemy, const Player *target)
{
    return enemy_def(game, enemy)->shuns_lamps &&
           light_lamp_seats(game, coord_of(target->position)) != 0;
}

bool enemy_attack_is_due(const Game *game, const Enemy *enemy, const Player *target)
{
    static const Fixed bite_start_gap = FIXED_RATIO(11, 10);
    const EnemyDef *def = enemy_def(game, enemy);
    const Fixed gap = vec_chebyshev_distance(enemy->position, target->position);

    if (enemy->rest_ticks > 0 ||
        gap > (def->attack == ATTACK_BITE ? bite_start_gap : def->attack_tiles * FIXED_ONE))
        return false;
    if (def->attack == ATTACK_BITE &&
        !world_is_in_reach(&game->world, enemy->position, target->position))
        return false;
    if (enemy->shield > 0) {
        const Vec seen = vec_relative_to(enemy->position, enemy->facing, target->position);

        /* It must first bring its shield round. */
        if (4 * (int64_t)abs(seen.y) > seen.x)
            return false;
    }
    return !is_sheltered(game, enemy, target) && senses_perceives(game, enemy, target);
}

void enemy_attack_begin(Game *game, Enemy *enemy, AttackKind attack, Vec aim)
{
    const EnemyDef *def = enemy_def(game, enemy);
    const int snuff_ticks = def->is_boss ? game->rules->stamp_ticks : game->rules->snuff_ticks;
    const bool is_single = attack == ATTACK_SNUFF || attack == ATTACK_CHARGE;

    enemy_set_state(enemy, ENEMY_WINDING_UP,
                    attack == ATTACK_SNUFF ? snuff_ticks : def->wind_up_ticks);
    enemy->attack = attack;
    enemy->shots_left = is_single ? 1 : def->shots_per_attack;
    enemy->facing = vec_angle(vec_between(enemy->position, aim));
    game_emit(game, GAME_EVENT_WIND_UP, enemy->position, (int)enemy->kind);
}

static void shoot(Game *game, Enemy *enemy, Player *target)
{
    (void)target;
    game_emit(game, GAME_EVENT_ENEMY_SHOT, enemy->position, (int)enemy->kind);
    for (int i = 0; i < game->player_count; i++) {
        Player *player = &game->players[i];
        const Vec seen = vec_relative_to(enemy->position, enemy->facing, player->position);

        if (player_is_alive(player) && seen.x > 0 && abs(seen.y) < game->rules->bullet_half_width &&
            raycast_is_clear(&game->world, enemy->position, player->position))
            player_hurt(game, player, enemy_def(game, enemy)->damage, enemy->position,
                        (Cause){CAUSE_ENEMY, (int)enemy->kind});
    }
}

/* A boss throws all of his at where the player was, since they come too fast to dodge singly. */
static void throw_fireball(Game *game, Enemy *enemy, Player *target)
{
    if (!enemy_def(game, enemy)->is_boss && senses_perceives(game, enemy, target))
        enemy->facing = vec_angle(vec_between(enemy->position, target->position));
    projectiles_throw_fireball(game, enemy, enemy->facing, target->position);
    game_emit(game, GAME_EVENT_FIREBALL, enemy->position, (int)enemy->kind);
}

static void bite(Game *game, Enemy *enemy, Player *target)
{
    game_emit(game, GAME_EVENT_BITE, enemy->position, (int)enemy->kind);
    if (vec_is_within(enemy->position, target->position, game->rules->bite_reach) &&
        !is_sheltered(game, enemy, target) &&
        world_is_in_reach(&game->world, enemy->position, target->position) &&
        raycast_is_clear(&game->world, enemy->position, target->position))
        player_hurt(game, target, enemy_def(game, enemy)->damage, enemy->position,
                    (Cause){CAUSE_ENEMY, (int)enemy->kind});
}

static void charge(Game *game, Enemy *enemy, Player *target)
{
    (void)target;
    enemy_set_state(enemy, ENEMY_CHARGING, BOSS_MAX_CHARGE_TICKS);
    game_emit(game, GAME_EVENT_CHARGE, enemy->position, 0);
}

/* A boss's stamp scatters the coals. */
static void snuff(Game *game, Enemy *enemy, Player *target)
{
    static const Fixed reach = 2 * FIXED_ONE;

    (void)target;
    lamps_put_out_near(game, enemy->position, reach);
    if (!enemy_def(game, enemy)->is_boss)
        return;
    for (Angle heading = 0; heading < HEADING_COUNT; heading++)
        projectiles_throw_fireball(game, enemy, heading * ANGLE_EIGHTH, enemy->position);
    game_emit(game, GAME_EVENT_FIREBALL, enemy->position, (int)enemy->kind);
}

void enemy_attack_continue(Game *game, Enemy *enemy, Player *target)
{
    static void (*const shots[ATTACK_COUNT])(Game *, Enemy *,
                                             Player *) = {[ATTACK_BULLETS] = shoot,
                                                          [ATTACK_FIREBALLS] = throw_fireball,
                                                          [ATTACK_BITE] = bite,
                                                          [ATTACK_CHARGE] = charge,
                                                          [ATTACK_SNUFF] = snuff};
    const EnemyDef *def = enemy_def(game, enemy);
    const int rest_ticks = def->rest_ticks * game_skill(game)->rest_percent / 100;

    if (enemy->shots_left == 0) {
        enemy_set_state(enemy, ENEMY_CHASING, 0);
        return;
    }
    enemy->shots_left--;
    enemy_set_state(enemy, ENEMY_ATTACKING, def->ticks_per_shot);

    /* The rest varies, so that a group does not fire as one. */
    enemy->rest_ticks = def->ticks_per_shot + rest_ticks + rng_below(&game->rng, rest_ticks + 1);
    shots[enemy->attack](game, enemy, target);
}
