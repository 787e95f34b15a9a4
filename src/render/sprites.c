#include "render/sprites.h"

#include "game/enemy.h"
#include "game/player.h"
#include "render/ui_colour.h"

#include <assert.h>

int sprites_max_count(const Level *level)
{
    /* Each enemy may leave an item beside its body. */
    return level->prop_count + level->item_spawn_count + 2 * level->enemy_spawn_count +
           GAME_MAX_PROJECTILES + GAME_MAX_PLAYERS;
}

int sprites_count(const Game *game)
{
    const int players = game->world.level->is_multiplayer ? game->player_count : 0;

    return game->world.level->prop_count + game->enemy_count + game->item_count +
           game->projectile_count + players;
}

static Sprite sprite_of_prop(const Level *level, const Prop *prop)
{
    const bool marks_exit = level_tile(level, prop->coord)->exit != EXIT_NONE;
    const SpriteRole role = prop->blocks ? SPRITE_PROP : SPRITE_DECOR;

    return (Sprite){.position = coord_centre(prop->coord),
                    .facing = compass_angle(prop->facing),
                    .art = prop->art,
                    .halo = prop->light,
                    .role = marks_exit ? SPRITE_ITEM : role};
}

static Sprite sprite_of_enemy(const ActorArt *actor_art, const Enemy *enemy)
{
    return (Sprite){.position = enemy->position,
                    .facing = (Angle)enemy->heading * ANGLE_EIGHTH,
                    .art = actor_art->enemies[enemy->kind][enemy_pose(enemy)],
                    .role = enemy->state == ENEMY_DEAD ? SPRITE_DECOR : SPRITE_OPPONENT,
                    .is_hurt = enemy->hurt_ticks > 0};
}

static Sprite sprite_of_item(const ActorArt *actor_art, const Item *item)
{
    return (Sprite){.position = coord_centre(item->coord),
                    .art = actor_art->items[item->kind],
                    .role = SPRITE_ITEM};
}

static Sprite sprite_of_projectile(const ActorArt *actor_art, const Projectile *projectile)
{
    enum { FIRE_HALO = 0xFF7020 };
    const bool is_fireball = projectile->kind == PROJECTILE_FIREBALL;

    return (Sprite){.position = projectile->position,
                    .art = actor_art->projectiles[projectile->kind],
                    .halo = is_fireball ? FIRE_HALO : RGB_BLACK,
                    .role = is_fireball ? SPRITE_OPPONENT : SPRITE_ITEM};
}

static Sprite sprite_of_player(const ActorArt *actor_art, const Player *player, int seat)
{
    return (Sprite){.position = player->position,
                    .facing = player->facing,
                    .art = actor_art->players[player_pose(player)],
                    .role = player_is_alive(player) ? SPRITE_OPPONENT : SPRITE_DECOR,
                    .is_hurt = player->hurt_ticks > 0,
                    .is_player = true,
                    .seat = seat};
}

bool sprites_get(const Game *game, int index, Sprite *sprite)
{
    const Level *level = game->world.level;

    /* Props come first. Each of these is negative if `index` lies before its group. */
    const int enemy = index - level->prop_count;
    const int item = enemy - game->enemy_count;
    const int projectile = item - game->item_count;
    const int seat = projectile - game->projectile_count;

    assert(index >= 0 && seat < game->player_count);
    if (seat >= 0) {
        *sprite = sprite_of_player(&level->actor_art, &game->players[seat], seat);
        return !game->players[seat].absent;
    }
    if (projectile >= 0) {
        *sprite = sprite_of_projectile(&level->actor_art, &game->projectiles[projectile]);
        return true;
    }
    if (item >= 0) {
        *sprite = sprite_of_item(&level->actor_art, &game->items[item]);
        return !game->items[item].taken;
    }
    if (enemy >= 0)
        *sprite = sprite_of_enemy(&level->actor_art, &game->enemies[enemy]);
    else
        *sprite = sprite_of_prop(level, &level->props[index]);
    return true;
}

Texel sprites_tint_texel(const Sprite *sprite, Texel texel)
{
    if (!sprite->is_player || texel_glows(texel))
        return texel;
    return (texel & ~(Texel)RGB_WHITE) | rgb_multiply(texel, ui_colour_of_seat(sprite->seat));
}
