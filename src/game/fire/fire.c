#include "game/fire/fire.h"

#include "game/enemy/boss.h"
#include "game/enemy/enemy_damage.h"
#include "game/fire/oil.h"
#include "game/player/player_damage.h"

enum { WOUND_INTERVAL_TICKS = 12 };

/* A flare or a fireball lights the oil that it passes low over, but not at its thrower's feet. */
static void catch_from_projectiles(Game *game)
{
    for (int i = 0; i < game->projectile_count; i++) {
        const Projectile *projectile = &game->projectiles[i];
        const TileCoord coord = coord_of(projectile->position);
        const bool is_flare = projectile->kind == PROJECTILE_FLARE;

        if ((is_flare || projectile->kind == PROJECTILE_FIREBALL) && oil_can_catch(game, coord) &&
            projectile->height <= world_ground(&game->world, projectile->position) + FIXED_ONE &&
            !(is_flare && coord_equal(coord, coord_of(game->players[projectile->seat].position))))
            oil_ignite(game, coord, projectile->seat);
    }
}

static void spread(Game *game, Flame flame)
{
    const Level *level = game->world.level;

    for (Compass way = EAST; way < COMPASS_COUNT; way++) {
        const TileCoord next = coord_step(flame.coord, way);

        if (oil_can_catch(game, next) && heights_let_use(level, flame.coord, next))
            oil_ignite(game, next, flame.seat);
    }
}

static void go_out(World *world, TileCoord coord)
{
    world_tile_state_at(world, coord)->oil = OIL_NONE;
    world_note_change(world, range_around(coord, FLAME_GLOW_TILES));
}

/* Flames that are added on the way begin to burn down in the next tick. */
static void burn_down(Game *game)
{
    World *world = &game->world;
    const int count = world->flame_count;
    int kept = 0;

    for (int i = 0; i < count; i++) {
        const int age = game->rules->fire_burn_ticks - --world->flames[i].ticks_left;

        if (age % int_max(game->rules->fire_spread_ticks, 1) == 0)
            spread(game, world->flames[i]);
    }
    for (int i = 0; i < world->flame_count; i++) {
        if (world->flames[i].ticks_left > 0)
            world->flames[kept++] = world->flames[i];
        else
            go_out(world, world->flames[i].coord);
    }
    world->flame_count = kept;
}

static int seat_of_flame(const World *world, TileCoord coord)
{
    for (int i = 0; i < world->flame_count; i++) {
        if (coord_equal(world->flames[i].coord, coord))
            return world->flames[i].seat;
    }
    return 0;
}

/* One that is itself alight sets fire to the oil that it treads in. */
static void burn_enemy(Game *game, Enemy *enemy)
{
    const EnemyDef *def = enemy_def(game, enemy);
    const TileCoord coord = coord_of(enemy->position);

    if (def->catches_fire && oil_can_catch(game, coord))
        oil_ignite(game, coord, 0);
    if (!world_is_burning(&game->world, coord) || (def->is_boss && !boss_can_be_hurt(game, enemy)))
        return;
    enemy_damage_deal(
        game, enemy,
        &(Wound){.damage = def->catches_fire ? enemy->health : game->rules->fire_damage_to_enemies,
                 .source = enemy->position,
                 .attacker = &game->players[seat_of_flame(&game->world, coord)]});
}

static void burn_player(Game *game, Player *player)
{
    const TileCoord coord = coord_of(player->position);

    if (player_is_alive(player) && world_is_burning(&game->world, coord))
        player_hurt(game, player, game->rules->fire_damage_to_players,
                    vec_add(player->position, vec_from_angle(player->facing)),
                    (Cause){CAUSE_FIRE, seat_of_flame(&game->world, coord)});
}

void fire_tick(Game *game)
{
    const int turn = game->ticks % WOUND_INTERVAL_TICKS;

    catch_from_projectiles(game);
    burn_down(game);
    for (int i = turn; i < game->enemy_count; i += WOUND_INTERVAL_TICKS) {
        if (enemy_is_alive(&game->enemies[i]))
            burn_enemy(game, &game->enemies[i]);
    }
    for (int i = 0; i < game->player_count && turn == 0; i++)
        burn_player(game, &game->players[i]);
}

void fire_put_out(Game *game)
{
    for (; game->world.flame_count > 0; game->world.flame_count--)
        go_out(&game->world, game->world.flames[game->world.flame_count - 1].coord);
}
