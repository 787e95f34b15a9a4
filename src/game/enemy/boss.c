#include "game/enemy/boss.h"

#include "game/light/lamps.h"
#include "game/player/player_damage.h"
#include "game/world/raycast.h"

enum { RECOVERY_TICKS = 30, ROAR_TICKS = 60 };

bool boss_has_arena(const Game *game)
{
    for (int i = 0; i < game->world.level->lamp_spawn_count; i++) {
        if (lamps_spawn(game, i)->kind == LAMP_BRAZIER)
            return game_has_darkness(game);
    }
    return false;
}

bool boss_can_be_hurt(const Game *game, const Enemy *boss)
{
    if (boss->state == ENEMY_STUNNED && game->boss_phase == BOSS_PHASE_CHARGE)
        return true;
    return !boss_has_arena(game) ||
           lamps_find_lit(game, LAMP_BRAZIER, boss->position,
                          game->rules->lamps[LAMP_BRAZIER].reach) != NO_LAMP;
}

void boss_after_wound(Game *game, Enemy *boss)
{
    static const Fixed arena_radius = 24 * FIXED_ONE;
    const int full_health = enemy_full_health(game, boss->kind);
    const int phase = (full_health - boss->health) * BOSS_PHASE_COUNT / full_health;

    if (!enemy_is_alive(boss)) {
        game->boss_phase = BOSS_PHASE_STAMP;
        return;
    }
    if (phase <= (int)game->boss_phase || !boss_has_arena(game))
        return;
    game->boss_phase = (BossPhase)phase;
    lamps_put_out_near(game, boss->position, arena_radius);
    enemy_set_state(boss, ENEMY_FLINCHING, ROAR_TICKS);
    game_emit(game, GAME_EVENT_BOSS_PHASE, boss->position, phase);
}

bool boss_stamps_braziers(const Game *game)
{
    return game->boss_phase == BOSS_PHASE_STAMP && boss_has_arena(game);
}

AttackKind boss_choose_attack(Game *game, const Enemy *boss)
{
    static const AttackKind attacks[BOSS_PHASE_COUNT][2] = {
        [BOSS_PHASE_STAMP] = {ATTACK_BULLETS, ATTACK_FIREBALLS},
        [BOSS_PHASE_CHARGE] = {ATTACK_CHARGE, ATTACK_CHARGE},
        [BOSS_PHASE_DARK] = {ATTACK_CHARGE, ATTACK_FIREBALLS},
    };
    const AttackKind *choices = attacks[game->boss_phase];

    /* He never throws fire twice running, so each kind is seen. */
    return choices[boss->attack == choices[1] ? 0 : rng_below(&game->rng, 2)];
}

static void end_charge(Game *game, Enemy *boss, bool is_stunned)
{
    static const Fixed blast_radius = 4 * FIXED_ONE;

    if (game->boss_phase == BOSS_PHASE_CHARGE)
        lamps_put_out_near(game, boss->position, blast_radius);
    boss->shots_left = 0;
    if (is_stunned) {
        enemy_set_state(boss, ENEMY_STUNNED, game->rules->stun_ticks);
        game_emit(game, GAME_EVENT_STUNNED, boss->position, 0);
    } else {
        enemy_set_state(boss, ENEMY_FLINCHING, RECOVERY_TICKS);
    }
}

static bool strike_player(Game *game, const Enemy *boss, Vec front)
{
    for (int i = 0; i < game->player_count; i++) {
        Player *player = &game->players[i];

        if (player_is_alive(player) &&
            vec_is_within(front, player->position, BOSS_CHARGE_HALF_WIDTH) &&
            world_is_in_reach(&game->world, boss->position, player->position)) {
            player_hurt(game, player, game->rules->charge_damage, boss->position,
                        (Cause){CAUSE_ENEMY, (int)boss->kind});
            return true;
        }
    }
    return false;
}

/* Keeps the claim on the tile that he is in. False if that tile is not free. */
static bool move_to(Game *game, Enemy *boss, Vec position)
{
    World *world = &game->world;
    const TileCoord coord = coord_of(position);

    if (!coord_equal(coord, boss->goal)) {
        if (world_tile_state(world, coord).kind != TILE_STATE_OPEN ||
            world_tile_state(world, coord).claimed || world_hazard(world, coord) == HAZARD_LAVA ||
            heights_step(world->level, boss->goal, coord) != STEP_WALK)
            return false;
        world_tile_state_at(world, boss->goal)->claimed = false;
        world_tile_state_at(world, coord)->claimed = true;
        boss->goal = coord;
    }
    boss->position = position;
    return true;
}

void boss_tick_charge(Game *game, Enemy *boss)
{
    /* Or a player could keep a pillar between them, and have him stun himself on it for ever. */
    enum { MIN_RUN_UP_TICKS = 8 };
    const Fixed speed = game->rules->charge_speed / GAME_TICKS_PER_SECOND;
    const Vec direction = vec_from_angle(boss->facing);
    const Vec front = vec_add(boss->position, vec_scale(direction, FIXED_HALF));

    boss->walked = (boss->walked + speed / 2) % FIXED_ONE;
    if (world_tile_state(&game->world, coord_of(front)).kind == TILE_STATE_PROP)
        end_charge(game, boss, BOSS_MAX_CHARGE_TICKS - boss->state_ticks >= MIN_RUN_UP_TICKS);
    else if (boss->state_ticks == 0 || !raycast_is_clear(&game->world, boss->position, front) ||
             strike_player(game, boss, front) ||
             !move_to(game, boss, vec_add(boss->position, vec_scale(direction, speed))))
        end_charge(game, boss, false);
}

const Enemy *boss_find_awake(const Game *game)
{
    for (int i = 0; i < game->enemy_count; i++) {
        const Enemy *enemy = &game->enemies[i];

        if (enemy_def(game, enemy)->is_boss && enemy_is_awake(enemy))
            return enemy;
    }
    return NULL;
}
