#include "game/light/light.h"

#include "game/light/moon.h"
#include "game/world/raycast.h"

enum { FLARE_COLOUR = 0xFFD0C8 };

static LightSource source_of_lamp(const Game *game, const LampSpawn *spawn, const Lamp *lamp)
{
    const Fixed reach = game->rules->lamps[spawn->kind].reach;

    if (!lamp->is_lit)
        return (LightSource){0};
    return (LightSource){.coord = spawn->coord,
                         .reach =
                             reach - (reach - FIXED_ONE) * lamp->bloom_ticks / LAMP_BLOOM_TICKS,
                         .colour = spawn->colour,
                         .seats = (uint8_t)(lamp->seat == NO_SEAT ? 0 : 1 << lamp->seat)};
}

static LightSource source_of_enemy(const Game *game, const Enemy *enemy)
{
    const Fixed reach = enemy_def(game, enemy)->light_reach;

    if (reach == 0 || !(enemy_is_alive(enemy) || enemy->state == ENEMY_DYING))
        return (LightSource){0};
    return (LightSource){.coord = coord_of(enemy->position), .reach = reach, .colour = FIRE_COLOUR};
}

static LightSource source_of_projectile(const Game *game, const Projectile *projectile)
{
    if ((projectile->kind != PROJECTILE_FLARE && projectile->kind != PROJECTILE_BURST) ||
        world_is_over_roof(&game->world, projectile_spot(projectile)))
        return (LightSource){0};
    return (LightSource){.coord = coord_of(projectile->position),
                         .reach = game->rules->flare_reach,
                         .colour =
                             projectile->kind == PROJECTILE_FLARE ? FLARE_COLOUR : FIRE_COLOUR};
}

/* Everything that can give light has a source of its own, in this order, after the fixed lights. */
static void gather_sources(Game *game)
{
    const Level *level = game->world.level;
    LightSource *source = game->light.sources + level->light_count;

    for (int i = 0; i < level->lamp_spawn_count; i++)
        *source++ = source_of_lamp(game, &level->lamp_spawns[i], &game->lamps[i]);
    for (int i = 0; i < level->enemy_spawn_count; i++)
        *source++ =
            i < game->enemy_count ? source_of_enemy(game, &game->enemies[i]) : (LightSource){0};
    for (int i = 0; i < GAME_MAX_PROJECTILES; i++)
        *source++ = i < game->projectile_count ? source_of_projectile(game, &game->projectiles[i])
                                               : (LightSource){0};
}

void light_init(Game *game)
{
    const Level *level = game->world.level;

    if (!level_has_darkness(level))
        return;
    light_field_init(&game->light, &game->world,
                     level->light_count + level->lamp_spawn_count + level->enemy_spawn_count +
                         GAME_MAX_PROJECTILES);
    for (int i = 0; i < level->light_count; i++)
        game->light.sources[i] = (LightSource){.coord = level->lights[i].coord,
                                               .reach = game->rules->fixed_light_reach,
                                               .colour = level->lights[i].colour};
    light_rebuild(game);
}

void light_update(Game *game)
{
    if (!game_has_darkness(game))
        return;
    gather_sources(game);
    light_field_update(&game->light, &game->world);
}

void light_rebuild(Game *game)
{
    if (!game_has_darkness(game))
        return;
    gather_sources(game);
    light_field_rebuild(&game->light, &game->world);
}

Fixed light_lantern_reach(const Game *game, const Player *player)
{
    if (!player_is_alive(player) || player->is_shuttered || player->doused_ticks > 0)
        return 0;
    if (game->boss_phase == BOSS_PHASE_DARK)
        return game->rules->smothered_lantern_reach;
    return player_has_lens(player, LENS_LONG_BEAM) ? game->rules->lenses[LENS_LONG_BEAM].reach
                                                   : game->rules->lantern_reach;
}

bool light_is_tile_lit(const Game *game, TileCoord coord)
{
    return !game_has_darkness(game) ||
           light_field_tile(&game->light, game->world.level, coord).colour != RGB_BLACK;
}

bool light_is_lit(const Game *game, Vec position)
{
    if (light_is_tile_lit(game, coord_of(position)))
        return true;
    for (int i = 0; i < game->player_count; i++) {
        const Player *player = &game->players[i];

        if (vec_is_within(player->position, position, light_lantern_reach(game, player)) &&
            raycast_is_clear(&game->world, player->position, position))
            return true;
    }
    return false;
}

bool light_exposes(const Game *game, const Player *player)
{
    return player->flash_ticks > 0 || light_is_lit(game, player->position) ||
           moon_shines_on_ground(&game->world, player->position);
}

unsigned light_lamp_seats(const Game *game, TileCoord coord)
{
    if (!game_has_darkness(game))
        return 0;
    return light_field_tile(&game->light, game->world.level, coord).seats;
}
