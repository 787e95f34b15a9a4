#include "game/enemy.h"

#include "game/enemy_attack.h"
#include "game/enemy_move.h"
#include "game/items.h"
#include "game/raycast.h"
#include "game/scoring.h"
#include "game/senses.h"

enum { FLINCH_TICKS = 8, STING_TICKS = 6, DYING_TICKS = 20, SIGHT_CELLS = 20 };

void enemy_add(Game *game, const EnemySpawn *enemy_spawn)
{
    game->enemies[game->enemy_count++] = (Enemy){
        .kind = enemy_spawn->kind,
        .state = enemy_spawn->stance == STANCE_PATROL ? ENEMY_PATROLLING : ENEMY_STANDING,
        .position = coord_centre(enemy_spawn->coord),
        .goal = enemy_spawn->coord,
        .heading = angle_heading(compass_angle(enemy_spawn->facing)),
        .health = enemy_full_health(enemy_spawn->kind, game->skill),
        .deaf = enemy_spawn->stance == STANCE_AMBUSH,
    };
    world_tile_state_at(&game->world, enemy_spawn->coord)->claimed = true;
}

static void enter(Enemy *enemy, EnemyState state, int ticks)
{
    enemy->state = state;
    enemy->timer = ticks;
}

static void wake(Game *game, Enemy *enemy)
{
    enter(enemy, ENEMY_WAKING,
          1 + rng_below(&game->rng, enemy_defs[enemy->kind].max_reaction_ticks));
    game_emit(game, GAME_EVENT_ALERT, enemy->position, (int)enemy->kind);
}

void enemies_hear(Game *game, Vec source)
{
    const Flood *noise = senses_noise(game, source);

    for (int i = 0; i < game->enemy_count; i++) {
        Enemy *enemy = &game->enemies[i];

        if (enemy->state < ENEMY_WAKING && !enemy->deaf && flood_reaches(noise, enemy->goal))
            wake(game, enemy);
    }
}

void enemy_hurt(Game *game, Enemy *enemy, int damage, Player *attacker)
{
    const EnemyDef *def = &enemy_defs[enemy->kind];
    const bool surprised = !enemy_is_awake(enemy);

    enemy->health = int_max(enemy->health - (surprised ? 2 * damage : damage), 0);
    enemy->hurt_ticks = STING_TICKS;
    game_emit(game, enemy->health > 0 ? GAME_EVENT_HIT : GAME_EVENT_KILL, enemy->position,
              (int)enemy->kind);
    if (enemy->health == 0) {
        enter(enemy, ENEMY_DYING, DYING_TICKS);
        world_tile_state_at(&game->world, enemy->goal)->claimed = false;
        game->stats.kills++;
        scoring_add_points(game, attacker, def->points);
        items_drop(game, enemy, attacker);
    } else if (def->flinches) {
        enter(enemy, ENEMY_FLINCHING, FLINCH_TICKS);
    } else if (surprised) {
        wake(game, enemy);
    }
}

static bool notices(const Game *game, const Enemy *enemy, const Player *player)
{
    static const Fixed arms_length = FIXED_RATIO(3, 2);
    const Fixed gap = vec_gap(enemy->position, player->position);

    if (gap > SIGHT_CELLS * FIXED_ONE)
        return false;

    const Vec seen =
        vec_seen_from(enemy->position, (Angle)enemy->heading * ANGLE_EIGHTH, player->position);
    return (gap < arms_length || seen.x >= 0) &&
           raycast_is_clear(&game->world, enemy->position, player->position);
}

static void keep_watch(Game *game, Enemy *enemy, const Player *target)
{
    /* They take turns to look, since a line of sight is the dearest thing here. */
    enum { GLANCE_TICKS = 5 };
    const int turn = (int)(enemy - game->enemies) % GLANCE_TICKS;

    if (game->ticks % GLANCE_TICKS == turn && notices(game, enemy, target))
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
    enter(enemy, ENEMY_WINDING_UP, def->wind_up_ticks);
    enemy->shots = def->shots_per_attack;
    if (def->attack_style == ATTACK_STYLE_BULLETS_OR_FIREBALLS)
        enemy->throws = rng_below(&game->rng, 2) == 0;
    else
        enemy->throws = def->attack_style == ATTACK_STYLE_FIREBALLS;
    game_emit(game, GAME_EVENT_WIND_UP, enemy->position, (int)enemy->kind);
}

/* What comes of a state that has run its time. */
static void move_on(Game *game, Enemy *enemy, Player *target)
{
    const bool attacks = enemy->state == ENEMY_WINDING_UP || enemy->state == ENEMY_ATTACKING;

    if (attacks && enemy->shots > 0) {
        enemy->shots--;
        enter(enemy, ENEMY_ATTACKING, enemy_defs[enemy->kind].ticks_per_shot);
        enemy_attack(game, enemy, target);
    } else {
        enter(enemy, ENEMY_CHASING, 0);
    }
}

static void tick_enemy(Game *game, Enemy *enemy)
{
    const int nearest = senses_choose_target(game, enemy->position);

    enemy->hurt_ticks = int_max(enemy->hurt_ticks - 1, 0);
    enemy->timer = int_max(enemy->timer - 1, 0);
    if (enemy->state == ENEMY_DYING && enemy->timer == 0)
        enemy->state = ENEMY_DEAD;
    if (!enemy_is_alive(enemy) || nearest < 0 || enemy->timer > 0)
        return;

    if (!enemy_is_awake(enemy))
        keep_watch(game, enemy, &game->players[nearest]);
    else if (enemy->state == ENEMY_CHASING)
        chase(game, enemy, &game->players[nearest]);
    else
        move_on(game, enemy, &game->players[nearest]);
}

void enemies_tick(Game *game)
{
    for (int i = 0; i < game->enemy_count; i++) {
        if (game->enemies[i].state != ENEMY_DEAD)
            tick_enemy(game, &game->enemies[i]);
    }
}

Pose enemy_pose(const Enemy *enemy)
{
    enum { FLASH_TICKS = 5 };

    switch (enemy->state) {
    case ENEMY_PATROLLING:
    case ENEMY_CHASING:
        if (vec_equal(enemy->position, coord_centre(enemy->goal)) && enemy->state == ENEMY_CHASING)
            return POSE_STAND;
        return (Pose)(POSE_WALK + enemy->walked * WALK_POSES / ENEMY_WALK_CYCLE);
    case ENEMY_WINDING_UP:
        return POSE_AIM;
    case ENEMY_ATTACKING:
        return enemy_defs[enemy->kind].ticks_per_shot - enemy->timer < FLASH_TICKS ? POSE_FIRE
                                                                                   : POSE_AIM;
    case ENEMY_FLINCHING:
        return POSE_PAIN;
    case ENEMY_DYING:
        return enemy->timer > DYING_TICKS / 2 ? POSE_STAGGER : POSE_FALL;
    case ENEMY_DEAD:
        return POSE_DEAD;
    default:
        return POSE_STAND;
    }
}
