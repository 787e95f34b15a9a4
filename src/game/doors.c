#include "game/doors.h"

#include "game/move.h"

enum { OPEN_TICKS = 4 * GAME_TICKS_PER_SECOND, SECRET_CELLS = 2 };

/* Cells per tick. */
static const Fixed door_speed = FIXED_RATIO(2, GAME_TICKS_PER_SECOND);
static const Fixed secret_speed = FIXED_RATIO(1, GAME_TICKS_PER_SECOND);

static bool is_occupied(const Game *game, Spot spot)
{
    for (int i = 0; i < game->player_count; i++) {
        if (box_overlaps(box_around(game->players[i].position, BODY_HALF_WIDTH), box_of_cell(spot)))
            return true;
    }
    return false;
}

static Square *square_at(World *world, Spot spot)
{
    return &world->squares[level_index(world->level, spot)];
}

/* Sends the wall at `from` towards the next cell. False if that is not free. */
static bool slide_on(Game *game, Spot from, Compass heading, int cells_left)
{
    World *world = &game->world;
    const Spot to = spot_step(from, heading);

    if (cells_left == 0 || world_square(world, to).kind != SQUARE_OPEN || is_occupied(game, to))
        return false;

    square_at(world, from)->kind = SQUARE_SLIDING;
    *square_at(world, to) = *square_at(world, from);
    world->sliding = (SlidingWall){.cells_left = cells_left, .from = from, .heading = heading};
    return true;
}

static void tick_sliding_wall(Game *game)
{
    World *world = &game->world;
    SlidingWall *wall = &world->sliding;

    game->revision++;
    wall->progress += secret_speed;
    if (wall->progress < FIXED_ONE)
        return;

    const Spot reached = spot_step(wall->from, wall->heading);
    square_at(world, wall->from)->kind = SQUARE_OPEN;
    if (!slide_on(game, reached, wall->heading, wall->cells_left - 1)) {
        square_at(world, reached)->kind = SQUARE_WALL;
        wall->cells_left = 0;
    }
}

static void tick_door(Game *game, Door *door)
{
    const Fixed before = door->gap;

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
        else if (!is_occupied(game, door->spot))
            door->state = DOOR_CLOSING;
        break;
    case DOOR_CLOSING:
        door->gap = int_max(door->gap - door_speed, 0);
        if (door->gap == 0)
            door->state = DOOR_SHUT;
        break;
    }
    game->revision += door->gap != before;
}

static Door *door_at(const World *world, Spot spot)
{
    const Square square = world_square(world, spot);

    return square.kind == SQUARE_DOOR ? &world->doors[square.door] : NULL;
}

void doors_open(Game *game, Spot spot)
{
    Door *door = door_at(&game->world, spot);

    if (door != NULL && door->state != DOOR_OPEN)
        door->state = DOOR_OPENING;
}

void doors_use(Game *game, Spot spot, Compass heading)
{
    const World *world = &game->world;
    Door *door = door_at(world, spot);

    if (door != NULL && door->state == DOOR_OPEN)
        door->ticks_left_open = 0;
    else if (door != NULL)
        doors_open(game, spot);
    else if (world_square(world, spot).kind == SQUARE_SECRET && world->sliding.cells_left == 0)
        slide_on(game, spot, heading, SECRET_CELLS);
}

void doors_tick(Game *game)
{
    for (int i = 0; i < game->world.door_count; i++)
        tick_door(game, &game->world.doors[i]);
    if (game->world.sliding.cells_left > 0)
        tick_sliding_wall(game);
}

bool doors_are_at_rest(const World *world)
{
    for (int i = 0; i < world->door_count; i++) {
        if (world->doors[i].state != DOOR_SHUT)
            return false;
    }
    return world->sliding.cells_left == 0;
}
