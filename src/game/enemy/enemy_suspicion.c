#include "game/enemy/enemy_suspicion.h"

#include "game/enemy/enemy_alert.h"
#include "game/enemy/enemy_move.h"
#include "game/light/lamps.h"
#include "game/senses.h"
#include "game/world/raycast.h"

#include <stdlib.h>

/* It stands with its back turned for this long, which is time for one blow or one step. */
enum { PAUSE_TICKS = 40 };

/* An errand that takes longer than this is given up. */
enum { ERRAND_TICKS = 1500 };

static void arouse(Game *game, Enemy *enemy, TileCoord interest)
{
    if (!enemy_is_suspicious(enemy))
        game_emit(game, GAME_EVENT_SUSPICION, enemy->position, (int)enemy->kind);
    if (enemy->state != ENEMY_SUSPICIOUS)
        enemy_set_state(enemy, ENEMY_SUSPICIOUS, PAUSE_TICKS);
    enemy->interest = interest;
    enemy->search_ticks = ERRAND_TICKS;
    enemy->is_asleep = false;
}

void enemy_suspicion_hear(Game *game, Vec source, int max_steps, Player *maker)
{
    enum { SLEEPERS_SHARE = 4 };

    if (max_steps == 0 || game->rules->suspicion_ticks == 0)
        return;

    const Flood *noise = senses_noise(game, source, max_steps);
    for (Enemy *enemy = game->enemies; enemy < game->enemies + game->enemy_count; enemy++) {
        if (!enemy_is_alive(enemy) ||
            flood_steps(noise, enemy->goal) >
                (enemy->is_asleep ? max_steps / SLEEPERS_SHARE : max_steps))
            continue;
        if (enemy_is_awake(enemy) && maker != NULL)
            enemy_alert_note_player(game, enemy, maker);
        else if (!enemy_is_awake(enemy) && !enemy->ignores_noise &&
                 !enemy_def(game, enemy)->is_boss)
            arouse(game, enemy, coord_of(source));
    }
}

/* The nearest that can see it goes, unless one is on the way. */
static void send_to_lamp(Game *game, int lamp)
{
    static const Fixed sight = 10 * FIXED_ONE;
    const LampSpawn *spawn = lamps_spawn(game, lamp);
    const Vec position = lamps_position(game, lamp);
    Enemy *nearest = NULL;
    Fixed min_gap = sight;

    for (Enemy *enemy = game->enemies; enemy < game->enemies + game->enemy_count; enemy++) {
        const Fixed gap = vec_chebyshev_distance(enemy->position, position);

        if (enemy_is_suspicious(enemy) && coord_equal(enemy->interest, spawn->coord))
            return;
        if (gap < min_gap && enemy_def(game, enemy)->relights_lamps && enemy_is_alive(enemy) &&
            !enemy_is_awake(enemy) && !enemy_is_suspicious(enemy) && !enemy->is_asleep &&
            !coord_equal(enemy->interest, spawn->coord) &&
            raycast_is_clear(&game->world, enemy->position, position)) {
            nearest = enemy;
            min_gap = gap;
        }
    }
    if (nearest != NULL)
        arouse(game, nearest, spawn->coord);
}

void enemy_suspicion_notice_lamps(Game *game)
{
    enum { INTERVAL_TICKS = 25 };

    for (int i = game->ticks % INTERVAL_TICKS; i < game->world.level->lamp_spawn_count;
         i += INTERVAL_TICKS) {
        if (game->lamps[i].is_snuffed)
            send_to_lamp(game, i);
    }
}

void enemy_suspicion_go_back(const Game *game, Enemy *enemy)
{
    if (game->rules->suspicion_ticks == 0)
        return;
    enemy_set_state(enemy, ENEMY_RETURNING, 0);
    enemy->search_ticks = ERRAND_TICKS;
}

static bool can_be_walked(const void *context, TileCoord coord)
{
    return world_can_pass(context, coord, 0);
}

/* Where there is no way to walk, it follows the sound as far as a ledge or a grate. */
static bool step_towards(Game *game, Enemy *enemy, TileCoord place)
{
    enum { MAX_STEPS = 40, DETOUR_STEPS = 12 };
    const int steps = int_min(
        abs(place.x - enemy->goal.x) + abs(place.y - enemy->goal.y) + DETOUR_STEPS, MAX_STEPS);
    const Flood *guide = &game->errand_flood;

    flood_from(&game->errand_flood, place,
               (FloodFilter){.can_enter = can_be_walked, .context = &game->world}, steps);
    if (!flood_reaches(guide, enemy->goal))
        guide = senses_noise(game, coord_centre(place), steps);
    return enemy_move_down(game, enemy, guide);
}

static bool is_beside(TileCoord a, TileCoord b)
{
    return abs(a.x - b.x) <= 1 && abs(a.y - b.y) <= 1;
}

/* One that could not come to a lamp keeps its interest, and so is not sent to it again. */
static void relight(Game *game, Enemy *enemy)
{
    for (int i = 0; i < game->world.level->lamp_spawn_count; i++) {
        if (!game->lamps[i].is_snuffed || !enemy_def(game, enemy)->relights_lamps ||
            !is_beside(lamps_spawn(game, i)->coord, enemy->goal))
            continue;
        game->lamps[i] = (Lamp){.is_lit = true,
                                .was_lit = game->lamps[i].was_lit,
                                .seat = NO_SEAT,
                                .bloom_ticks = LAMP_BLOOM_TICKS};
        enemy->interest = enemy->goal;
        game_emit(game, GAME_EVENT_RELIT, lamps_position(game, i), (int)enemy->kind);
    }
}

static void go_to_look(Game *game, Enemy *enemy)
{
    if (enemy->search_ticks > 0 && !coord_equal(enemy->goal, enemy->interest) &&
        step_towards(game, enemy, enemy->interest))
        return;
    if (!coord_equal(enemy->goal, enemy->interest))
        enemy->facing = vec_angle(vec_between(enemy->position, coord_centre(enemy->interest)));
    enemy_set_state(enemy, ENEMY_LOOKING, game->rules->suspicion_ticks);
}

static void go_back(Game *game, Enemy *enemy)
{
    enum { RETRY_TICKS = 50 };
    const EnemySpawn *post = &game->world.level->enemy_spawns[enemy->spawn];

    if (coord_equal(enemy->goal, post->coord)) {
        enemy->facing = compass_angle(post->facing);
        enemy->heading = angle_heading(enemy->facing);
    } else if (enemy->search_ticks > 0) {
        enemy->state_ticks = step_towards(game, enemy, post->coord) ? 0 : RETRY_TICKS;
        return;
    }
    enemy_set_state(enemy, post->stance == STANCE_PATROL ? ENEMY_PATROLLING : ENEMY_STANDING, 0);
    enemy->search_ticks = 0;
}

void enemy_suspicion_tick(Game *game, Enemy *enemy)
{
    if (enemy->state_ticks > 0)
        return;
    if (!enemy_move_has_arrived(enemy)) {
        enemy_move_on(game, enemy);
    } else if (enemy->state == ENEMY_SUSPICIOUS) {
        go_to_look(game, enemy);
    } else if (enemy->state == ENEMY_LOOKING) {
        relight(game, enemy);
        enemy_suspicion_go_back(game, enemy);
    } else {
        go_back(game, enemy);
    }
}
