#include "game/enemy/enemy.h"

#include "game/enemy/boss.h"
#include "game/enemy/enemy_alert.h"
#include "game/enemy/enemy_attack.h"
#include "game/enemy/enemy_damage.h"
#include "game/enemy/enemy_move.h"
#include "game/enemy/enemy_suspicion.h"
#include "game/light/lamps.h"
#include "game/senses.h"

#include <assert.h>

void enemy_add(Game *game, const EnemySpawn *spawn)
{
    static const EnemyState first_states[STANCE_COUNT] = {
        [STANCE_PATROL] = ENEMY_PATROLLING, [STANCE_RESERVE] = ENEMY_IN_RESERVE};
    const bool has_darkness = level_has_darkness(game->world.level);
    Enemy *enemy = &game->enemies[game->enemy_count++];

    assert(game->enemy_count <= game->world.level->enemy_spawn_count);
    *enemy = (Enemy){
        .kind = spawn->kind,
        .state = first_states[spawn->stance],
        .position = coord_centre(spawn->coord),
        .goal = spawn->coord,
        .heading = angle_heading(compass_angle(spawn->facing)),
        .facing = compass_angle(spawn->facing),
        .health = enemy_full_health(game, spawn->kind),
        .shield = has_darkness ? game->rules->enemies[spawn->kind].shield_blows : 0,
        .interest = spawn->coord,
        .spawn = (int)(spawn - game->world.level->enemy_spawns),
        .ignores_noise = spawn->stance == STANCE_AMBUSH,
        .is_asleep = spawn->stance == STANCE_SLEEP,
    };
    world_tile_state_at(&game->world, spawn->coord)->claimed = enemy_is_alive(enemy);
}

/* Enemies take turns to look, since a line of sight is the most costly part of a tick. */
static bool is_turn_to_look(const Game *game, const Enemy *enemy)
{
    enum { LOOK_INTERVAL_TICKS = 5 };

    return game->ticks % LOOK_INTERVAL_TICKS == (enemy - game->enemies) % LOOK_INTERVAL_TICKS;
}

static void watch_for_player(Game *game, Enemy *enemy, Player *target)
{
    const bool has_woken = is_turn_to_look(game, enemy) && enemy_alert_watch(game, enemy, target);

    if (!has_woken && enemy->state == ENEMY_PATROLLING)
        enemy_move_patrol(game, enemy);
    else if (!has_woken && enemy->state != ENEMY_STANDING)
        enemy_suspicion_tick(game, enemy);
}

/* Goes for a lit lamp, or begins to put it out. False if the enemy has none to go for. */
static bool hunt_lamp(Game *game, Enemy *enemy)
{
    static const Fixed reach = FIXED_RATIO(3, 2);
    const EnemyDef *def = enemy_def(game, enemy);
    const bool stamps = def->is_boss && boss_stamps_braziers(game);
    const LampKind kind = stamps ? LAMP_BRAZIER : LAMP_SMALL;

    if (!(stamps || (def->snuffs_lamps && game_has_darkness(game))) ||
        !flood_reaches(lamps_flood(game, kind), enemy->goal))
        return false;

    const int lamp = lamps_find_lit(game, kind, enemy->position, reach);
    if (lamp == NO_LAMP)
        return enemy_move_down(game, enemy, lamps_flood(game, kind));
    enemy_attack_begin(game, enemy, ATTACK_SNUFF, lamps_position(game, lamp));
    return true;
}

static void chase(Game *game, Enemy *enemy, Player *target)
{
    const EnemyDef *def = enemy_def(game, enemy);
    const bool has_arrived = enemy_move_has_arrived(enemy);

    /* Those that go for lamps choose a lamp or a player between steps, or when one is in the way.
     */
    const bool waits = (def->snuffs_lamps || def->is_boss) &&
                       !vec_is_within(enemy->position, target->position, game->rules->bite_reach);
    const bool chooses = waits ? has_arrived : is_turn_to_look(game, enemy);

    if (has_arrived && hunt_lamp(game, enemy))
        return;
    if (chooses && enemy_attack_is_due(game, enemy, target))
        enemy_attack_begin(game, enemy,
                           def->is_boss ? boss_choose_attack(game, enemy) : def->attack,
                           target->position);
    else if (has_arrived && enemy->search_ticks == 0 && game_has_darkness(game) && !def->is_boss)
        enemy_alert_give_up(game, enemy);
    else
        enemy_move_chase(game, enemy, target);
}

static void act(Game *game, Enemy *enemy, Player *target)
{
    const bool keeps_track = enemy_def(game, enemy)->is_boss;

    if (!enemy_is_awake(enemy)) {
        watch_for_player(game, enemy, target);
        return;
    }
    if (game_has_darkness(game) && is_turn_to_look(game, enemy) &&
        (keeps_track || senses_perceives(game, enemy, target)))
        enemy_alert_note_player(game, enemy, target);
    if (enemy->state == ENEMY_CHARGING)
        boss_tick_charge(game, enemy);
    else if (enemy->state_ticks > 0)
        return;
    else if (enemy->state == ENEMY_CHASING)
        chase(game, enemy, target);
    else if (enemy_is_attacking(enemy))
        enemy_attack_continue(game, enemy, target);
    else
        enemy_set_state(enemy, ENEMY_CHASING, 0);
}

static void slide(Game *game, Enemy *enemy, Player *credited)
{
    const int height = level_tile(game->world.level, coord_of(enemy->position))->floor_height;

    enemy_move_pushed(game, enemy);

    const int fall =
        height - level_tile(game->world.level, coord_of(enemy->position))->floor_height;
    if (fall > 1 && enemy_is_alive(enemy)) {
        game_emit(game, GAME_EVENT_FALL, enemy->position, (int)enemy->kind);
        enemy_damage_deal(game, enemy,
                          &(Wound){.damage = fall * game->rules->fall_damage,
                                   .source = enemy->position,
                                   .attacker = credited});
    }
    if (enemy_is_alive(enemy) &&
        world_hazard(&game->world, coord_of(enemy->position)) == HAZARD_LAVA)
        enemy_damage_deal(
            game, enemy,
            &(Wound){.damage = enemy->health, .source = enemy->position, .attacker = credited});
    if (enemy->state_ticks == 0)
        enemy->pushed_tiles = 0;
}

static void count_down(int *ticks)
{
    *ticks = int_max(*ticks - 1, 0);
}

static void tick_enemy(Game *game, Enemy *enemy)
{
    const int seat = senses_choose_target(game, enemy);
    Player *target = &game->players[seat != NO_SEAT ? seat : 0];

    if (enemy->state == ENEMY_IN_RESERVE) {
        enemy_alert_tick_reserve(game, enemy, target);
        return;
    }
    count_down(&enemy->hurt_ticks);
    count_down(&enemy->state_ticks);
    count_down(&enemy->rest_ticks);
    count_down(&enemy->search_ticks);
    if (enemy->pushed_tiles > 0)
        slide(game, enemy, target);
    if (enemy->state == ENEMY_DYING && enemy->state_ticks == 0) {
        enemy->state = ENEMY_DEAD;
        if (enemy_damage_will_burst(game, enemy))
            enemy_damage_burst(game, enemy, target);
    }
    if (enemy_is_alive(enemy) && seat != NO_SEAT)
        act(game, enemy, target);
}

void enemy_tick_all(Game *game)
{
    for (int i = 0; i < game->player_count; i++)
        count_down(&game->players[i].trail_ticks);
    for (int i = 0; i < game->enemy_count; i++) {
        if (game->enemies[i].state != ENEMY_DEAD)
            tick_enemy(game, &game->enemies[i]);
    }
    enemy_suspicion_notice_lamps(game);
}

static Pose walking_pose(const Enemy *enemy)
{
    return (Pose)(POSE_WALK + enemy->walked * WALK_POSES / ENEMY_WALK_CYCLE);
}

Pose enemy_pose(const Game *game, const Enemy *enemy)
{
    enum { FLASH_TICKS = 5 };

    switch (enemy->state) {
    case ENEMY_PATROLLING:
    case ENEMY_CHARGING:
        return walking_pose(enemy);
    case ENEMY_SUSPICIOUS:
    case ENEMY_RETURNING:
    case ENEMY_CHASING:
        return enemy_move_has_arrived(enemy) ? POSE_STAND : walking_pose(enemy);
    case ENEMY_WINDING_UP:
        return POSE_AIM;
    case ENEMY_ATTACKING:
        return enemy_def(game, enemy)->ticks_per_shot - enemy->state_ticks < FLASH_TICKS ? POSE_FIRE
                                                                                         : POSE_AIM;
    case ENEMY_FLINCHING:
        return POSE_PAIN;
    case ENEMY_STUNNED:
        return POSE_STAGGER;
    case ENEMY_DYING:
        return enemy->state_ticks > ENEMY_DYING_TICKS / 2 ? POSE_STAGGER : POSE_FALL;
    case ENEMY_DEAD:
        return POSE_DEAD;
    default:
        return POSE_STAND;
    }
}
