/* The level as it stands now: which doors are open, and where the secret walls have gone. */
#ifndef DIMHALL_GAME_WORLD_H
#define DIMHALL_GAME_WORLD_H

#include "level/level.h"

typedef enum {
    SQUARE_OPEN,
    SQUARE_PROP, /* stops feet but not rays */
    SQUARE_WALL,
    SQUARE_SECRET,
    SQUARE_DOOR,
    SQUARE_SLIDING, /* one of the two cells that the moving secret wall overlaps */
    SQUARE_KIND_COUNT,
} SquareKind;

typedef struct {
    uint8_t kind; /* a SquareKind */
    bool seen;    /* and so on the map */
    bool claimed; /* as the goal of a living enemy */
    ArtId art;
    uint16_t door; /* an index into World.doors */
} Square;

typedef enum { DOOR_SHUT, DOOR_OPENING, DOOR_OPEN, DOOR_CLOSING } DoorState;

typedef struct {
    Spot spot;
    Compass slides; /* EAST or SOUTH: the leaf lies along that axis, in the middle of its cell */
    LockKind lock;  /* until it is first opened */
    DoorState state;
    Fixed gap; /* 0 when shut, FIXED_ONE when open */
    int ticks_left_open;
} Door;

/* One secret wall moves at a time. */
typedef struct {
    int cells_left; /* 0 when none is moving */
    Spot from;
    Compass heading;
    Fixed progress; /* towards the next cell */
} SlidingWall;

typedef struct {
    const Level *level; /* borrowed */
    Square *squares;
    Door *doors;
    int door_count;
    SlidingWall sliding;
    int seen_count; /* of squares */
} World;

/* An upright box, by its north-west and south-east corners. */
typedef struct {
    Vec low, high;
} Box;

void world_init(World *world, const Level *level);
void world_free(World *world);

/* Everything beyond the edge is wall. */
static inline Square world_square(const World *world, Spot spot)
{
    if (!level_contains(world->level, spot))
        return (Square){.kind = SQUARE_WALL, .art = world->level->outside.wall};
    return world->squares[level_index(world->level, spot)];
}

/* The level contains the spot. */
static inline Square *world_square_at(World *world, Spot spot)
{
    return &world->squares[level_index(world->level, spot)];
}

/* NULL if the cell has none. */
static inline Door *world_door(const World *world, Spot spot)
{
    const Square square = world_square(world, spot);

    return square.kind == SQUARE_DOOR ? &world->doors[square.door] : NULL;
}

/* True for open floor, and for a door that these keys would open. */
bool world_can_pass(const World *world, Spot spot, KeyRing keys);

/* What stops feet in a cell. False if nothing does. */
bool world_obstacle(const World *world, Spot spot, Box *box);

Box box_around(Vec centre, Fixed half_width);
Box box_of_cell(Spot spot);

/* Boxes that only touch do not overlap. */
bool box_overlaps(Box a, Box b);

#endif
