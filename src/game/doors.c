#include "game/doors.h"

#include "game/collision.h"

enum { OPEN_TICKS = 4 * GAME_TICKS_PER_SECOND };

/* Cells per tick. */
static const Fixed door_speed = FIXED_RATIO(2, GAME_TICKS_PER_SECOND);
static const Fixed secret_speed = FIXED_RATIO(1, GAME_TICKS_PER_SECOND);

static bool is_in(Vec body, Spot spot)
{
    return box_overlaps(box_around(body, BODY_HALF_WIDTH), box_of_cell(spot));
}

static bool is_occupied(const Game *game, Spot spot, bool counting_dead)
{
    bool occupied = world_square(&game->world, spot).claimed;

    for (int i = 0; i < game->player_count; i++)
        occupied |= !game->players[i].absent && is_in(game->players[i].position, spot);
    for (int i = 0; i < game->enemy_count && !occupied; i++) {
        const Enemy *enemy = &game->enemies[i];

        occupied = (counting_dead || enemy_is_alive(enemy)) && is_in(enemy->position, spot);
    }
    return occupied;
}

/* Sends the wall at `from` towards the next cell. False if that is not free. */
static bool slide_on(Game *game, Spot from, Compass heading, int cells_left)
{
    World *world = &game->world;
    const Spot to = spot_step(from, heading);

    if (cells_left == 0 || world_square(world, to).kind != SQUARE_OPEN ||
        is_occupied(game, to, false))
        return false;

    world_square_at(world, from)->kind = world_square_at(world, to)->kind = SQUARE_SLIDING;
    world_square_at(world, to)->art = world_square(world, from).art;
    world->sliding = (SlidingWall){.cells_left = cells_left, .from = from, .heading = heading};
    return true;
}

static void tick_sliding_wall(Game *game)
{
    World *world = &game->world;
    SlidingWall *wall = &world->sliding;

    wall->progress += secret_speed;
    if (wall->progress < FIXED_ONE)
        return;

    const Spot reached = spot_step(wall->from, wall->heading);
    world_square_at(world, wall->from)->kind = SQUARE_OPEN;
    if (!slide_on(game, reached, wall->heading, wall->cells_left - 1)) {
        world_square_at(world, reached)->kind = SQUARE_WALL;
        wall->cells_left = 0;
    }
}

static void try_closing(Game *game, Door *door)
{
    /* The dead hold a door for ever, and there may be many to look through. */
    enum { RETRY_TICKS = 15 };

    if (is_occupied(game, door->spot, true)) {
        door->ticks_left_open = RETRY_TICKS;
        return;
    }
    door->state = DOOR_CLOSING;
    game_emit(game, ON_DOOR_SHUT, spot_centre(door->spot), 0);
}

static void tick_door(Game *game, Door *door)
{
    switch (door->state) {
    case DOOR_SHUT:
        break;
    case DOOR_OPENING:
        door->gap = int_min(door->gap + door_speed, FIXED_ONE);
        door->ticks_left_open = OPEN_TICKS;
        if (door->gap == FIXED_ONE)
            door->state = DOOR_OPEN;
        break;
    case DOOR_OPEN:
        if (door->ticks_left_open > 0)
            door->ticks_left_open--;
        else
            try_closing(game, door);
        break;
    case DOOR_CLOSING:
        door->gap = int_max(door->gap - door_speed, 0);
        if (door->gap == 0)
            door->state = DOOR_SHUT;
        break;
    }
}

void doors_open(Game *game, Spot spot)
{
    Door *door = world_door(&game->world, spot);

    if (door->state == DOOR_SHUT || door->state == DOOR_CLOSING) {
        door->state = DOOR_OPENING;
        game_emit(game, ON_DOOR_OPEN, spot_centre(spot), 0);
    }
}

void doors_unlock(Game *game, Spot spot)
{
    world_door(&game->world, spot)->lock = LOCK_NONE;
    doors_open(game, spot);
}

void doors_push_secret(Game *game, Spot spot, Compass heading)
{
    const World *world = &game->world;

    if (world_square(world, spot).kind == SQUARE_SECRET && world->sliding.cells_left == 0 &&
        slide_on(game, spot, heading, LEVEL_SECRET_CELLS)) {
        game->deeds.secrets++;
        game_emit(game, ON_SECRET, spot_centre(spot), 0);
    }
}

void doors_tick(Game *game)
{
    for (int i = 0; i < game->world.door_count; i++)
        tick_door(game, &game->world.doors[i]);
    if (game->world.sliding.cells_left > 0)
        tick_sliding_wall(game);
}

bool doors_are_still(const World *world)
{
    for (int i = 0; i < world->door_count; i++) {
        if (world->doors[i].state == DOOR_OPENING || world->doors[i].state == DOOR_CLOSING)
            return false;
    }
    return world->sliding.cells_left == 0;
}
