#include "ui/goal_line.h"

#include "base/string_append.h"
#include "game/light/lamps.h"
#include "game/mechanisms/goals.h"
#include "game/mechanisms/signals.h"

#include <string.h>

static void describe(const Game *game, GoalProgress progress, char text[GOAL_LINE_CAPACITY])
{
    text[0] = '\0';
    if (!game_mode(game)->has_exits)
        return;
    if (progress.goal != NULL)
        string_append(text, GOAL_LINE_CAPACITY, "%s", progress.goal->text);
    else if (!lamps_are_exits_open(game))
        string_append(text, GOAL_LINE_CAPACITY, "Great lamps %d left",
                      lamps_count_great_unlit(game));
    else if (game->checkpoint.is_set && !signals_hold_exit(&game->world))
        string_append(text, GOAL_LINE_CAPACITY, "Stairs open");
    if (progress.senders_left > 0)
        string_append(text, GOAL_LINE_CAPACITY, ": %d left", progress.senders_left);
    if (progress.seconds_left > 0)
        string_append(text, GOAL_LINE_CAPACITY, ": %d s", progress.seconds_left);
}

void goal_line_describe(const Game *game, char text[GOAL_LINE_CAPACITY])
{
    describe(game, goals_progress(game), text);
}

bool goal_line_tick(GoalLine *line, const Game *game)
{
    enum { FLASH_TICKS = 4 * GAME_TICKS_PER_SECOND };
    const GoalProgress progress = goals_progress(game);
    const GoalLine before = *line;

    describe(game, progress, line->text);
    line->goal = progress.goal;
    line->senders_left = progress.senders_left;

    const bool is_news = line->goal != before.goal || line->senders_left != before.senders_left;
    line->flash_ticks =
        is_news && line->goal != NULL ? FLASH_TICKS : int_max(line->flash_ticks - 1, 0);
    return (line->flash_ticks > 0) != (before.flash_ticks > 0) ||
           strcmp(line->text, before.text) != 0;
}
