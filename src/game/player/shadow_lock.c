#include "game/player/shadow_lock.h"

#include "game/enemy/enemy_alert.h"
#include "game/world/doors.h"

#include <assert.h>

/* Each fall differs from the last by more than the window, so no rhythm catches two running. */
static int next_match_ticks(Game *game, int last)
{
    const int min_change = game->rules->early_ticks + game->rules->late_ticks + 1;
    const int range = game->rules->max_fall_ticks - game->rules->min_fall_ticks + 1;
    const int offset = min_change + rng_below(&game->rng, range - 2 * min_change + 1);

    if (last == 0)
        return game->rules->min_fall_ticks + rng_below(&game->rng, range);
    return game->rules->min_fall_ticks +
           (last - game->rules->min_fall_ticks + range + offset) % range;
}

static void drop_next_shape(Game *game, ShadowLock *shadow_lock)
{
    const int shape_offset = 1 + rng_below(&game->rng, SHADOW_SHAPES - 1);

    shadow_lock->state = SHADOW_LOCK_FALLING;
    shadow_lock->shape = (shadow_lock->shape + shape_offset) % SHADOW_SHAPES;
    shadow_lock->fall_ticks = 0;
    shadow_lock->match_ticks = next_match_ticks(game, shadow_lock->match_ticks);
}

void shadow_lock_begin(Game *game, Player *player, TileCoord door)
{
    assert(world_door(&game->world, door) != NULL);
    player->shadow_lock = (ShadowLock){.door = door};
    drop_next_shape(game, &player->shadow_lock);
}

static void press(Game *game, Player *player)
{
    ShadowLock *shadow_lock = &player->shadow_lock;
    const int lateness = shadow_lock->fall_ticks - shadow_lock->match_ticks;
    const bool caught =
        lateness >= -game->rules->early_ticks && lateness <= game->rules->late_ticks;

    shadow_lock->state = caught ? SHADOW_LOCK_CAUGHT : SHADOW_LOCK_MISSED;
    shadow_lock->rest_ticks = SHADOW_REST_TICKS;
    game_emit(game, caught ? GAME_EVENT_TUMBLER_SET : GAME_EVENT_TUMBLER_MISSED, player->position,
              shadow_lock->tumbler);
    if (!caught)
        enemy_alert_by_noise(game, player, NOISE_LOUD);
}

static void finish_rest(Game *game, Player *player)
{
    ShadowLock *shadow_lock = &player->shadow_lock;

    shadow_lock->tumbler = shadow_lock->state == SHADOW_LOCK_CAUGHT ? shadow_lock->tumbler + 1 : 0;
    if (shadow_lock->tumbler < game->rules->tumblers) {
        drop_next_shape(game, shadow_lock);
        return;
    }
    doors_unlock(game, shadow_lock->door);
    game_emit(game, GAME_EVENT_UNLOCKED, player->position, 0);
    *shadow_lock = (ShadowLock){0};
}

void shadow_lock_tick(Game *game, Player *player, const Command *command)
{
    /* A press this early in a fall is taken to be the last one, bouncing or repeating. */
    enum { DEBOUNCE_TICKS = 15 };
    ShadowLock *shadow_lock = &player->shadow_lock;
    const bool pressed = command->use || (command->fire && !player->was_fire_held);
    const bool steps_away = command->forward < 0 || command->strafe != 0;
    const bool timed_out = shadow_lock->fall_ticks >= shadow_lock->match_ticks + SHADOW_LOST_TICKS;

    assert(shadow_lock->state != SHADOW_LOCK_NONE);
    if (shadow_lock->state != SHADOW_LOCK_FALLING) {
        shadow_lock->rest_ticks--;
        if (shadow_lock->rest_ticks <= 0)
            finish_rest(game, player);
    } else if (steps_away || timed_out) {
        *shadow_lock = (ShadowLock){0};
    } else if (pressed && shadow_lock->fall_ticks >= DEBOUNCE_TICKS) {
        press(game, player);
    } else {
        shadow_lock->fall_ticks++;
    }
}
