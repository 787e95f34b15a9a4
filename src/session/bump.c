#include "session/bump.h"

#include "game/world/collision.h"

Vec bump_point(const Player *player, const Command *command)
{
    return vec_add(player->position,
                   vec_from_angle(vec_angle(command_step(command, player->facing))));
}

/* True at a door that is opening, and at a lift that will come or go. */
static bool waits_for_way(const World *world, const Player *player, const Command *command)
{
    const Vec way = vec_between(player->position, bump_point(player, command));
    const TileCoord own = coord_of(player->position);
    const TileCoord ahead = coord_of(vec_add(player->position, vec_scale(way, FIXED_HALF)));
    const Door *door = world_door(world, ahead);

    return (door != NULL && door->state == DOOR_OPENING) ||
           heights_step_by_lift(world->level, own, ahead) != heights_step(world->level, own, ahead);
}

bool bump_is_felt(const World *world, const Player *player, const Command *command)
{
    /* That much is left of a move that meets a wall at about 20 degrees from square. */
    static const Fixed min_share = FIXED_RATIO(1, 3);
    const Vec from = player->position;

    if (command_speed(command) == 0 || !player_is_alive(player) ||
        player->shadow_lock.state != SHADOW_LOCK_NONE)
        return false;

    const Vec step = command_step(command, player->facing);
    const Fixed wanted = vec_chebyshev_distance(from, vec_add(from, step));
    const Vec to = collision_slide(world, from, step, false);
    return vec_chebyshev_distance(from, to) < fixed_mul(wanted, min_share) &&
           !collision_is_at_brink(world, to, step) && !waits_for_way(world, player, command);
}
