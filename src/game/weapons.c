#include "game/weapons.h"

#include "game/enemy.h"
#include "game/multiplayer.h"
#include "game/opponents.h"
#include "game/player_damage.h"
#include "game/projectiles.h"
#include "game/raycast.h"
#include "game/senses.h"

#include <stdlib.h>

/* A target this many tiles from the line of sight is under the crosshair. */
static const Fixed aim_slack = FIXED_RATIO(45, 100);

/* The tangent of 20 degrees, which is more than a tap of a key turns. */
static const Fixed aim_spread = FIXED_RATIO(364, 1000);

WeaponKind weapons_in_hand(const Player *player)
{
    if (player->cooldown_ticks > 0)
        return player->attack_weapon;
    return player->inventory.ammo > 0 ? player->inventory.chosen : FALLBACK_WEAPON;
}

WeaponPose weapons_pose(const Player *player)
{
    enum { MAX_POSE_TICKS = 5 };
    const int cooldown_ticks = weapon_defs[player->attack_weapon].cooldown_ticks;
    const int pose_ticks = int_min(cooldown_ticks / 2, MAX_POSE_TICKS);
    const int poses_shown = (cooldown_ticks - player->cooldown_ticks) / pose_ticks;

    if (player->cooldown_ticks == 0 || poses_shown > 1)
        return WEAPON_POSE_READY;
    return poses_shown == 0 ? WEAPON_POSE_ATTACK : WEAPON_POSE_RECOIL;
}

int weapons_find_target(const Game *game, const Player *player)
{
    const Fixed reach = weapon_defs[weapons_in_hand(player)].reach;
    Fixed min_rank = INT32_MAX;
    int target = NO_OPPONENT;

    for (int i = 0; i < opponents_count(game); i++) {
        const Opponent opponent = opponents_get(game, player, i);

        if (!opponent.is_alive ||
            vec_chebyshev_distance(player->position, opponent.position) > reach)
            continue;

        /* The nearest of those under the crosshair, and failing that the nearest in the cone. */
        const Vec seen = vec_relative_to(player->position, player->facing, opponent.position);
        const bool is_under_crosshair = abs(seen.y) <= aim_slack;
        const Fixed rank = is_under_crosshair ? seen.x : 2 * MAX_WEAPON_REACH + seen.x;
        const bool in_cone =
            seen.x > 0 && (is_under_crosshair || abs(seen.y) <= fixed_mul(seen.x, aim_spread));
        if (in_cone && rank < min_rank &&
            senses_can_see(&game->world, player->position, opponent.position)) {
            min_rank = rank;
            target = i;
        }
    }
    return target;
}

/* Returns 0 for a miss, which is possible only from MIN_MISS_TILES on. */
static int roll_damage(Game *game, const WeaponDef *def, int tiles)
{
    enum { NEAR_TILES = 2, MIN_MISS_TILES = 4, MISS_DIVISOR = 8, MIN_DAMAGE = 4 };
    const int divisor = tiles < NEAR_TILES ? def->near_damage_divisor : def->far_damage_divisor;

    if (tiles >= MIN_MISS_TILES) {
        const int range_tiles = game_roll(game) / MISS_DIVISOR;

        if (range_tiles < tiles)
            return 0;
    }
    return int_max(game_roll(game) / divisor, MIN_DAMAGE);
}

static void spark_on_wall(Game *game, const Player *player)
{
    static const Fixed clearance = FIXED_RATIO(1, 8);
    const Ray ray = {.origin = player->position, .direction = vec_from_angle(player->facing)};
    const Fixed length = raycast(&game->world, ray).length - clearance;

    projectiles_add_spark(game, vec_add(ray.origin, vec_scale(ray.direction, int_max(length, 0))));
}

static void hurt_opponent(Game *game, Player *player, int target, int damage)
{
    if (game->mode != GAME_DEATHMATCH) {
        enemy_hurt(game, &game->enemies[target], damage, player);
        return;
    }
    player_hurt(game, &game->players[target], damage, player->position);
    if (!player_is_alive(&game->players[target]))
        multiplayer_count_frag(game, player, &game->players[target]);
}

static void start_attack(Game *game, Player *player)
{
    const WeaponKind weapon = weapons_in_hand(player);
    const int target = weapons_find_target(game, player);
    int damage = 0;

    player->attack_weapon = weapon;
    player->cooldown_ticks = weapon_defs[weapon].cooldown_ticks;
    player->is_attack_queued = false;
    player->shield_ticks = 0;
    game_emit(game, GAME_EVENT_PLAYER_ATTACK, player->position, (int)weapon);
    if (target != NO_OPPONENT) {
        const Fixed gap =
            vec_chebyshev_distance(player->position, opponents_get(game, player, target).position);

        damage = roll_damage(game, &weapon_defs[weapon], fixed_floor(gap));
        if (damage > 0)
            hurt_opponent(game, player, target, damage);
    }
    if (!weapon_defs[weapon].is_gun)
        return;
    if (damage == 0)
        spark_on_wall(game, player);
    player->inventory.ammo--;
    if (player->inventory.ammo == 0)
        game_emit(game, GAME_EVENT_OUT_OF_AMMO, player->position, 0);
    enemy_wake_by_noise(game, player->position);
}

void weapons_tick(Game *game, Player *player, const Command *command)
{
    if (command->weapon > 0 && command->weapon <= WEAPON_COUNT) {
        const WeaponKind wanted = (WeaponKind)(command->weapon - 1);

        if (inventory_has_weapon(&player->inventory, wanted))
            player->inventory.chosen = wanted;
    }
    if (player->cooldown_ticks > 0)
        player->cooldown_ticks--;

    /*
     * Holding fire repeats the attack for as long as it is held. A new press at any time during an
     * attack queues one more, which follows even if fire has been released by then.
     */
    if (command->fire && !player->was_fire_held)
        player->is_attack_queued = true;
    if (player->cooldown_ticks == 0 && (command->fire || player->is_attack_queued))
        start_attack(game, player);
}
