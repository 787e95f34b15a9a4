#include "campaign/daily_rival.h"

/* Takes over `run`, which is NULL when the try is over. */
static void go_on_with(DailyRival *rival, Run *run)
{
    daily_rival_free(rival);
    rival->run = run;
    if (run == NULL)
        return;
    rival->depth = run->floor;
    bot_init(&rival->bot, &run->level);
}

void daily_rival_choose_day(DailyRival *rival, const Paths *paths, Date date)
{
    Error ignored; /* the player is told when they begin */

    if (rival->date == date)
        return;
    rival->date = date;
    rival->depth = 0;
    go_on_with(rival, run_begin_descent(paths, RUN_DAILY, date, 1, DEFAULT_SKILL, &ignored));
}

bool daily_rival_play(DailyRival *rival, const Paths *paths)
{
    enum { TICKS_AT_A_TIME = 600 };
    Game *game = &rival->run->game;
    Error ignored;

    for (int tick = 0; game->phase == PHASE_PLAYING && !bot_is_stuck(&rival->bot); tick++) {
        if (tick == TICKS_AT_A_TIME)
            return false;

        const Command command = bot_command(&rival->bot, game, &game->players[0]);
        game_tick(game, &command);
    }

    const bool goes_on = game->phase == PHASE_WON && rival->depth < DAILY_RIVAL_MAX_DEPTH;
    go_on_with(rival, goes_on ? run_begin_next_floor(paths, rival->run, &ignored) : NULL);
    return true;
}

void daily_rival_free(DailyRival *rival)
{
    if (rival->run != NULL)
        bot_free(&rival->bot);
    run_free(rival->run);
    rival->run = NULL;
}
