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
} SquareKind;

typedef struct {
    uint8_t kind; /* a SquareKind */
    ArtId art;
    uint16_t door; /* an index into World.doors */
} Square;

typedef enum { DOOR_SHUT, DOOR_OPENING, DOOR_OPEN, DOOR_CLOSING } DoorState;

typedef struct {
    Spot spot;
    Compass slides; /* EAST or SOUTH: the leaf lies along that axis, in the middle of its cell */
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

/* What stops feet in a cell. False if nothing does. */
bool world_obstacle(const World *world, Spot spot, Box *box);

Box box_around(Vec centre, Fixed half_width);
Box box_of_cell(Spot spot);

/* Boxes that only touch do not overlap. */
bool box_overlaps(Box a, Box b);

#endif
