#include "game/enemy/enemy_alert.h"

#include "game/enemy/enemy_suspicion.h"
#include "game/light/lamps.h"
#include "game/light/light.h"
#include "game/senses.h"
#include "game/world/collision.h"
#include "game/world/raycast.h"

static bool is_unaware(const Enemy *enemy)
{
    return enemy_is_alive(enemy) && !enemy_is_awake(enemy);
}

void enemy_alert_note_player(const Game *game, Enemy *enemy, Player *player)
{
    enemy->search_ticks = int_max(enemy->search_ticks, game->rules->search_ticks);
    player->last_known = coord_of(player->position);
    player->trail_ticks = game->rules->search_ticks;
}

static void wake_alone(Game *game, Enemy *enemy, Player *player)
{
    enemy_set_state(enemy, ENEMY_WAKING,
                    1 + rng_below(&game->rng, enemy_def(game, enemy)->max_reaction_ticks));
    enemy->is_asleep = false;
    enemy_alert_note_player(game, enemy, player);
    game_emit(game, GAME_EVENT_ALERT, enemy->position, (int)enemy->kind);
}

void enemy_alert_wake(Game *game, Enemy *enemy, Player *player)
{
    wake_alone(game, enemy, player);
    for (int i = 0; i < game->enemy_count && enemy_def(game, enemy)->wakes_pack; i++) {
        Enemy *other = &game->enemies[i];

        if (other->kind == enemy->kind && is_unaware(other) &&
            vec_is_within(enemy->position, other->position, game->rules->pack_radius) &&
            raycast_is_clear(&game->world, enemy->position, other->position))
            wake_alone(game, other, player);
    }
}

/* An enemy sees the half of the world that it faces, and feels a light that is right behind it. */
static bool notices(const Game *game, const Enemy *enemy, const Player *player)
{
    static const Fixed behind_range = FIXED_RATIO(3, 2);

    if (enemy->is_asleep)
        return vec_is_within(enemy->position, player->position,
                             game->rules->sleeping_sight_range) &&
               light_exposes(game, player) && senses_perceives(game, enemy, player);

    const bool is_ahead = vec_relative_to(enemy->position, enemy->facing, player->position).x >= 0;
    const bool is_felt = vec_is_within(enemy->position, player->position, behind_range) &&
                         light_lantern_reach(game, player) > 0;
    return (is_ahead || is_felt) && senses_perceives(game, enemy, player);
}

bool enemy_alert_watch(Game *game, Enemy *enemy, Player *player)
{
    if (!notices(game, enemy, player))
        return false;
    enemy_alert_wake(game, enemy, player);
    return true;
}

void enemy_alert_by_noise(Game *game, Player *player, NoiseLevel level)
{
    const int loud_steps =
        game_has_darkness(game) ? game->rules->dark_noise_steps : game->rules->noise_steps;
    const int max_steps = level == NOISE_LOUD ? loud_steps : loud_steps / 2;
    const Flood *noise = senses_noise(game, player->position, max_steps);

    for (int i = 0; i < game->enemy_count; i++) {
        Enemy *enemy = &game->enemies[i];
        const bool is_dull = enemy->is_asleep && !enemy_def(game, enemy)->wakes_pack;

        if (flood_steps(noise, enemy->goal) >
            (is_dull ? game->rules->sleeping_noise_steps : max_steps))
            continue;
        if (enemy_is_awake(enemy))
            enemy_alert_note_player(game, enemy, player);
        else if (is_unaware(enemy) && !enemy->ignores_noise)
            enemy_alert_wake(game, enemy, player);
    }
}

void enemy_alert_by_lamp(Game *game, Player *player, int lamp)
{
    static const Fixed glare = 2 * FIXED_ONE;
    const Vec position = lamps_position(game, lamp);
    const LampKind kind = lamps_spawn(game, lamp)->kind;

    for (int i = 0; i < game->enemy_count; i++) {
        Enemy *enemy = &game->enemies[i];

        if (!is_unaware(enemy))
            continue;

        const bool is_drawn = enemy_def(game, enemy)->snuffs_lamps && kind == LAMP_SMALL &&
                              flood_reaches(lamps_flood(game, kind), enemy->goal);
        if (is_drawn ||
            (vec_is_within(position, enemy->position, game->rules->lamps[kind].reach + glare) &&
             raycast_is_clear(&game->world, position, enemy->position)))
            enemy_alert_wake(game, enemy, player);
    }
}

void enemy_alert_call_reserves(Game *game, int lamp)
{
    /* The lamp has its moment first. */
    enum { FIRST_TICKS = 100, INTERVAL_TICKS = 60, MAX_TICKS = 1000 };
    int ticks = FIRST_TICKS;

    for (int i = 0; i < game->enemy_count; i++) {
        Enemy *enemy = &game->enemies[i];

        if (enemy->state == ENEMY_IN_RESERVE &&
            !level_hears_signal(game->world.level, enemy->goal) &&
            level_find_calling_lamp(game->world.level, enemy->goal) == lamp) {
            enemy->state_ticks = ticks;
            ticks = int_min(ticks + INTERVAL_TICKS, MAX_TICKS);
        }
    }
}

static bool has_room(const Game *game, const Enemy *enemy)
{
    const TileState state = world_tile_state(&game->world, enemy->goal);

    for (int i = 0; i < game->player_count; i++) {
        if (vec_chebyshev_distance(game->players[i].position, enemy->position) < MIN_OPPONENT_GAP &&
            player_is_alive(&game->players[i]))
            return false;
    }
    return state.kind == TILE_STATE_OPEN && !state.claimed;
}

void enemy_alert_tick_reserve(Game *game, Enemy *enemy, Player *player)
{
    enum { ARRIVING_TICKS = 40 };

    if (enemy->state_ticks > 1)
        enemy->state_ticks--;
    if (enemy->state_ticks != 1 || !has_room(game, enemy))
        return;
    enemy_set_state(enemy, ENEMY_WAKING, ARRIVING_TICKS);
    enemy->search_ticks = game->rules->reserve_search_ticks;
    enemy_alert_note_player(game, enemy, player);
    world_tile_state_at(&game->world, enemy->goal)->claimed = true;
    game_emit(game, GAME_EVENT_REINFORCEMENT, enemy->position, (int)enemy->kind);
}

void enemy_alert_give_up(Game *game, Enemy *enemy)
{
    enemy_set_state(enemy, ENEMY_STANDING, 0);
    enemy->ignores_noise = false;
    enemy->pushed_tiles = 0;
    enemy_suspicion_go_back(game, enemy);
    game_emit(game, GAME_EVENT_GIVE_UP, enemy->position, (int)enemy->kind);
}
