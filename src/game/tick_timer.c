#include "game/tick_timer.h"

#include "game/game.h"

void ticker_set_awake(Ticker *ticker, bool awake, Micros now)
{
    if (awake && !ticker->awake)
        ticker->next = micros_max(ticker->next, now);
    ticker->awake = awake;
}

int ticker_take(Ticker *ticker, Micros now)
{
    if (now < ticker_deadline(ticker))
        return 0;

    const Micros due = (now - ticker->next) / GAME_TICK + 1;
    ticker->next += due * GAME_TICK;
    return (int)micros_min(due, TICKER_MOST_CATCH_UP);
}

Micros ticker_deadline(const Ticker *ticker)
{
    return ticker->awake ? ticker->next : NEVER;
}

Micros ticker_last_deadline(const Ticker *ticker)
{
    enum { SPARE_TICKS = 3 };

    return ticker->awake ? ticker->next + (TICKER_MOST_CATCH_UP - SPARE_TICKS) * GAME_TICK : NEVER;
}

void ticker_slow(Ticker *ticker, Micros duration)
{
    enum { SLOWNESS = 20 };

    ticker->next += duration - duration / SLOWNESS;
}
