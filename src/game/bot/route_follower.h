/* Makes the commands that walk a player along a route, for travel by the map and for the bot. */
#ifndef DIMHALL_GAME_BOT_ROUTE_FOLLOWER_H
#define DIMHALL_GAME_BOT_ROUTE_FOLLOWER_H

#include "game/game.h"

typedef struct {
    const Level
        *level;       /* borrowed; as designed, while the flood is of the level as it last stood */
    Flood flood;      /* the steps from the end of the route, as of the last route_find_reachable */
    TileCoord *route; /* with room for every tile of the level */
    bool *is_stop;    /* for each entry of `route`: no short cut leaves it out */
    bool *is_shunned; /* by level_index: no route is found through these, and no corner cut */
    int length;
    int next; /* the index in `route` of the tile being walked to */
} RouteFollower;

/* Begins with no route. The level must outlive the follower. */
void route_init(RouteFollower *follower, const Level *level);

/* Safe on a zeroed follower. */
void route_free(RouteFollower *follower);

/* Forgets the route. */
void route_stop(RouteFollower *follower);

static inline bool route_is_travelling(const RouteFollower *follower)
{
    return follower->next < follower->length;
}

/* Keeps later routes out of a tile, which may lie outside the level. */
void route_shun(RouteFollower *follower, TileCoord coord);
void route_shun_nothing(RouteFollower *follower);

/* Finds where the player could go from the end of the route, or from here if there is none. */
void route_find_reachable(RouteFollower *follower, const World *world, const Player *player,
                          bool only_seen);

/* Forgets the route, and finds where the player could walk in `max_steps`, seen or not. */
void route_find_nearby(RouteFollower *follower, const World *world, const Player *player,
                       int max_steps);

/* After route_find_nearby, adds where drops lead as well. False if that is nowhere. */
bool route_find_below(RouteFollower *follower, const World *world, const Player *player,
                      int max_steps);

/* The dry, reached tile beside `coord` that is fewest steps away; `coord` itself if there is none.
 */
TileCoord route_nearest_beside(const Flood *flood, TileCoord coord);

/* Adds the shortest way to `goal`, if route_find_reachable found one and the route has room. */
void route_add(RouteFollower *follower, TileCoord goal);

/* Makes sure that the last tile so far of a route that is not empty is walked to. */
void route_make_stop(RouteFollower *follower);

/* Adds one step to a route that is not empty, even into a wall, if the route has room. */
void route_add_step(RouteFollower *follower, Compass way);

/* The command that follows the route, looking where it leads. Empty once it is done. */
Command route_steer(RouteFollower *follower, const World *world, const Player *player);

/* As much of a turn towards a point as the keys could make in a tick. */
Angle route_turn_to(const Player *player, Vec point);

/* The command that follows the route while turning to look at `point`. */
Command route_steer_looking_at(RouteFollower *follower, const World *world, const Player *player,
                               Vec point);

#endif
