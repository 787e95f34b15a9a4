/* What the bot does next: the nearest thing that is worth doing, and the exit last of all. */
#ifndef DIMHALL_GAME_BOT_BOT_GOAL_H
#define DIMHALL_GAME_BOT_BOT_GOAL_H

#include "game/game.h"

typedef struct {
    int cost;         /* steps, plus a delay for its priority; FLOOD_UNREACHED for no goal at all */
    TileCoord coord;  /* where to go */
    bool needs_use;   /* on arrival, face `facing` and use what is there */
    Compass facing;   /* set only with needs_use */
    bool has_fixture; /* on arrival, work what is on `fixture`: by hand, or else with a stone */
    TileCoord fixture;
    bool is_urgent;      /* worth walking away from a fight for */
    bool needs_flame;    /* the lantern must be open on arrival */
    bool is_last_resort; /* anything routine would come first, however far away */
} BotGoal;

/*
 * Returns the goal of least cost. `reach` has spread from the player's tile. `pulls` counts, by
 * mechanism, how often each lever has moved.
 */
BotGoal bot_goal_choose(const Game *game, const Player *player, const Flood *reach,
                        const int pulls[]);

#endif
