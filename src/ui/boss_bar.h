/* An awake boss's health, along the top of the view, with what the latest hits have taken. */
#ifndef DIMHALL_UI_BOSS_BAR_H
#define DIMHALL_UI_BOSS_BAR_H

#include "game/game.h"
#include "ui/text_draw.h"

/* Starts zeroed. */
typedef struct {
    int health;     /* as of the last tick; 0 with no boss */
    bool is_immune; /* likewise */
    int lost;       /* to a run of hits, which lingers on the bar */
    int linger_ticks;
} BossBar;

/* Call it after each tick. Returns whether the bar has changed. */
bool boss_bar_tick(BossBar *bar, const Game *game);

/* Returns how many rows it took, which is 0 with no boss awake. */
int boss_bar_draw(const BossBar *bar, const TextWriter *writer, const Game *game);

#endif
