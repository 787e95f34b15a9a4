#include "game/enemy.h"

#include "game/enemy_attack.h"
#include "game/raycast.h"
#include "game/enemy_move.h"
#include "game/items.h"
#include "game/scoring.h"
#include "game/rules.h"
#include "game/senses.h"

enum { FLINCH_TICKS = 8, STING_TICKS = 6, DYING_TICKS = 20, SIGHT_CELLS = 20 };

void enemies_add(Game *game, const Post *post)
{
    game->enemies[game->enemy_count++] = (Enemy){
        .kind = post->kind,
        .state = post->stance == STANCE_PATROL ? ENEMY_PATROLLING : ENEMY_STANDING,
        .position = spot_centre(post->spot),
        .goal = post->spot,
        .heading = angle_heading(compass_angle(post->facing)),
        .health = breeds[post->kind].health[game->skill - SKILL_LEAST],
        .deaf = post->stance == STANCE_AMBUSH,
    };
    world_square_at(&game->world, post->spot)->claimed = true;
}

static void enter(Enemy *enemy, EnemyState state, int ticks)
{
    enemy->state = state;
    enemy->timer = ticks;
}

static void wake(Game *game, Enemy *enemy)
{
    enter(enemy, ENEMY_WAKING, 1 + rng_below(&game->rng, breeds[enemy->kind].reaction));
    game_emit(game, ON_ALERT, enemy->position, (int)enemy->kind);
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

void enemies_wound(Game *game, Enemy *enemy, int damage, Player *attacker)
{
    const Breed *breed = &breeds[enemy->kind];
    const bool surprised = !enemy_is_awake(enemy);

    enemy->health = int_max(enemy->health - (surprised ? 2 * damage : damage), 0);
    enemy->sting = STING_TICKS;
    game_emit(game, enemy->health > 0 ? ON_HIT : ON_KILL, enemy->position, (int)enemy->kind);
    if (enemy->health == 0) {
        enter(enemy, ENEMY_DYING, DYING_TICKS);
        world_square_at(&game->world, enemy->goal)->claimed = false;
        game->deeds.kills++;
        points_add(game, attacker, breed->points);
        loot_drop(game, enemy, attacker);
    } else if (breed->flinches) {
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
           cast_is_clear(&game->world, enemy->position, player->position);
}

static void keep_watch(Game *game, Enemy *enemy, const Player *quarry)
{
    /* They take turns to look, since a line of sight is the dearest thing here. */
    enum { GLANCE_TICKS = 5 };
    const int turn = (int)(enemy - game->enemies) % GLANCE_TICKS;

    if (game->ticks % GLANCE_TICKS == turn && notices(game, enemy, quarry))
        wake(game, enemy);
    else if (enemy->state == ENEMY_PATROLLING)
        gait_patrol(game, enemy);
}

static void chase(Game *game, Enemy *enemy, const Player *quarry)
{
    const Breed *breed = &breeds[enemy->kind];

    if (!assault_is_due(game, enemy, quarry)) {
        gait_chase(game, enemy, quarry);
        return;
    }
    enter(enemy, ENEMY_WINDING_UP, breed->wind_up);
    enemy->shots = breed->shots;
    enemy->throws = breed->attack == ATTACK_FIREBALLS ||
                    (breed->attack == ATTACK_EITHER && rng_below(&game->rng, 2) == 0);
    game_emit(game, ON_WIND_UP, enemy->position, (int)enemy->kind);
}

/* What comes of a state that has run its time. */
static void move_on(Game *game, Enemy *enemy, Player *quarry)
{
    const bool attacks = enemy->state == ENEMY_WINDING_UP || enemy->state == ENEMY_ATTACKING;

    if (attacks && enemy->shots > 0) {
        enemy->shots--;
        enter(enemy, ENEMY_ATTACKING, breeds[enemy->kind].shot_gap);
        assault_strike(game, enemy, quarry);
    } else {
        enter(enemy, ENEMY_CHASING, 0);
    }
}

static void tick_enemy(Game *game, Enemy *enemy)
{
    const int nearest = senses_choose_quarry(game, enemy->position);

    enemy->sting = int_max(enemy->sting - 1, 0);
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

Pose enemies_pose(const Enemy *enemy)
{
    enum { FLASH_TICKS = 5 };

    switch (enemy->state) {
    case ENEMY_PATROLLING:
    case ENEMY_CHASING:
        if (vec_equal(enemy->position, spot_centre(enemy->goal)) && enemy->state == ENEMY_CHASING)
            return POSE_STAND;
        return (Pose)(POSE_WALK + enemy->walked * WALK_POSES / GAIT_CYCLE);
    case ENEMY_WINDING_UP:
        return POSE_AIM;
    case ENEMY_ATTACKING:
        return breeds[enemy->kind].shot_gap - enemy->timer < FLASH_TICKS ? POSE_FIRE : POSE_AIM;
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
