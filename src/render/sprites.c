#include "render/sprites.h"

#include "cells/ui_colour.h"
#include "game/enemy/boss.h"
#include "game/enemy/enemy.h"
#include "game/enemy/enemy_damage.h"
#include "game/mechanisms/fixtures.h"
#include "game/player/player.h"

#include <assert.h>

enum { FIRE_HALO = 0xFF7020 };

int sprites_max_count(const Level *level)
{
    /* Each enemy may have a shield, and may leave an item beside its body. One has a wound. */
    return level->prop_count + level->lamp_spawn_count + level->item_spawn_count +
           3 * level->enemy_spawn_count + 1 + GAME_MAX_PROJECTILES + GAME_MAX_PLAYERS +
           COMPASS_COUNT * level->mechanism_count + WORLD_MAX_FLAMES;
}

static bool get_prop(const Game *game, int index, Sprite *sprite)
{
    const Level *level = game->world.level;
    const Prop *prop = &level->props[index];
    const bool marks_exit = level_tile(level, prop->coord)->exit != EXIT_NONE;
    const SpriteRole role = prop->blocks ? SPRITE_PROP : SPRITE_DECOR;

    *sprite = (Sprite){.position = coord_centre(prop->coord),
                       .facing = compass_angle(prop->facing),
                       .art = prop->art,
                       .size_percent = prop->size_percent,
                       .halo = prop->light,
                       .is_fixture = true,
                       .bulk = BULK_FURNITURE,
                       .role = marks_exit ? SPRITE_ITEM : role};
    return true;
}

static bool get_lamp(const Game *game, int index, Sprite *sprite)
{
    enum { GROWTH_PER_BLOOM_TICK = 10 };
    const Level *level = game->world.level;
    const LampSpawn *spawn = &level->lamp_spawns[index];
    const Lamp *lamp = &game->lamps[index];
    const bool hangs = lamp_info[spawn->kind].hangs;

    *sprite = (Sprite){.position = coord_centre(spawn->coord),
                       .is_fixture = hangs && lamp->is_lit,
                       .art = level->actor_art.lamps[spawn->kind][lamp->is_lit],
                       .halo = lamp->is_lit ? spawn->colour : RGB_BLACK,
                       .halo_growth = GROWTH_PER_BLOOM_TICK * lamp->bloom_ticks,
                       .is_lamp = !hangs || lamp->is_lit,
                       .bulk = BULK_FURNITURE,
                       .role = hangs && !lamp->is_lit ? SPRITE_DECOR : SPRITE_ITEM};
    return true;
}

/* A mechanism has an index for each side, since a lever shows on every open face of its wall. */
static bool get_mechanism(const Game *game, int index, Sprite *sprite)
{
    const World *world = &game->world;
    const Mechanism *mechanism = &world->level->mechanisms[index / COMPASS_COUNT];
    const ArtId *extras = world->level->actor_art.extras;
    const bool has_sent = world->mechanisms[index / COMPASS_COUNT].has_sent;
    Spot spot;

    if (mechanism->kind == MECHANISM_CASK && index % COMPASS_COUNT == 0) {
        *sprite = (Sprite){.position = coord_centre(mechanism->coord),
                           .base = heights_floor(world->level, mechanism->coord),
                           .art = extras[has_sent ? EXTRA_ART_BROKEN_CASK : EXTRA_ART_CASK],
                           .item = has_sent ? NULL : &game->rules->items[ITEM_OIL],
                           .bulk = BULK_FURNITURE,
                           .role = has_sent ? SPRITE_DECOR : SPRITE_ITEM};
        return true;
    }
    if (mechanism->kind == MECHANISM_BARRICADE && index % COMPASS_COUNT == 0) {
        *sprite =
            (Sprite){.position = coord_centre(mechanism->coord),
                     .base = heights_floor(world->level, mechanism->coord),
                     .art = extras[has_sent ? EXTRA_ART_BURNT_BARRICADE : EXTRA_ART_BARRICADE],
                     .role = has_sent ? SPRITE_DECOR : SPRITE_PROP};
        return true;
    }
    if (mechanism->kind != MECHANISM_LEVER ||
        !fixtures_lever_spot(world, mechanism->coord, (Compass)(index % COMPASS_COUNT), &spot))
        return false;
    *sprite = (Sprite){.position = spot.position,
                       .base = spot.height - FIXED_HALF,
                       .art = extras[has_sent ? EXTRA_ART_PULLED_LEVER : EXTRA_ART_LEVER],
                       .bulk = BULK_MOUNTED,
                       .is_lamp = true,
                       .role = SPRITE_ITEM};
    return true;
}

static bool get_flame(const Game *game, int index, Sprite *sprite)
{
    *sprite = (Sprite){.position = coord_centre(game->world.flames[index].coord),
                       .art = game->world.level->actor_art.extras[EXTRA_ART_FLAME],
                       .bulk = BULK_FURNITURE,
                       .role = SPRITE_PROP};
    return true;
}

static bool is_second_step(Pose pose)
{
    return pose >= POSE_WALK + WALK_POSES / 2 && pose < POSE_WALK + WALK_POSES;
}

static Eyes eyes_of(const Game *game, const Enemy *enemy)
{
    if (enemy_is_suspicious(enemy))
        return EYES_SUSPICIOUS;
    if (!game_has_darkness(game) || !enemy_is_alive(enemy) || enemy->state == ENEMY_STUNNED)
        return EYES_NONE;
    if (enemy_is_attacking(enemy))
        return EYES_STRIKING;
    return enemy_is_awake(enemy) ? EYES_HUNTING : EYES_UNAWARE;
}

/* The hit that ends a phase puts out the braziers, and must still be seen to count. */
static Ward ward_of(const Game *game, const Enemy *enemy)
{
    if (!enemy_def(game, enemy)->is_boss || !enemy_is_alive(enemy) || !boss_has_arena(game))
        return WARD_NONE;
    return enemy->hurt_ticks > 0 || boss_can_be_hurt(game, enemy) ? WARD_DOWN : WARD_UP;
}

static bool get_enemy(const Game *game, int index, Sprite *sprite)
{
    enum { GROWTH_PER_FUSE_TICK = 6 };
    const Enemy *enemy = &game->enemies[index];
    const EnemyDef *def = enemy_def(game, enemy);
    const Pose pose = enemy_pose(game, enemy);

    *sprite = (Sprite){.position = enemy->position,
                       .facing = enemy->facing,
                       .art = game->world.level->actor_art.enemies[enemy->kind][pose],
                       .role = enemy->state == ENEMY_DEAD ? SPRITE_DECOR : SPRITE_OPPONENT,
                       .ward = ward_of(game, enemy),
                       .eyes = eyes_of(game, enemy),
                       .eye_percent = rules_enemy_info(game->rules, enemy->kind).eye_percent,
                       .is_ghostly = def->needs_light && enemy_is_alive(enemy),
                       .hides_glow = pose != POSE_FIRE,
                       .is_second_step = is_second_step(pose),
                       .mimics_prop = enemy_mimics_statue(game, enemy),
                       .is_hurt = enemy->hurt_ticks > 0};
    if (enemy->state == ENEMY_DYING && enemy_damage_will_burst(game, enemy)) {
        sprite->is_hurt = true;
        sprite->halo = FIRE_HALO;
        sprite->halo_growth = GROWTH_PER_FUSE_TICK * (game->rules->fuse_ticks - enemy->state_ticks);
    }
    return enemy->state != ENEMY_IN_RESERVE;
}

static bool get_shield(const Game *game, int index, Sprite *sprite)
{
    static const Fixed arm = FIXED_RATIO(1, 4);
    const Enemy *enemy = &game->enemies[index];

    if (enemy->shield == 0 || !enemy_is_alive(enemy))
        return false;
    *sprite = (Sprite){.position =
                           vec_add(enemy->position, vec_scale(vec_from_angle(enemy->facing), arm)),
                       .facing = enemy->facing,
                       .art = game->world.level->actor_art.extras[EXTRA_ART_SHIELD],
                       .mimics_prop = enemy_mimics_statue(game, enemy),
                       .role = SPRITE_OPPONENT};
    return true;
}

/* A boss does not flinch, so a hit strikes sparks from him, which show even without flashes. */
static bool get_wound(const Game *game, int index, Sprite *sprite)
{
    const Enemy *boss = boss_find_awake(game);

    (void)index;
    if (boss == NULL || boss->hurt_ticks == 0)
        return false;
    *sprite = (Sprite){.position = boss->position,
                       .art = game->world.level->actor_art.projectiles[PROJECTILE_SPARK],
                       .ward = WARD_DOWN,
                       .role = SPRITE_OPPONENT};
    return true;
}

static bool get_item(const Game *game, int index, Sprite *sprite)
{
    const Item *item = &game->items[index];

    *sprite = (Sprite){.position = coord_centre(item->coord),
                       .art = game->world.level->actor_art.items[item->kind],
                       .bulk = BULK_PICKUP,
                       .item = &game->rules->items[item->kind],
                       .role = SPRITE_ITEM};
    return !item->taken;
}

static bool get_projectile(const Game *game, int index, Sprite *sprite)
{
    static const Rgb halos[PROJECTILE_COUNT] = {[PROJECTILE_FIREBALL] = FIRE_HALO,
                                                [PROJECTILE_FLARE] = 0xFFA0A0,
                                                [PROJECTILE_BURST] = FIRE_HALO};
    enum { BURST_GROWTH = 300 };
    const Projectile *projectile = &game->projectiles[index];

    *sprite =
        (Sprite){.position = projectile->position,
                 .base = projectile->height - FIXED_HALF,
                 .art = game->world.level->actor_art.projectiles[projectile->kind],
                 .halo = halos[projectile->kind],
                 .halo_growth = projectile->kind == PROJECTILE_BURST ? BURST_GROWTH : 0,
                 .role = projectile->kind == PROJECTILE_FIREBALL ? SPRITE_OPPONENT : SPRITE_ITEM};
    return true;
}

static bool get_player(const Game *game, int seat, Sprite *sprite)
{
    const Player *player = &game->players[seat];
    const bool awaits_friend = game_mode(game)->fallen_ticks > 0;
    const SpriteRole fallen_role = awaits_friend ? SPRITE_ITEM : SPRITE_DECOR;

    *sprite = (Sprite){.position = player->position,
                       .facing = player->facing,
                       .art = game->world.level->actor_art.players[player_pose(game, player)],
                       .role = player_is_alive(player) ? SPRITE_OPPONENT : fallen_role,
                       .hides_glow = player->flash_ticks == 0,
                       .is_second_step = is_second_step(player_pose(game, player)),
                       .is_hurt = player->hurt_ticks > 0,
                       .is_player = true,
                       .seat = seat};
    return !player->absent;
}

enum { GROUP_COUNT = 10 };

typedef struct {
    bool (*get)(const Game *game, int index, Sprite *sprite);
    int count;
    bool sets_base; /* and otherwise its sprites stand on the floor */
} Group;

static void list_groups(const Game *game, Group groups[GROUP_COUNT])
{
    const Level *level = game->world.level;

    *groups++ = (Group){get_prop, level->prop_count, false};
    *groups++ = (Group){get_lamp, level->lamp_spawn_count, false};
    *groups++ = (Group){get_enemy, game->enemy_count, false};
    *groups++ = (Group){get_shield, game_has_darkness(game) ? game->enemy_count : 0, false};
    *groups++ = (Group){get_mechanism, COMPASS_COUNT * level->mechanism_count, true};
    *groups++ = (Group){get_flame, game->world.flame_count, false};
    *groups++ = (Group){get_wound, 1, false};
    *groups++ = (Group){get_item, game->item_count, false};
    *groups++ = (Group){get_projectile, game->projectile_count, true};
    *groups = (Group){get_player, level->is_multiplayer ? game->player_count : 0, false};
}

int sprites_count(const Game *game)
{
    Group groups[GROUP_COUNT];
    int count = 0;

    list_groups(game, groups);
    for (int i = 0; i < GROUP_COUNT; i++)
        count += groups[i].count;
    return count;
}

/* A figure rises onto a stair as its feet come to it, so that it does not hop. */
static Fixed footing_of(const World *world, Vec position)
{
    static const Fixed stride = FIXED_RATIO(2, 5);
    const TileCoord coord = coord_of(position);
    const Fixed ground = world_ground(world, position);
    const Vec offset = vec_between(coord_centre(coord), position);
    Fixed lift = 0;

    for (Compass way = EAST; way < COMPASS_COUNT; way++) {
        const TileCoord next = coord_step(coord, way);
        const Fixed gap =
            FIXED_HALF - offset.x * (next.x - coord.x) - offset.y * (next.y - coord.y);

        if (gap < stride && !level_is_wall(world->level, next) &&
            heights_step(world->level, coord, next) == STEP_WALK)
            lift = int_max(lift, fixed_mul(heights_floor(world->level, next) - ground,
                                           FIXED_RATIO(stride - gap, stride)));
    }
    return ground + lift;
}

bool sprites_get(const Game *game, int index, Sprite *sprite)
{
    Group groups[GROUP_COUNT];

    assert(index >= 0);
    list_groups(game, groups);
    for (int i = 0; i < GROUP_COUNT; i++) {
        if (index >= groups[i].count) {
            index -= groups[i].count;
            continue;
        }

        const bool is_there = groups[i].get(game, index, sprite);
        if (is_there && !groups[i].sets_base && level_has_heights(game->world.level))
            sprite->base = footing_of(&game->world, sprite->position);
        return is_there;
    }
    return false;
}

/* Some seats have the colours of brass and flame, so every player has a hat and cape of another. */
Rgb sprites_dress_colour(const Sprite *sprite, Fixed down)
{
    static const Fixed waist = FIXED_RATIO(11, 20);

    return down < waist ? SPRITES_LIVERY : ui_colour_of_seat(sprite->seat);
}

Texel sprites_tint_texel(const Sprite *sprite, Texel texel, Fixed down)
{
    if (!sprite->is_player || texel_glows(texel) ||
        2 * rgb_min_channel(texel) < rgb_max_channel(texel))
        return texel;
    return (texel & ~(Texel)RGB_WHITE) | rgb_multiply(texel, sprites_dress_colour(sprite, down));
}
