#include "game/player/weapons.h"

#include "game/enemy/enemy_alert.h"
#include "game/enemy/enemy_damage.h"
#include "game/light/light.h"
#include "game/player/opponents.h"
#include "game/player/player_damage.h"
#include "game/projectiles.h"
#include "game/senses.h"
#include "game/world/raycast.h"

#include <stdlib.h>

/* A press any earlier would fire long after the player had forgotten it. */
enum { MAX_QUEUE_TICKS = 25 };

/* A target this many tiles from the line of sight is under the crosshair. */
static const Fixed aim_slack = FIXED_RATIO(45, 100);

WeaponKind weapons_in_hand(const Player *player)
{
    if (player->cooldown_ticks > 0)
        return player->attack_weapon;
    return player->inventory.ammo > 0 ? player->inventory.chosen : FALLBACK_WEAPON;
}

WeaponPose weapons_pose(const Game *game, const Player *player)
{
    enum { POSE_TICKS = 5 };
    const WeaponDef *def = &game->rules->weapons[player->attack_weapon];
    const int ticks = def->cooldown_ticks - player->cooldown_ticks;

    if (player->cooldown_ticks == 0)
        return WEAPON_POSE_READY;
    if (def->rounds > 1 && ticks < def->rounds * ROUND_TICKS)
        return ticks % ROUND_TICKS < ROUND_TICKS / 2 ? WEAPON_POSE_ATTACK : WEAPON_POSE_RECOIL;
    if (ticks < POSE_TICKS)
        return WEAPON_POSE_ATTACK;

    /* The recoil lasts for half of the wait, which shows that the weapon is not ready. */
    return ticks < def->cooldown_ticks / 2 ? WEAPON_POSE_RECOIL : WEAPON_POSE_READY;
}

/* Lower for a better target, and INT32_MAX for an opponent that an attack could not strike. */
static Fixed rank_target(const Game *game, const Player *player, int number)
{
    const WeaponDef *def = &game->rules->weapons[weapons_in_hand(player)];
    const Opponent opponent = opponents_get(game, player, number);

    if (!opponent.is_alive ||
        vec_chebyshev_distance(player->position, opponent.position) > def->reach)
        return INT32_MAX;

    const Vec seen = vec_relative_to(player->position, player->facing, opponent.position);
    const bool is_under_crosshair = abs(seen.y) <= aim_slack;
    if (seen.x <= 0 || !(is_under_crosshair || abs(seen.y) <= fixed_mul(seen.x, def->spread)))
        return INT32_MAX;
    if (!def->is_gun && !world_is_in_reach(&game->world, player->position, opponent.position))
        return INT32_MAX;
    if (!game_mode(game)->players_fight && !enemy_damage_is_solid(game, &game->enemies[number]))
        return INT32_MAX;
    if (!senses_can_see(&game->world, player->position, opponent.position, opponent.head))
        return INT32_MAX;
    return is_under_crosshair ? seen.x : 2 * MAX_WEAPON_TILES * FIXED_ONE + seen.x;
}

int weapons_find_target(const Game *game, const Player *player)
{
    Fixed min_rank = INT32_MAX;
    int target = NO_OPPONENT;

    for (int i = 0; i < opponents_count(game); i++) {
        const Fixed rank = rank_target(game, player, i);

        if (rank < min_rank) {
            min_rank = rank;
            target = i;
        }
    }
    return target;
}

/* An opponent under the crosshair comes first, unless a lamp hangs over or beside them. */
static bool outranks(const Game *game, const Player *player, Fixture fixture, int target)
{
    static const Fixed leeway = FIXED_RATIO(1, 4);
    const Vec own = vec_relative_to(player->position, player->facing, fixture.spot.position);
    const Vec other = vec_relative_to(player->position, player->facing,
                                      opponents_get(game, player, target).position);

    if (abs(other.y) > aim_slack)
        return abs(own.y) <= aim_slack;
    return fixture.kind == FIXTURE_LAMP && vec_is_within(own, other, FIXED_RATIO(3, 2)) &&
           abs(own.y) <= abs(other.y) + leeway;
}

Fixture weapons_find_fixture(const Game *game, const Player *player)
{
    const WeaponDef *def = &game->rules->weapons[weapons_in_hand(player)];
    const Fixture fixture =
        fixtures_find(game, player, def->reach, def->is_gun ? AIM_FROM_AFAR : AIM_BY_HAND);
    const int target =
        fixture.kind != FIXTURE_NONE ? weapons_find_target(game, player) : NO_OPPONENT;

    return target == NO_OPPONENT || outranks(game, player, fixture, target) ? fixture
                                                                            : (Fixture){0};
}

static void spark_on_wall(Game *game, const Player *player)
{
    static const Fixed clearance = FIXED_RATIO(1, 8);
    const Ray ray = {.origin = player->position, .direction = vec_from_angle(player->facing)};
    const Fixed length = raycast(&game->world, ray).length - clearance;

    projectiles_add_spark(game,
                          (Spot){vec_add(ray.origin, vec_scale(ray.direction, int_max(length, 0))),
                                 world_eye(&game->world, ray.origin).height});
}

/* A player counts as armoured, and like an enemy takes less in the dark. */
static void hurt_player(Game *game, const Player *attacker, Player *victim, const WeaponDef *def)
{
    const int damage = def->damage * def->armour_percent / 100;

    player_hurt(game, victim,
                light_is_lit(game, victim->position)
                    ? damage
                    : damage * game->rules->dark_damage_percent / 100,
                attacker->position, (Cause){CAUSE_PLAYER, game_seat_of(game, attacker)});
}

static void hurt_opponent(Game *game, Player *player, int target)
{
    const WeaponDef *def = &game->rules->weapons[player->attack_weapon];

    if (game_mode(game)->players_fight)
        hurt_player(game, player, &game->players[target], def);
    else
        enemy_damage_deal(game, &game->enemies[target],
                          &(Wound){.damage = def->damage,
                                   .push_tiles = def->push_tiles,
                                   .source = player->position,
                                   .attacker = player,
                                   .weapon = def});
}

static void fire_round(Game *game, Player *player)
{
    const WeaponDef *def = &game->rules->weapons[player->attack_weapon];
    const int target = weapons_find_target(game, player);
    const Fixture fixture = weapons_find_fixture(game, player);

    player->rounds_left--;
    game_emit(game, GAME_EVENT_PLAYER_ATTACK, player->position, (int)player->attack_weapon);
    if (fixture.kind != FIXTURE_NONE)
        fixtures_strike(game, player, fixture);
    if (target == NO_OPPONENT) {
        if (def->is_gun && fixture.kind == FIXTURE_NONE)
            spark_on_wall(game, player);
    } else if (def->hits_whole_cone) {
        for (int i = 0; i < opponents_count(game); i++) {
            if (rank_target(game, player, i) != INT32_MAX)
                hurt_opponent(game, player, i);
        }
    } else if (fixture.kind == FIXTURE_NONE) {
        hurt_opponent(game, player, target);
    }
}

static void start_attack(Game *game, Player *player)
{
    const WeaponKind weapon = weapons_in_hand(player);
    const WeaponDef *def = &game->rules->weapons[weapon];
    const bool is_muffled = player_has_lens(player, LENS_NO_FLASH);

    player->attack_weapon = weapon;
    player->cooldown_ticks = def->cooldown_ticks;
    player->rounds_left = def->rounds;
    player->is_attack_queued = false;
    player->shield_ticks = 0;
    fire_round(game, player);
    if (!def->is_gun)
        return;
    player->flash_ticks = is_muffled ? 0 : game->rules->flash_ticks;
    player->inventory.ammo = int_max(player->inventory.ammo - def->ammo, 0);
    if (player->inventory.ammo == 0)
        game_emit(game, GAME_EVENT_OUT_OF_AMMO, player->position, 0);
    enemy_alert_by_noise(game, player, is_muffled ? NOISE_QUIET : NOISE_LOUD);
}

static void continue_attack(Game *game, Player *player)
{
    const int full_ticks = game->rules->weapons[player->attack_weapon].cooldown_ticks;

    player->cooldown_ticks--;
    if (player->rounds_left > 0 && (full_ticks - player->cooldown_ticks) % ROUND_TICKS == 0)
        fire_round(game, player);
    if (player_has_lens(player, LENS_FAST_RELOAD) &&
        player->cooldown_ticks <= full_ticks * game->rules->lenses[LENS_FAST_RELOAD].amount / 100)
        player->cooldown_ticks = 0;
}

void weapons_tick(Game *game, Player *player, const Command *command)
{
    if (command->weapon > 0 && command->weapon <= WEAPON_COUNT) {
        const WeaponKind wanted = (WeaponKind)(command->weapon - 1);

        if (inventory_has_weapon(&player->inventory, wanted))
            player->inventory.chosen = wanted;
    }
    if (player->cooldown_ticks > 0)
        continue_attack(game, player);

    /*
     * Holding fire repeats the attack for as long as it is held. A new press late in an attack
     * queues one more, which follows even if fire has been released by then.
     */
    if (command->fire && !player->was_fire_held && player->cooldown_ticks <= MAX_QUEUE_TICKS)
        player->is_attack_queued = true;
    if (player->cooldown_ticks == 0 && (command->fire || player->is_attack_queued))
        start_attack(game, player);
}
