/* The floor's goal in a line, as the status bar gives it. */
#ifndef DIMHALL_UI_GOAL_LINE_H
#define DIMHALL_UI_GOAL_LINE_H

#include "game/game.h"

enum { GOAL_LINE_CAPACITY = LEVEL_GOAL_CAPACITY + 24 };

/* Starts zeroed. */
typedef struct {
    char text[GOAL_LINE_CAPACITY]; /* as of the last tick */
    const LevelGoal *goal;         /* likewise; only compared */
    int senders_left;              /* likewise */
    int flash_ticks; /* for which a new goal, or a step towards it, still stands out */
} GoalLine;

/* With no goal left it counts the great lamps, and with none of those it is empty. */
void goal_line_describe(const Game *game, char text[GOAL_LINE_CAPACITY]);

/* Follows the game, since no event tells of a goal or its clock. True if the line has changed. */
bool goal_line_tick(GoalLine *line, const Game *game);

#endif
