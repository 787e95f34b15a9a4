#include "session/arrival.h"

#include "game/light/lamp_lighting.h"
#include "game/light/lamps.h"
#include "game/world/raycast.h"

#include <stdlib.h>

bool arrival_is_early(const Arrival *arrival, const Game *game, const Player *player)
{
    return arrival->kind == ARRIVE_LIGHTING_LAMP &&
           !lamp_lighting_is_possible(game, player, arrival->lamp);
}

/* How far one can see that way, up to what is far enough. A door is a way on, and counts as that.
 */
static Fixed room_towards(const World *world, Vec from, Angle heading)
{
    static const Fixed enough = 3 * FIXED_ONE;
    const Hit hit = raycast(world, (Ray){.origin = from, .direction = vec_from_angle(heading)});

    return hit.surface == SURFACE_DOOR ? enough : int_min(hit.length, enough);
}

/* Of the ways with the most room, the one that takes the least turning. */
static Angle find_open_heading(const World *world, const Player *player)
{
    Angle best = player->facing;
    Fixed most_room = room_towards(world, player->position, best);

    for (int eighth = 0; eighth < HEADING_COUNT; eighth++) {
        const Angle heading = (Angle)eighth * ANGLE_EIGHTH;
        const Fixed room = room_towards(world, player->position, heading);
        const bool is_nearer = llabs(angle_difference(player->facing, heading)) <
                               llabs(angle_difference(player->facing, best));

        if (room > most_room || (room == most_room && is_nearer)) {
            most_room = room;
            best = heading;
        }
    }
    return best;
}

void arrival_begin(Arrival *arrival, const Game *game, const Player *player)
{
    const Vec point = arrival->kind == ARRIVE_LIGHTING_LAMP ? lamps_position(game, arrival->lamp)
                                                            : coord_centre(arrival->tile);
    const Angle heading = arrival->kind == ARRIVE_FACING_OPEN
                              ? find_open_heading(&game->world, player)
                              : vec_angle(vec_between(player->position, point));

    arrival->is_under_way = true;
    arrival->turn_left = angle_difference(player->facing, heading);
}

Command arrival_tick(Arrival *arrival, const Game *game, const Player *player, Angle max_turn)
{
    const int64_t limit = arrival->turn_left > 0 ? (int64_t)max_turn : -(int64_t)max_turn;
    const int64_t turn = llabs(arrival->turn_left) > max_turn ? limit : arrival->turn_left;

    arrival->turn_left -= turn;
    arrival->is_under_way = arrival->turn_left != 0;
    return (Command){.turn = (Angle)turn,
                     .use = !arrival->is_under_way && arrival->kind == ARRIVE_LIGHTING_LAMP &&
                            !arrival_is_early(arrival, game, player)};
}
