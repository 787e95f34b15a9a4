#include "game/shadow_lock.h"

#include "game/doors.h"
#include "game/enemy.h"

static void let_fall(Game *game, ShadowLock *shadow_lock)
{
    const int another = 1 + rng_below(&game->rng, SHADOW_SHAPES - 1);

    shadow_lock->state = SHADOW_LOCK_FALLING;
    shadow_lock->shape = (shadow_lock->shape + another) % SHADOW_SHAPES;
    shadow_lock->fall = 0;
}

void shadow_lock_begin(Game *game, Player *player, TileCoord door)
{
    player->shadow_lock = (ShadowLock){.door = door};
    let_fall(game, &player->shadow_lock);
}

int shadow_lock_fall_ticks(const ShadowLock *shadow_lock)
{
    static const int falls[SHADOW_TUMBLERS] = {110, 95, 80};

    return falls[shadow_lock->tumbler];
}

static void press(Game *game, Player *player)
{
    ShadowLock *shadow_lock = &player->shadow_lock;
    const int lateness = shadow_lock->fall - shadow_lock_fall_ticks(shadow_lock);
    const bool caught = lateness >= -SHADOW_EARLY_TICKS && lateness <= SHADOW_LATE_TICKS;

    shadow_lock->state = caught ? SHADOW_LOCK_CAUGHT : SHADOW_LOCK_MISSED;
    shadow_lock->rest = SHADOW_REST_TICKS;
    game_emit(game, caught ? GAME_EVENT_TUMBLER : GAME_EVENT_MISS, player->position,
              shadow_lock->tumbler);
    if (!caught)
        enemies_hear(game, player->position);
}

static void move_on(Game *game, Player *player)
{
    ShadowLock *shadow_lock = &player->shadow_lock;

    shadow_lock->tumbler = shadow_lock->state == SHADOW_LOCK_CAUGHT ? shadow_lock->tumbler + 1 : 0;
    if (shadow_lock->tumbler < SHADOW_TUMBLERS) {
        let_fall(game, shadow_lock);
        return;
    }
    doors_unlock(game, shadow_lock->door);
    game_emit(game, GAME_EVENT_UNLOCKED, player->position, 0);
    *shadow_lock = (ShadowLock){0};
}

void shadow_lock_tick(Game *game, Player *player, const Command *command)
{
    /* So soon, a press is the key that began the lock, bouncing or repeating. */
    enum { DEAF_TICKS = 15 };
    ShadowLock *shadow_lock = &player->shadow_lock;
    const bool pressed = command->use || (command->fire && !player->trigger);

    if (shadow_lock->state != SHADOW_LOCK_FALLING) {
        if (--shadow_lock->rest <= 0)
            move_on(game, player);
    } else if (command->forward < 0 || command->strafe != 0 ||
               shadow_lock->fall >= shadow_lock_fall_ticks(shadow_lock) + SHADOW_LOST_TICKS) {
        *shadow_lock = (ShadowLock){0};
    } else if (pressed && shadow_lock->fall >= DEAF_TICKS) {
        press(game, player);
    } else {
        shadow_lock->fall++;
    }
}
