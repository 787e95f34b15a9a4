#include "game/projectiles.h"

#include "game/player/player_damage.h"
#include "game/world/raycast.h"

enum { SPARK_TICKS = 6 };

/* Tiles. */
static const Fixed fireball_reach = FIXED_RATIO(2, 5);

void projectiles_add(Game *game, Projectile projectile)
{
    if (game->projectile_count < GAME_MAX_PROJECTILES &&
        level_contains(game->world.level, coord_of(projectile.position)))
        game->projectiles[game->projectile_count++] = projectile;
}

static Projectile spark_at(Vec position)
{
    return (Projectile){.kind = PROJECTILE_SPARK, .position = position, .ticks_left = SPARK_TICKS};
}

void projectiles_add_spark(Game *game, Vec position)
{
    projectiles_add(game, spark_at(position));
}

void projectiles_throw_fireball(Game *game, Vec from, Angle direction)
{
    projectiles_add(game, (Projectile){.kind = PROJECTILE_FIREBALL,
                                       .position = from,
                                       .velocity = vec_scale(vec_from_angle(direction),
                                                             game->rules->fireball_speed /
                                                                 GAME_TICKS_PER_SECOND),
                                       .ticks_left = PROJECTILE_MAX_TICKS});
}

/* A wound comes from here. The fireball itself may strike a player's side, or be walked past. */
static Vec thrown_from(const Projectile *fireball)
{
    const int ticks_flown = PROJECTILE_MAX_TICKS - fireball->ticks_left - 1;

    return vec_add(fireball->position, vec_scale(fireball->velocity, -ticks_flown * FIXED_ONE));
}

bool projectiles_can_move(const Game *game, const Projectile *projectile, Vec next)
{
    return level_contains(game->world.level, coord_of(next)) &&
           raycast_is_clear(&game->world, projectile->position, next);
}

static void fly(Game *game, Projectile *projectile)
{
    const Vec next = vec_add(projectile->position, projectile->velocity);

    if (!projectiles_can_move(game, projectile, next)) {
        *projectile = spark_at(projectile->position);
        return;
    }
    for (int i = 0; i < game->player_count; i++) {
        Player *player = &game->players[i];

        if (player_is_alive(player) &&
            vec_chebyshev_distance(player->position, next) < fireball_reach) {
            player_hurt(game, player, game->rules->fireball_damage, thrown_from(projectile));
            projectile->ticks_left = 0;
        }
    }
    projectile->position = next;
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
