#include "game/tick_timer.h"

#include "game/game_state.h"

void tick_timer_set_awake(TickTimer *timer, bool awake, Micros now)
{
    if (awake && !timer->awake)
        timer->next = micros_max(timer->next, now);
    timer->awake = awake;
}

int tick_timer_take(TickTimer *timer, Micros now)
{
    if (now < tick_timer_deadline(timer))
        return 0;

    const Micros due = (now - timer->next) / GAME_TICK + 1;
    timer->next += due * GAME_TICK;
    return (int)micros_min(due, TICK_TIMER_MAX_CATCH_UP);
}

Micros tick_timer_deadline(const TickTimer *timer)
{
    return timer->awake ? timer->next : NEVER;
}

Micros tick_timer_last_deadline(const TickTimer *timer)
{
    enum { SPARE_TICKS = 3 };

    return timer->awake ? timer->next + (TICK_TIMER_MAX_CATCH_UP - SPARE_TICKS) * GAME_TICK : NEVER;
}

void tick_timer_slow(TickTimer *timer, Micros duration)
{
    enum { SLOWNESS = 20 };

    timer->next += duration - duration / SLOWNESS;
}
