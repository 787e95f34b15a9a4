#include "game/world/doors.h"

#include "game/world/collision.h"

#include <assert.h>

/* Tiles per tick. */
static const Fixed door_speed = FIXED_RATIO(2, GAME_TICKS_PER_SECOND);
static const Fixed secret_speed = FIXED_RATIO(1, GAME_TICKS_PER_SECOND);

static bool body_overlaps_tile(Vec body, TileCoord coord)
{
    return box_overlaps(box_around(body, BODY_HALF_WIDTH), box_of_tile(coord));
}

static bool is_occupied(const Game *game, TileCoord coord, bool counts_corpses)
{
    bool occupied = world_tile_state(&game->world, coord).claimed;

    for (int i = 0; i < game->player_count; i++)
        occupied |=
            !game->players[i].absent && body_overlaps_tile(game->players[i].position, coord);
    for (int i = 0; i < game->enemy_count && !occupied; i++) {
        const Enemy *enemy = &game->enemies[i];

        occupied =
            (counts_corpses || enemy_is_alive(enemy)) && body_overlaps_tile(enemy->position, coord);
    }
    return occupied;
}

/* Sends the wall at `from` towards the next tile. False if that is blocked or none are left. */
static bool start_slide(Game *game, TileCoord from, Compass heading, int tiles_left)
{
    World *world = &game->world;
    const TileCoord to = coord_step(from, heading);

    if (tiles_left == 0 || world_tile_state(world, to).kind != TILE_STATE_OPEN ||
        is_occupied(game, to, false) || !heights_let_wall_slide(world->level, from, to))
        return false;

    world_tile_state_at(world, from)->kind = TILE_STATE_SLIDING;
    world_tile_state_at(world, to)->kind = TILE_STATE_SLIDING;
    world_tile_state_at(world, to)->art = world_tile_state(world, from).art;
    world->sliding = (SlidingWall){.tiles_left = tiles_left, .from = from, .heading = heading};
    return true;
}

static void tick_sliding_wall(Game *game)
{
    World *world = &game->world;
    SlidingWall *wall = &world->sliding;

    wall->progress += secret_speed;
    if (wall->progress < FIXED_ONE)
        return;

    const TileCoord reached = coord_step(wall->from, wall->heading);
    world_tile_state_at(world, wall->from)->kind = TILE_STATE_OPEN;
    if (!start_slide(game, reached, wall->heading, wall->tiles_left - 1)) {
        world_tile_state_at(world, reached)->kind = TILE_STATE_WALL;
        wall->tiles_left = 0;
    }
}

/* A gate, or a door that a signal works, stays as it is put. */
static bool stays_open(const Game *game, const Door *door)
{
    return level_mechanism(game->world.level, door->coord) != NULL;
}

static void report_move(Game *game, const Door *door, GameEventKind kind)
{
    if (level_has_mechanism(game->world.level, door->coord, MECHANISM_GATE))
        game_emit(game, GAME_EVENT_GATE, coord_centre(door->coord), kind == GAME_EVENT_DOOR_OPEN);
    else
        game_emit(game, kind, coord_centre(door->coord), 0);
}

static void try_closing(Game *game, Door *door)
{
    /* A corpse holds a door open for ever, and each try looks at every enemy, so tries are rare. */
    enum { RETRY_TICKS = 15 };

    if (is_occupied(game, door->coord, !stays_open(game, door))) {
        door->ticks_left_open = stays_open(game, door) ? 0 : RETRY_TICKS;
        return;
    }
    door->state = DOOR_CLOSING;
    report_move(game, door, GAME_EVENT_DOOR_SHUT);
}

static void tick_door(Game *game, Door *door)
{
    switch (door->state) {
    case DOOR_SHUT:
        break;
    case DOOR_OPENING:
        door->gap = int_min(door->gap + door_speed, FIXED_ONE);
        door->ticks_left_open = game->rules->door_open_ticks;
        if (door->gap == FIXED_ONE)
            door->state = DOOR_OPEN;
        break;
    case DOOR_OPEN:
        if (door->ticks_left_open > 0)
            door->ticks_left_open -= !stays_open(game, door);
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

void doors_open(Game *game, TileCoord coord)
{
    Door *door = world_door(&game->world, coord);

    assert(door != NULL);
    if (door->state == DOOR_SHUT || door->state == DOOR_CLOSING) {
        door->state = DOOR_OPENING;
        report_move(game, door, GAME_EVENT_DOOR_OPEN);
    } else if (door->state == DOOR_OPEN && level_hears_signal(game->world.level, coord)) {
        /* Its signal may have shut it while somebody stood under it. */
        door->ticks_left_open = int_max(door->ticks_left_open, 1);
    }
}

void doors_shut(Game *game, TileCoord coord)
{
    Door *door = world_door(&game->world, coord);

    assert(door != NULL);
    door->ticks_left_open = 0;
    if (door->state == DOOR_OPENING)
        door->state = DOOR_CLOSING;
}

void doors_unlock(Game *game, TileCoord coord)
{
    Door *door = world_door(&game->world, coord);

    assert(door != NULL);
    door->lock = LOCK_NONE;
    doors_open(game, coord);
}

void doors_push_secret(Game *game, TileCoord coord, Compass heading)
{
    const World *world = &game->world;

    if (world_tile_state(world, coord).kind != TILE_STATE_SECRET || world->sliding.tiles_left > 0 ||
        level_hears_signal(world->level, coord))
        return;
    if (start_slide(game, coord, heading, LEVEL_SECRET_TILES)) {
        game->stats.secrets++;
        game_emit(game, GAME_EVENT_SECRET, coord_centre(coord), 0);
    }
}

void doors_tick(Game *game)
{
    for (int i = 0; i < game->world.door_count; i++)
        tick_door(game, &game->world.doors[i]);
    if (game->world.sliding.tiles_left > 0)
        tick_sliding_wall(game);
}

bool doors_are_still(const World *world)
{
    for (int i = 0; i < world->door_count; i++) {
        if (world->doors[i].state == DOOR_OPENING || world->doors[i].state == DOOR_CLOSING)
            return false;
    }
    return world->sliding.tiles_left == 0;
}
