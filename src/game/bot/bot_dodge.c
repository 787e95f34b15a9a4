#include "game/bot/bot_dodge.h"

#include "game/enemy/boss.h"
#include "game/enemy/enemy_attack.h"
#include "game/enemy/enemy_damage.h"
#include "game/world/collision.h"
#include "game/world/raycast.h"

#include <stdlib.h>

enum { LOOK_AHEAD_TICKS = 9, SAMPLE_TICKS = 3, THREAT_TILES = 20 };

/* Kept beyond the edge of each danger. */
static const Fixed margin = FIXED_RATIO(1, 4);

/* Each danger is how deep a point lies in it, in tiles, so that the way out is downhill. */
static Fixed depth_in_line(const Game *game, Vec origin, Angle direction, Fixed half_width,
                           Vec point)
{
    const Vec seen = vec_relative_to(origin, direction, point);
    const Fixed depth = half_width + margin - abs(seen.y);

    return seen.x > 0 && depth > 0 && raycast_is_clear(&game->world, origin, point) ? depth : 0;
}

static Fixed depth_in_circle(Vec middle, Fixed radius, Vec point)
{
    if (!vec_is_within(middle, point, radius + margin))
        return 0;
    return radius + margin - vec_chebyshev_distance(middle, point);
}

static Fixed danger_of_enemy(const Game *game, const Enemy *enemy, Vec point)
{
    if (enemy->state == ENEMY_DYING && enemy_damage_will_burst(game, enemy))
        return depth_in_circle(enemy->position, game->rules->burst_radius, point);
    if (!enemy_is_attacking(enemy) || (enemy->state == ENEMY_ATTACKING && enemy->shots_left == 0))
        return 0;
    switch (enemy->attack) {
    case ATTACK_BITE:
        return depth_in_circle(enemy->position, game->rules->bite_reach, point) / 2;
    case ATTACK_CHARGE:
        return depth_in_line(game, enemy->position, enemy->facing, BOSS_CHARGE_HALF_WIDTH, point);
    case ATTACK_SNUFF:
        return 0;
    default:
        return depth_in_line(game, enemy->position, enemy->facing, game->rules->bullet_half_width,
                             point);
    }
}

static Fixed danger_at(const Game *game, Vec point)
{
    static const Fixed fireball_range = 5 * FIXED_ONE;
    Fixed danger = 0;

    for (int i = 0; i < game->enemy_count; i++) {
        if (vec_is_within(game->enemies[i].position, point, THREAT_TILES * FIXED_ONE))
            danger += danger_of_enemy(game, &game->enemies[i], point);
    }
    for (int i = 0; i < game->projectile_count; i++) {
        const Projectile *fireball = &game->projectiles[i];

        if (fireball->kind == PROJECTILE_FIREBALL &&
            vec_is_within(fireball->position, point, fireball_range))
            danger += depth_in_line(game, fireball->position, vec_angle(fireball->velocity),
                                    FIXED_HALF, point);
    }
    return danger;
}

/* The danger along the way that a command would lead. Lava or fire outweighs any attack. */
static Fixed danger_of_move(const Game *game, const Player *player, Command command)
{
    static const Fixed lava_danger = 4 * FIXED_ONE;
    const int speed_per_tile = SPEED_TILE_PER_SECOND * GAME_TICKS_PER_SECOND;
    const Vec step = vec_rotate((Vec){FIXED_RATIO(command.forward, speed_per_tile),
                                      FIXED_RATIO(command.strafe, speed_per_tile)},
                                vec_from_angle(player->facing + command.turn));
    Vec point = player->position;
    Fixed danger = 0;

    for (int i = 0; i < LOOK_AHEAD_TICKS; i++) {
        point = collision_slide(&game->world, point, step, false);
        if (world_hazard(&game->world, coord_of(point)) == HAZARD_LAVA ||
            world_is_burning(&game->world, coord_of(point)))
            danger += lava_danger;
        if (i % SAMPLE_TICKS == SAMPLE_TICKS - 1)
            danger += danger_at(game, point);
    }
    return danger;
}

static bool is_threatened(const Game *game, const Player *player)
{
    for (int i = 0; i < game->enemy_count; i++) {
        const Enemy *enemy = &game->enemies[i];

        if ((enemy_is_attacking(enemy) || enemy->state == ENEMY_DYING) &&
            vec_is_within(enemy->position, player->position, THREAT_TILES * FIXED_ONE))
            return true;
    }
    return game->projectile_count > 0 || game->world.flame_count > 0;
}

Command bot_dodge_apply(const Game *game, const Player *player, Command command)
{
    if (!is_threatened(game, player))
        return command;

    Fixed min_danger = danger_of_move(game, player, command);
    Command best = command;

    command.drop = false;
    /* It tries standing still, and then each heading. */
    for (int heading = -1; heading < HEADING_COUNT && min_danger > 0; heading++) {
        const TileCoord keys =
            heading < 0 ? (TileCoord){0, 0} : coord_ahead((TileCoord){0, 0}, heading);

        command.forward = (int8_t)(keys.x * SPEED_RUN);
        command.strafe = (int8_t)(keys.y * SPEED_RUN);

        const Fixed danger = danger_of_move(game, player, command);
        if (danger < min_danger) {
            min_danger = danger;
            best = command;
        }
    }
    return best;
}
