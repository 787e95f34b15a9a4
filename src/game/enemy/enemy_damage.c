#include "game/enemy/enemy_damage.h"

#include "game/enemy/boss.h"
#include "game/enemy/enemy_alert.h"
#include "game/fire/oil.h"
#include "game/light/light.h"
#include "game/player/items.h"
#include "game/player/player_damage.h"
#include "game/player/scoring.h"
#include "game/projectiles.h"
#include "game/world/raycast.h"

#include <assert.h>
#include <stdlib.h>

enum { HURT_TICKS = 6, PUSH_TICKS = 25 };

bool enemy_damage_is_solid(const Game *game, const Enemy *enemy)
{
    return !enemy_def(game, enemy)->needs_light || light_is_lit(game, enemy->position);
}

bool enemy_damage_is_shielded(const Enemy *enemy, Vec source)
{
    if (enemy->shield == 0)
        return false;

    /* It covers 45 degrees to each side. */
    const Vec seen = vec_relative_to(enemy->position, enemy->facing, source);
    return abs(seen.y) < seen.x;
}

bool enemy_damage_will_burst(const Game *game, const Enemy *enemy)
{
    return enemy_def(game, enemy)->bursts && game_has_darkness(game);
}

static void kill_enemy(Game *game, Enemy *enemy, Player *attacker)
{
    enemy_set_state(enemy, ENEMY_DYING,
                    enemy_damage_will_burst(game, enemy) ? game->rules->fuse_ticks
                                                         : ENEMY_DYING_TICKS);
    enemy->shield = 0;
    world_tile_state_at(&game->world, enemy->goal)->claimed = false;
    game->stats.kills++;
    game_emit(game, GAME_EVENT_KILL, enemy->position, (int)enemy->kind);
    scoring_add_points(game, attacker, enemy_def(game, enemy)->points);
    items_drop(game, enemy, attacker);
}

static int damage_taken(const Game *game, const Enemy *enemy, const Wound *wound)
{
    const EnemyDef *def = enemy_def(game, enemy);
    const bool is_unaware = !enemy_is_awake(enemy);
    int damage = wound->damage;

    if (wound->weapon == NULL)
        return damage;
    if (is_unaware && wound->weapon->kills_unaware && !def->is_boss)
        return enemy->health;
    if (def->has_armour)
        damage = damage * wound->weapon->armour_percent / 100;
    if (def->is_boss && boss_has_arena(game))
        damage = damage * game->rules->arena_damage_percent / 100;
    if (is_unaware)
        damage = damage * game->rules->unaware_damage_percent / 100;
    if (!light_is_lit(game, enemy->position) && enemy->state != ENEMY_STUNNED &&
        !player_has_lens(wound->attacker, LENS_NIGHT_SIGHT))
        damage = damage * game->rules->dark_damage_percent / 100;
    return int_max(damage, 1);
}

static void strike_shield(Game *game, Enemy *enemy, const WeaponDef *weapon)
{
    enemy->shield -= weapon->breaks_shields;
    if (enemy->shield > 0) {
        projectiles_add_spark(
            game,
            (Spot){vec_add(enemy->position, vec_scale(vec_from_angle(enemy->facing), FIXED_HALF)),
                   world_eye(&game->world, enemy->position).height});

        /* A blow that wears the shield, or throws its bearer back, has not been in vain. */
        if (!weapon->breaks_shields && weapon->push_tiles == 0)
            game_emit(game, GAME_EVENT_BLOCKED, enemy->position, BLOCKED_BY_SHIELD);
        else
            game_emit(game, GAME_EVENT_ENEMY_HURT, enemy->position, (int)enemy->kind);
        return;
    }
    enemy_set_state(enemy, ENEMY_FLINCHING, game->rules->reeling_ticks);
    game_emit(game, GAME_EVENT_SHIELD_BROKEN, enemy->position, (int)enemy->kind);
}

static void push_back(const Game *game, Enemy *enemy, const Wound *wound)
{
    if (wound->push_tiles == 0 || enemy_def(game, enemy)->is_boss)
        return;
    enemy->heading = angle_heading(vec_angle(vec_between(wound->source, enemy->position)));
    enemy->pushed_tiles = wound->push_tiles + 1;
    if (enemy_is_alive(enemy))
        enemy_set_state(enemy, ENEMY_FLINCHING, PUSH_TICKS);
}

static void alert(Game *game, Enemy *enemy, Player *attacker)
{
    if (enemy_is_awake(enemy))
        enemy_alert_note_player(game, enemy, attacker);
    else
        enemy_alert_wake(game, enemy, attacker);
}

static void lose_health(Game *game, Enemy *enemy, const Wound *wound)
{
    const int damage = damage_taken(game, enemy, wound);

    enemy->health = int_max(enemy->health - damage, 0);
    enemy->hurt_ticks = HURT_TICKS;
    if (enemy->health == 0) {
        kill_enemy(game, enemy, wound->attacker);
        return;
    }
    game_emit(game, GAME_EVENT_ENEMY_HURT, enemy->position, (int)enemy->kind);
    alert(game, enemy, wound->attacker);
    if (enemy_def(game, enemy)->flinches && damage >= game->rules->min_flinch_damage &&
        enemy->state != ENEMY_FLINCHING && light_is_lit(game, enemy->position))
        enemy_set_state(enemy, ENEMY_FLINCHING, game->rules->flinch_ticks);
}

void enemy_damage_deal(Game *game, Enemy *enemy, const Wound *wound)
{
    const bool is_boss = enemy_def(game, enemy)->is_boss;
    const bool is_silent_kill =
        wound->weapon != NULL && wound->weapon->kills_unaware && !enemy_is_awake(enemy);

    assert(enemy_is_alive(enemy));
    if (is_boss && !boss_can_be_hurt(game, enemy)) {
        alert(game, enemy, wound->attacker);
        game_emit(game, GAME_EVENT_BLOCKED, enemy->position, BLOCKED_BY_DARK);
        return;
    }
    if (wound->weapon != NULL && !is_silent_kill &&
        enemy_damage_is_shielded(enemy, wound->source)) {
        alert(game, enemy, wound->attacker);
        strike_shield(game, enemy, wound->weapon);
    } else {
        lose_health(game, enemy, wound);
    }
    push_back(game, enemy, wound);
    if (is_boss)
        boss_after_wound(game, enemy);
}

static bool is_in_burst(const Game *game, Vec middle, Vec point)
{
    return vec_is_within(middle, point, game->rules->burst_radius) &&
           abs(world_ground(&game->world, middle) - world_ground(&game->world, point)) <=
               game->rules->burst_radius &&
           raycast_is_clear(&game->world, middle, point);
}

void enemy_damage_burst(Game *game, const Enemy *enemy, Player *credited)
{
    enum { BURST_TICKS = 14 };
    const Vec middle = enemy->position;

    game_emit(game, GAME_EVENT_BURST, middle, 0);
    projectiles_add(game, (Projectile){.kind = PROJECTILE_BURST,
                                       .position = middle,
                                       .height = world_eye(&game->world, middle).height,
                                       .ticks_left = BURST_TICKS});
    for (int i = 0; i < game->enemy_count; i++) {
        if (enemy_is_alive(&game->enemies[i]) &&
            is_in_burst(game, middle, game->enemies[i].position))
            enemy_damage_deal(game, &game->enemies[i],
                              &(Wound){.damage = game->rules->burst_damage_to_enemies,
                                       .push_tiles = game->rules->burst_push_tiles,
                                       .source = middle,
                                       .attacker = credited});
    }
    for (int i = 0; i < game->player_count; i++) {
        Player *player = &game->players[i];

        if (player_is_alive(player) && is_in_burst(game, middle, player->position))
            player_hurt(game, player, game->rules->burst_damage_to_players, middle,
                        (Cause){CAUSE_BURST, (int)enemy->kind});
    }

    const TileRange range = range_around(coord_of(middle), fixed_floor(game->rules->burst_radius));
    for (int y = range.low.y; y <= range.high.y; y++) {
        for (int x = range.low.x; x <= range.high.x; x++) {
            if (oil_can_catch(game, (TileCoord){x, y}) &&
                is_in_burst(game, middle, coord_centre((TileCoord){x, y})))
                oil_ignite(game, (TileCoord){x, y}, game_seat_of(game, credited));
        }
    }
}
