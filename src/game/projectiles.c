#include "game/projectiles.h"

#include "game/player/player_damage.h"
#include "game/world/raycast.h"

#include <stdlib.h>

enum { SPARK_TICKS = 6 };

/* Tiles. */
static const Fixed fireball_reach = FIXED_RATIO(2, 5);

void projectiles_add(Game *game, Projectile projectile)
{
    if (game->projectile_count < GAME_MAX_PROJECTILES &&
        level_contains(game->world.level, coord_of(projectile.position)))
        game->projectiles[game->projectile_count++] = projectile;
}

static Projectile spark_at(Spot spot)
{
    return (Projectile){.kind = PROJECTILE_SPARK,
                        .position = spot.position,
                        .height = spot.height,
                        .ticks_left = SPARK_TICKS};
}

void projectiles_add_spark(Game *game, Spot spot)
{
    projectiles_add(game, spark_at(spot));
}

Fixed projectiles_climb(const Game *game, Vec from, Vec to, Fixed speed)
{
    const Fixed rise = world_ground(&game->world, to) - world_ground(&game->world, from);
    const Fixed distance = vec_relative_to(from, vec_angle(vec_between(from, to)), to).x;

    return int_clamp((int)((int64_t)rise * speed / int_max(distance, FIXED_HALF)), -FIXED_HALF,
                     FIXED_HALF);
}

void projectiles_throw_fireball(Game *game, const Enemy *thrower, Angle direction, Vec aim)
{
    const Vec from = thrower->position;
    const Fixed speed = game->rules->fireball_speed / GAME_TICKS_PER_SECOND;

    projectiles_add(game, (Projectile){.kind = PROJECTILE_FIREBALL,
                                       .position = from,
                                       .height = world_eye(&game->world, from).height,
                                       .velocity = vec_scale(vec_from_angle(direction), speed),
                                       .climb = projectiles_climb(game, from, aim, speed),
                                       .ticks_left = PROJECTILE_MAX_TICKS,
                                       .thrower = thrower->kind});
}

/* A wound comes from here. The fireball itself may strike a player's side, or be walked past. */
static Vec thrown_from(const Projectile *fireball)
{
    const int ticks_flown = PROJECTILE_MAX_TICKS - fireball->ticks_left - 1;

    return vec_add(fireball->position, vec_scale(fireball->velocity, -ticks_flown * FIXED_ONE));
}

Spot projectiles_next(const Projectile *projectile)
{
    return (Spot){vec_add(projectile->position, projectile->velocity),
                  projectile->height + projectile->climb};
}

bool projectiles_can_move(const Game *game, const Projectile *projectile)
{
    const Spot next = projectiles_next(projectile);

    return level_contains(game->world.level, coord_of(next.position)) &&
           raycast_is_clear_between(&game->world, projectile_spot(projectile), next);
}

bool projectiles_is_level_with(const Game *game, Spot spot, Vec body)
{
    return abs(spot.height - world_eye(&game->world, body).height) <= FIXED_HALF;
}

static void fly(Game *game, Projectile *projectile)
{
    const Spot next = projectiles_next(projectile);

    if (!projectiles_can_move(game, projectile)) {
        *projectile = spark_at(projectile_spot(projectile));
        return;
    }
    for (int i = 0; i < game->player_count; i++) {
        Player *player = &game->players[i];

        if (player_is_alive(player) &&
            vec_chebyshev_distance(player->position, next.position) < fireball_reach &&
            projectiles_is_level_with(game, next, player->position)) {
            player_hurt(game, player, game->rules->fireball_damage, thrown_from(projectile),
                        (Cause){CAUSE_FIREBALL, (int)projectile->thrower});
            projectile->ticks_left = 0;
        }
    }
    projectile->position = next.position;
    projectile->height = next.height;
}

void projectiles_tick(Game *game)
{
    int kept = 0;

    for (int i = 0; i < game->projectile_count; i++) {
        Projectile projectile = game->projectiles[i];

        projectile.ticks_left--;
        if (projectile.kind == PROJECTILE_FIREBALL)
            fly(game, &projectile);
        if (projectile.ticks_left > 0)
            game->projectiles[kept++] = projectile;
    }
    game->projectile_count = kept;
}
