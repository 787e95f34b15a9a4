#include "input/cruise.h"

#include "game/player/opponents.h"
#include "game/world/raycast.h"

#include <stdlib.h>

void cruise_set(Cruise *cruise, bool is_on)
{
    *cruise = (Cruise){.is_on = is_on};
}

static int count_opponents_in_view(const Game *game, const Player *player)
{
    static const Fixed range = 12 * FIXED_ONE;
    int count = 0;

    for (int i = 0; i < opponents_count(game); i++) {
        const Opponent opponent = opponents_get(game, player, i);

        if (!opponent.is_alive || opponents_is_hidden(game, i) ||
            vec_chebyshev_distance(player->position, opponent.position) > range)
            continue;

        const Vec seen = vec_relative_to(player->position, player->facing, opponent.position);
        if (abs(seen.y) < seen.x &&
            raycast_is_clear(&game->world, player->position, opponent.position))
            count++;
    }
    return count;
}

static bool is_waiting_for_door(const World *world, const Player *player)
{
    const Vec ahead =
        vec_add(player->position, vec_scale(vec_from_angle(player->facing), FIXED_HALF));
    const Door *door = world_door(world, coord_of(ahead));

    return door != NULL && door->state == DOOR_OPENING;
}

bool cruise_tick(Cruise *cruise, const Game *game, const Player *player)
{
    /* A glancing wall only slows the walk. A room takes a few ticks to act on a command. */
    static const Fixed min_progress = FIXED_RATIO(3, 2 * GAME_TICKS_PER_SECOND);
    enum { MAX_BLOCKED_TICKS = 8 };

    if (!cruise->is_on)
        return false;

    const int opponents = count_opponents_in_view(game, player);
    const bool is_blocked =
        vec_chebyshev_distance(cruise->position, player->position) < min_progress &&
        !is_waiting_for_door(&game->world, player);

    const bool sees_new_opponent = cruise->has_begun && opponents > cruise->opponents_in_view;

    cruise->opponents_in_view = opponents;
    cruise->has_begun = true;
    cruise->position = player->position;
    cruise->blocked_ticks = is_blocked ? cruise->blocked_ticks + 1 : 0;
    cruise->is_on = cruise->blocked_ticks < MAX_BLOCKED_TICKS && !sees_new_opponent;
    return cruise->is_on;
}
