#include "game/enemy.h"

#include "game/enemy_attack.h"
#include "game/enemy_move.h"
#include "game/items.h"
#include "game/raycast.h"
#include "game/scoring.h"
#include "game/senses.h"

#include <assert.h>

enum { FLINCH_TICKS = 8, HURT_TICKS = 6, DYING_TICKS = 20, SIGHT_TILES = 20 };

void enemy_add(Game *game, const EnemySpawn *spawn)
{
    assert(game->enemy_count < game->world.level->enemy_spawn_count);
    game->enemies[game->enemy_count++] = (Enemy){
        .kind = spawn->kind,
        .state = spawn->stance == STANCE_PATROL ? ENEMY_PATROLLING : ENEMY_STANDING,
        .position = coord_centre(spawn->coord),
        .goal = spawn->coord,
        .heading = angle_heading(compass_angle(spawn->facing)),
        .health = enemy_full_health(spawn->kind, game->skill),
        .ignores_noise = spawn->stance == STANCE_AMBUSH,
    };
    world_tile_state_at(&game->world, spawn->coord)->claimed = true;
}

static void set_state(Enemy *enemy, EnemyState state, int ticks)
{
    enemy->state = state;
    enemy->state_ticks = ticks;
}

static void wake(Game *game, Enemy *enemy)
{
    set_state(enemy, ENEMY_WAKING,
              1 + rng_below(&game->rng, enemy_defs[enemy->kind].max_reaction_ticks));
    game_emit(game, GAME_EVENT_ALERT, enemy->position, (int)enemy->kind);
}

void enemy_wake_by_noise(Game *game, Vec source)
{
    const Flood *noise = senses_noise(game, source);

    for (int i = 0; i < game->enemy_count; i++) {
        Enemy *enemy = &game->enemies[i];
        const bool is_listening =
            enemy_is_alive(enemy) && !enemy_is_awake(enemy) && !enemy->ignores_noise;

        if (is_listening && flood_reaches(noise, enemy->goal))
            wake(game, enemy);
    }
}

void enemy_hurt(Game *game, Enemy *enemy, int damage, Player *attacker)
{
    const EnemyDef *def = &enemy_defs[enemy->kind];
    const bool surprised = !enemy_is_awake(enemy);

    assert(enemy_is_alive(enemy));
    enemy->health = int_max(enemy->health - (surprised ? 2 * damage : damage), 0);
    enemy->hurt_ticks = HURT_TICKS;
    game_emit(game, enemy->health > 0 ? GAME_EVENT_ENEMY_HURT : GAME_EVENT_KILL, enemy->position,
              (int)enemy->kind);
    if (enemy->health == 0) {
        set_state(enemy, ENEMY_DYING, DYING_TICKS);
        world_tile_state_at(&game->world, enemy->goal)->claimed = false;
        game->stats.kills++;
        scoring_add_points(game, attacker, def->points);
        items_drop(game, enemy, attacker);
    } else if (def->flinches) {
        set_state(enemy, ENEMY_FLINCHING, FLINCH_TICKS);
    } else if (surprised) {
        wake(game, enemy);
    }
}

/* An enemy sees the half of the world that it faces, and senses a player who is right behind it. */
static bool notices(const Game *game, const Enemy *enemy, const Player *player)
{
    static const Fixed behind_range = FIXED_RATIO(3, 2);
    const Fixed gap = vec_chebyshev_distance(enemy->position, player->position);

    if (gap > SIGHT_TILES * FIXED_ONE)
        return false;

    const Vec seen =
        vec_relative_to(enemy->position, (Angle)enemy->heading * ANGLE_EIGHTH, player->position);
    return (gap < behind_range || seen.x >= 0) &&
           raycast_is_clear(&game->world, enemy->position, player->position);
}

static void watch_for_player(Game *game, Enemy *enemy, const Player *target)
{
    /* Enemies take turns to look, since a line of sight is the most costly part of a tick. */
    enum { LOOK_INTERVAL_TICKS = 5 };
    const int turn = (int)(enemy - game->enemies) % LOOK_INTERVAL_TICKS;

    if (game->ticks % LOOK_INTERVAL_TICKS == turn && notices(game, enemy, target))
        wake(game, enemy);
    else if (enemy->state == ENEMY_PATROLLING)
        enemy_move_patrol(game, enemy);
}

static void chase(Game *game, Enemy *enemy, const Player *target)
{
    const EnemyDef *def = &enemy_defs[enemy->kind];

    if (!enemy_attack_is_due(game, enemy, target)) {
        enemy_move_chase(game, enemy, target);
        return;
    }
    set_state(enemy, ENEMY_WINDING_UP, def->wind_up_ticks);
    enemy->shots_left = def->shots_per_attack;
    if (def->attack_style == ATTACK_STYLE_BULLETS_OR_FIREBALLS)
        enemy->throws_fireballs = rng_below(&game->rng, 2) == 0;
    else
        enemy->throws_fireballs = def->attack_style == ATTACK_STYLE_FIREBALLS;
    game_emit(game, GAME_EVENT_WIND_UP, enemy->position, (int)enemy->kind);
}

/* When the timer of a state runs out, an enemy fires its next shot or goes back to chasing. */
static void finish_state(Game *game, Enemy *enemy, Player *target)
{
    const bool attacks = enemy->state == ENEMY_WINDING_UP || enemy->state == ENEMY_ATTACKING;

    if (attacks && enemy->shots_left > 0) {
        enemy->shots_left--;
        set_state(enemy, ENEMY_ATTACKING, enemy_defs[enemy->kind].ticks_per_shot);
        enemy_attack(game, enemy, target);
    } else {
        set_state(enemy, ENEMY_CHASING, 0);
    }
}

static void tick_enemy(Game *game, Enemy *enemy)
{
    const int target_seat = senses_choose_target(game, enemy->position);

    enemy->hurt_ticks = int_max(enemy->hurt_ticks - 1, 0);
    enemy->state_ticks = int_max(enemy->state_ticks - 1, 0);
    if (enemy->state == ENEMY_DYING && enemy->state_ticks == 0)
        enemy->state = ENEMY_DEAD;
    if (!enemy_is_alive(enemy) || target_seat == NO_SEAT || enemy->state_ticks > 0)
        return;

    if (!enemy_is_awake(enemy))
        watch_for_player(game, enemy, &game->players[target_seat]);
    else if (enemy->state == ENEMY_CHASING)
        chase(game, enemy, &game->players[target_seat]);
    else
        finish_state(game, enemy, &game->players[target_seat]);
}

void enemy_tick_all(Game *game)
{
    for (int i = 0; i < game->enemy_count; i++) {
        if (game->enemies[i].state != ENEMY_DEAD)
            tick_enemy(game, &game->enemies[i]);
    }
}

static Pose walking_pose(const Enemy *enemy)
{
    return (Pose)(POSE_WALK + enemy->walked * WALK_POSES / ENEMY_WALK_CYCLE);
}

Pose enemy_pose(const Enemy *enemy)
{
    enum { FLASH_TICKS = 5 };

    switch (enemy->state) {
    case ENEMY_PATROLLING:
        return walking_pose(enemy);
    case ENEMY_CHASING:
        return enemy_move_has_arrived(enemy) ? POSE_STAND : walking_pose(enemy);
    case ENEMY_WINDING_UP:
        return POSE_AIM;
    case ENEMY_ATTACKING:
        return enemy_defs[enemy->kind].ticks_per_shot - enemy->state_ticks < FLASH_TICKS ? POSE_FIRE
                                                                                         : POSE_AIM;
    case ENEMY_FLINCHING:
        return POSE_PAIN;
    case ENEMY_DYING:
        return enemy->state_ticks > DYING_TICKS / 2 ? POSE_STAGGER : POSE_FALL;
    case ENEMY_DEAD:
        return POSE_DEAD;
    default:
        return POSE_STAND;
    }
}
