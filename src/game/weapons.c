#include "game/weapons.h"

#include "game/enemy.h"
#include "game/multiplayer.h"
#include "game/opponents.h"
#include "game/player_damage.h"
#include "game/projectiles.h"
#include "game/raycast.h"
#include "game/senses.h"

#include <stdlib.h>

/* A tap of a key turns 7.5 degrees, so some number of taps always puts a target in this cone. */
static const Fixed aim_slack = FIXED_RATIO(45, 100);
static const Fixed aim_spread = FIXED_RATIO(12, 100);

WeaponKind weapons_in_hand(const Player *player)
{
    if (player->attack > 0)
        return player->swung;
    return player->inventory.ammo > 0 ? player->inventory.chosen : FALLBACK_WEAPON;
}

WeaponPose weapons_pose(const Player *player)
{
    enum { LONGEST_POSE = 5 };
    const int cycle = weapons[player->swung].cooldown_ticks;
    const int pose = (cycle - player->attack) / int_min(cycle / 2, LONGEST_POSE);

    if (player->attack == 0 || pose > 1)
        return WEAPON_POSE_READY;
    return pose == 0 ? WEAPON_POSE_ATTACK : WEAPON_POSE_RECOIL;
}

int weapons_target(const Game *game, const Player *player)
{
    const Fixed reach = weapons[weapons_in_hand(player)].reach;
    Fixed min_rank = INT32_MAX;
    int target = -1;

    for (int i = 0; i < opponents_count(game); i++) {
        const Opponent opponent = opponents_get(game, player, i);

        if (!opponent.is_alive || vec_gap(player->position, opponent.position) > reach)
            continue;

        /* The nearest of those under the crosshair, and failing that the least far off it. */
        const Vec seen = vec_seen_from(player->position, player->facing, opponent.position);
        const Fixed stray = abs(seen.y) - aim_slack;
        const Fixed rank = stray <= 0 ? seen.x : 2 * MAX_WEAPON_REACH + stray;
        if (seen.x > 0 && stray <= fixed_mul(seen.x, aim_spread) && rank < min_rank &&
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

static void strike_wall(Game *game, const Player *player)
{
    static const Fixed clearance = FIXED_RATIO(1, 8);
    const Ray ray = {player->position, vec_from_angle(player->facing)};
    const Fixed length = raycast(&game->world, ray).length - clearance;

    projectiles_spark(game, vec_add(ray.origin, vec_scale(ray.direction, int_max(length, 0))));
}

static void wound(Game *game, Player *player, int target, int damage)
{
    if (game->mode != GAME_DEATHMATCH) {
        enemy_hurt(game, &game->enemies[target], damage, player);
        return;
    }
    player_hurt(game, &game->players[target], damage, player->position);
    if (!player_is_alive(&game->players[target]))
        multiplayer_count_frag(game, player, &game->players[target]);
}

static void attack(Game *game, Player *player)
{
    const WeaponKind weapon = weapons_in_hand(player);
    const int target = weapons_target(game, player);
    int damage = 0;

    player->swung = weapon;
    player->attack = weapons[weapon].cooldown_ticks;
    player->queued = false;
    player->shield = 0;
    game_emit(game, GAME_EVENT_SHOT, player->position, (int)weapon);
    if (target >= 0) {
        const Fixed gap = vec_gap(player->position, opponents_get(game, player, target).position);

        damage = roll_damage(game, &weapons[weapon], fixed_floor(gap));
        if (damage > 0)
            wound(game, player, target, damage);
    }
    if (!weapons[weapon].is_gun)
        return;
    if (damage == 0)
        strike_wall(game, player);
    if (--player->inventory.ammo == 0)
        game_emit(game, GAME_EVENT_EMPTY, player->position, 0);
    enemies_hear(game, player->position);
}

void weapons_tick(Game *game, Player *player, const Command *command)
{
    if (command->weapon > 0 && command->weapon <= WEAPON_COUNT &&
        inventory_has_weapon(&player->inventory, command->weapon - 1U))
        player->inventory.chosen = command->weapon - 1U;
    if (player->attack > 0)
        player->attack--;

    /* A press that comes a little early is not lost, but one that is merely held is not repeated.
     */
    player->queued |= command->fire && !player->trigger;
    if (player->attack == 0 && (command->fire || player->queued))
        attack(game, player);
}
