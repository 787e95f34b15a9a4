#include "game/mechanisms/goals.h"

#include "game/light/lamps.h"
#include "game/mechanisms/signals.h"

GoalProgress goals_progress(const Game *game)
{
    const Level *level = game->world.level;
    SignalTable table;

    if (level->goal_count == 0 || !game_mode(game)->has_exits)
        return (GoalProgress){0};
    signals_count(game, &table);
    for (const LevelGoal *goal = level->goals; goal < level->goals + level->goal_count; goal++) {
        const SignalCount count = table.counts[goal->until.hears];
        const int ticks = signals_ticks_until_heard(&table, &goal->until);
        const bool needs_several = goal->until.needs_all && count.senders > 1;

        if (ticks == 0 || (goal->until.hears == NO_SIGNAL && !lamps_are_exits_open(game)))
            continue;
        return (GoalProgress){.goal = goal,
                              .senders_left = needs_several ? count.senders - count.sent : 0,
                              .seconds_left =
                                  (ticks + GAME_TICKS_PER_SECOND - 1) / GAME_TICKS_PER_SECOND};
    }
    return (GoalProgress){0};
}

static bool is_awaited(const World *world, const Mechanism *sender, int signal)
{
    return sender != NULL && sender->sends == signal && signals_is_unsent(world, sender->coord);
}

void goals_list_places(const Game *game, void (*visit)(void *context, TileCoord place),
                       void *context)
{
    const Level *level = game->world.level;
    const GoalProgress progress = goals_progress(game);

    if (progress.goal == NULL || progress.seconds_left > 0)
        return;

    const int signal = progress.goal->until.hears;
    for (int i = 0; i < level->width * level->height && signal == NO_SIGNAL; i++) {
        if (level->tiles[i].exit != EXIT_NONE)
            visit(context, level_coord(level, i));
    }
    for (int i = 0; i < level->mechanism_count; i++) {
        const Mechanism *sender = &level->mechanisms[i];

        if (sender->kind != MECHANISM_ENEMY && is_awaited(&game->world, sender, signal))
            visit(context, sender->coord);
    }
    for (const Enemy *enemy = game->enemies; enemy < game->enemies + game->enemy_count; enemy++) {
        if (is_awaited(&game->world, signals_mechanism_of_enemy(game, enemy), signal))
            visit(context, coord_of(enemy->position));
    }
}
