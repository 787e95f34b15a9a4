#include "game/player/player.h"

#include "game/enemy/enemy_damage.h"
#include "game/enemy/enemy_suspicion.h"
#include "game/fire/oil.h"
#include "game/light/flares.h"
#include "game/light/lamp_lighting.h"
#include "game/light/lamps.h"
#include "game/player/items.h"
#include "game/player/lantern.h"
#include "game/player/opponents.h"
#include "game/player/player_damage.h"
#include "game/player/report.h"
#include "game/player/scoring.h"
#include "game/player/shadow_lock.h"
#include "game/player/stones.h"
#include "game/player/use.h"
#include "game/player/weapons.h"
#include "game/senses.h"
#include "game/world/collision.h"
#include "game/world/raycast.h"

#include <assert.h>

/* At a walk or faster. */
static const Angle stride_per_tick = ANGLE_DEGREES(8);

/* A door begins to open some ticks ahead of a walker, so that it hardly holds them up. */
static void open_door_ahead(Game *game, Player *player, Vec step)
{
    enum { LEAD_TICKS = 12 };
    Vec point = player->position;

    for (int ticks = 0; ticks < LEAD_TICKS; ticks++) {
        point = vec_add(point, step);

        const Door *door = world_door(&game->world, coord_of(point));
        if (door != NULL &&
            heights_let_use(game->world.level, coord_of(player->position), door->coord))
            use_door(game, player, door);
        if (world_tile_state(&game->world, coord_of(point)).kind != TILE_STATE_OPEN)
            return;
    }
}

/* Moving away is always allowed, so that nobody is ever stuck to an opponent. */
static bool runs_into_opponent(const Game *game, const Player *player, Vec to)
{
    for (int i = 0; i < opponents_count(game); i++) {
        const Opponent opponent = opponents_get(game, player, i);
        const Fixed gap = vec_chebyshev_distance(to, opponent.position);

        if (gap < MIN_OPPONENT_GAP && opponent.is_alive &&
            gap < vec_chebyshev_distance(player->position, opponent.position) &&
            world_is_in_reach(&game->world, to, opponent.position))
            return true;
    }
    return false;
}

static bool is_drop(const Game *game, Vec from, Vec to)
{
    return heights_step(game->world.level, coord_of(from), coord_of(to)) == STEP_DROP;
}

/* Dropping on the unaware kills them. */
static void land(Game *game, Player *player)
{
    game_emit(game, GAME_EVENT_DROP, player->position, 0);
    for (Enemy *enemy = game->enemies; enemy < game->enemies + game->enemy_count; enemy++) {
        if (enemy_is_alive(enemy) && !enemy_is_awake(enemy) && !enemy_def(game, enemy)->is_boss &&
            vec_is_within(player->position, enemy->position, game->rules->drop_kill_reach) &&
            world_is_in_reach(&game->world, player->position, enemy->position) &&
            raycast_is_clear(&game->world, player->position, enemy->position))
            enemy_damage_deal(
                game, enemy,
                &(Wound){.damage = enemy->health, .source = player->position, .attacker = player});
    }
}

static void make_footstep(Game *game, Player *player)
{
    const RuleSet *rules = game->rules;
    const Tile *tile = level_tile(game->world.level, coord_of(player->position));
    const Footing footing = tile->hazard == HAZARD_WATER ? FOOTING_LOUD : tile->footing;
    const int steps[FOOTING_COUNT][2] = {
        [FOOTING_PLAIN] = {rules->plain_walk_steps, rules->plain_run_steps},
        [FOOTING_LOUD] = {rules->loud_walk_steps, rules->loud_run_steps}};

    if (footing == FOOTING_LOUD && rules->loud_walk_steps > 0)
        game_emit(game, GAME_EVENT_LOUD_STEP, player->position, tile->hazard);
    enemy_suspicion_hear(game, player->position, steps[footing][player->pace == PACE_RUN], player);
}

static void walk(Game *game, Player *player, const Command *command)
{
    const Vec from = player->position;
    const Vec step = command_step(command, player->facing);
    const Vec tries[] = {step, {step.x, 0}, {0, step.y}};

    open_door_ahead(game, player, step);
    for (int i = 0; i < COUNT_OF(tries); i++) {
        const Vec to = collision_slide(&game->world, from, tries[i], command->drop && i == 0);

        if (is_drop(game, from, to) || !runs_into_opponent(game, player, to)) {
            player->position = to;
            break;
        }
    }
    if (collision_is_at_brink(&game->world, player->position, step))
        report_refusal(game, player, GAME_EVENT_BRINK, player->position, 0);
    if (is_drop(game, from, player->position) && command->drop)
        land(game, player);
    if (!vec_equal(player->position, from)) {
        const int speed = command_speed(command);

        player->stride +=
            (Angle)((int64_t)stride_per_tick * int_min(speed, SPEED_WALK) / SPEED_WALK);
        player->pace = speed > SPEED_WALK ? PACE_RUN : PACE_WALK;
    }
    if (!coord_equal(coord_of(from), coord_of(player->position)) && game_has_darkness(game))
        make_footstep(game, player);
}

static ExitKind exit_taken(const Game *game, const Player *player, const Command *command,
                           TileCoord *coord)
{
    const Level *level = game->world.level;
    const TileCoord here = coord_of(player->position);
    const TileCoord ahead = coord_step(here, compass_nearest(player->facing));
    const bool touches = vec_chebyshev_distance(player->position, coord_centre(ahead)) <=
                         FIXED_HALF + BODY_HALF_WIDTH;

    *coord = level_tile(level, here)->exit != EXIT_NONE ? here : ahead;
    if (level_tile(level, here)->exit != EXIT_NONE)
        return level_tile(level, here)->exit;
    if (command->use || (command->forward > 0 && touches))
        return level_exit_faced(level, ahead, compass_nearest(player->facing));
    return EXIT_NONE;
}

static void read_note(Game *game, Player *player)
{
    const int note = level_tile(game->world.level, coord_of(player->position))->note;

    if (note != 0 && note != player->note &&
        !level_hears_signal(game->world.level, coord_of(player->position))) {
        player->note = note;
        game_emit(game, GAME_EVENT_NOTE, player->position, note - 1);
    }
}

static void try_exit(Game *game, Player *player, const Command *command)
{
    TileCoord coord;
    const ExitKind exit = exit_taken(game, player, command, &coord);

    if (exit == EXIT_NONE || !player_is_alive(player))
        return;
    if (lamps_are_exits_open(game) && world_awaits_signal(&game->world, coord))
        report_refusal(game, player, GAME_EVENT_NEEDS_SIGNAL, coord_centre(coord), 0);
    else if (lamps_are_exits_open(game))
        scoring_finish_level(game, exit);
    else if (game_mode(game)->has_exits)
        report_refusal(game, player, GAME_EVENT_EXIT_SHUT, player->position, 0);
}

static void burn_on_lava(Game *game, Player *player)
{
    enum { INTERVAL_TICKS = 12 };
    const Vec ahead = vec_add(player->position, vec_from_angle(player->facing));

    if (world_hazard(&game->world, coord_of(player->position)) == HAZARD_LAVA &&
        game->ticks % INTERVAL_TICKS == 0)
        player_hurt(game, player, game->rules->lava_damage, ahead, (Cause){.kind = CAUSE_LAVA});
}

static void act(Game *game, Player *player, const Command *command)
{
    player->facing += command->turn;
    if (command->forward != 0 || command->strafe != 0)
        walk(game, player, command);
    lantern_tick(game, player, command);
    weapons_tick(game, player, command);
    if (command->flare)
        flares_throw(game, player);
    if (command->pour)
        oil_pour(game, player);
    if (command->stone)
        stones_throw(game, player);
    if (command->use)
        use_act(game, player);
    items_collect(game, player);
    lamp_lighting_tick(game, player, command);
    read_note(game, player);
    senses_mark_seen(&game->world, player, game->ticks);
    burn_on_lava(game, player);
    try_exit(game, player, command);
}

void player_tick(Game *game, Player *player, const Command *command)
{
    int *const timers[] = {&player->refusal_ticks, &player->hurt_ticks,  &player->shield_ticks,
                           &player->flash_ticks,   &player->flare_ticks, &player->stone_ticks};

    assert(!player->absent);
    player->pace = PACE_STILL;
    for (int i = 0; i < COUNT_OF(timers); i++)
        *timers[i] = int_max(*timers[i] - 1, 0);
    if (!player_is_alive(player)) {
        player->dead_ticks = int_min(player->dead_ticks + 1, GAME_DYING_TICKS);
    } else if (player->shadow_lock.state != SHADOW_LOCK_NONE) {
        player->cooldown_ticks = 0;
        player->rounds_left = 0;
        shadow_lock_tick(game, player, command);
    } else {
        act(game, player, command);
    }
    player->was_fire_held = command->fire;
}

Pose player_pose(const Game *game, const Player *player)
{
    enum { TICKS_PER_POSE = 10 };
    const bool is_firing = game->rules->weapons[player->attack_weapon].is_gun &&
                           weapons_pose(game, player) == WEAPON_POSE_ATTACK;

    if (!player_is_alive(player))
        return (Pose)int_min(POSE_STAGGER + player->dead_ticks / TICKS_PER_POSE, POSE_DEAD);
    if (player->cooldown_ticks > 0)
        return is_firing ? POSE_FIRE : POSE_AIM;
    if (player->pace != PACE_STILL)
        return (Pose)(POSE_WALK + player->stride / ANGLE_QUARTER);
    return player->hurt_ticks > 0 ? POSE_PAIN : POSE_STAND;
}
