/* The level as it stands now: its doors, secret walls, mechanisms, oil and fire. */
#ifndef DIMHALL_GAME_WORLD_WORLD_H
#define DIMHALL_GAME_WORLD_WORLD_H

#include "level/heights.h"
#include "level/mechanisms.h"

#include <assert.h>

typedef enum {
    TILE_STATE_OPEN,
    TILE_STATE_PROP, /* blocks walking but not rays */
    TILE_STATE_WALL,
    TILE_STATE_SECRET,
    TILE_STATE_DOOR,
    TILE_STATE_SLIDING, /* one of the two tiles that the moving secret wall overlaps */
    TILE_STATE_GRATE,   /* blocks walking in all of its tile, but not rays */
    TILE_STATE_KIND_COUNT,
} TileStateKind;

typedef enum { OIL_NONE, OIL_SPILT, OIL_BURNING } Oil;

typedef struct {
    uint8_t kind; /* a TileStateKind */
    bool seen;    /* by a player, so the automap shows it */
    bool claimed; /* as the goal of a living enemy */
    uint8_t oil;  /* an Oil */
    ArtId art;
    uint16_t door; /* an index into World.doors */
} TileState;

typedef enum { DOOR_SHUT, DOOR_OPENING, DOOR_OPEN, DOOR_CLOSING } DoorState;

typedef struct {
    TileCoord coord;
    Compass slide_direction; /* EAST or SOUTH: the leaf lies along that axis, in the middle of its
                                tile */
    LockKind lock;           /* LOCK_NONE once it has been opened */
    DoorState state;
    Fixed gap; /* 0 when shut, FIXED_ONE when open */
    int ticks_left_open;
} Door;

/* One secret wall moves at a time. */
typedef struct {
    int tiles_left; /* 0 when none is moving */
    TileCoord from;
    Compass heading;
    Fixed progress; /* towards the next tile */
} SlidingWall;

/* The state of one of the level's mechanisms. Lifts that are joined share their leader's. */
typedef struct {
    bool has_sent;    /* a lever is down, a plate pressed or a cask gone; only a lever goes back */
    int sent_ticks;   /* for which it has sent, up to the longest delay */
    bool is_heard;    /* its signal is on; or a free lift is bound for its far end */
    bool is_news;     /* its signal has acted, and no player has come near since */
    bool has_carried; /* a lift has brought those who stand on it */
    int height;       /* of the floor of a lift or a sinking wall, in eighths */
    int wait_ticks;   /* for which a lift has waited, or until a lever can move again */
} MechanismState;

/* A tile of burning oil. */
typedef struct {
    TileCoord coord;
    int ticks_left;
    int seat; /* of the player who is credited with it */
} Flame;

/* Both corners are included. */
typedef struct {
    TileCoord low, high;
} TileRange;

enum { WORLD_MAX_FLAMES = 4096, WORLD_MAX_CHANGES = 32, FLAME_GLOW_TILES = 2 };

/* Owns its arrays and its copy. */
typedef struct {
    const Level *level;  /* as it stands: `copy`, if there is one, and else `design` */
    const Level *design; /* borrowed */
    Level *copy;         /* only for a level with mechanisms, which move and change its floors */
    MechanismState *mechanisms;
    Flame *flames;
    int flame_count;
    TileState *tile_states;
    Door *doors;
    int door_count;
    SlidingWall sliding;
    int seen_count;    /* of tiles that have been seen */
    int floor_changes; /* counts moves, spills and presses, for whoever keeps a picture; not saved
                        */

    /* Where fire or a moving floor has changed the light in this tick. */
    TileRange changes[WORLD_MAX_CHANGES];
    int change_count;
} World;

/* An axis-aligned box, by its north-west and south-east corners. */
typedef struct {
    Vec low, high;
} Box;

/* A point in space. */
typedef struct {
    Vec position;
    Fixed height; /* in tiles above zero */
} Spot;

/* In tiles above the floor. Sight, shots and light all pass at this height. */
#define EYE_HEIGHT FIXED_HALF

/* Every door is shut and nothing is seen. The level must outlive the world. */
void world_init(World *world, const Level *level);

/* Safe on a zeroed world. */
void world_free(World *world);

/* Everything beyond the edge is wall. */
static inline TileState world_tile_state(const World *world, TileCoord coord)
{
    if (!level_contains(world->level, coord))
        return (TileState){.kind = TILE_STATE_WALL, .art = world->level->outside.wall};
    return world->tile_states[level_index(world->level, coord)];
}

/* A tile's state, for changing it. The level must contain the tile. */
static inline TileState *world_tile_state_at(World *world, TileCoord coord)
{
    assert(level_contains(world->level, coord));
    return &world->tile_states[level_index(world->level, coord)];
}

/* The door on a tile, or NULL if it has none. */
static inline Door *world_door(const World *world, TileCoord coord)
{
    const TileState state = world_tile_state(world, coord);

    return state.kind == TILE_STATE_DOOR ? &world->doors[state.door] : NULL;
}

static inline Hazard world_hazard(const World *world, TileCoord coord)
{
    return (Hazard)level_tile(world->level, coord)->hazard;
}

/* The state of the mechanism on a tile, or NULL if it has none. */
static inline MechanismState *world_mechanism(const World *world, TileCoord coord)
{
    const Mechanism *mechanism = level_mechanism(world->level, coord);

    return mechanism != NULL ? &world->mechanisms[mechanism->leader] : NULL;
}

/* True if the tile's exit, door or the like hears a signal that is not on. */
static inline bool world_awaits_signal(const World *world, TileCoord coord)
{
    return level_hears_signal(world->level, coord) && !world_mechanism(world, coord)->is_heard;
}

static inline bool world_is_burning(const World *world, TileCoord coord)
{
    return world_tile_state(world, coord).oil == OIL_BURNING;
}

/* The height, in tiles, of the floor at a position. A body stands on the floor under its middle. */
static inline Fixed world_ground(const World *world, Vec position)
{
    return heights_floor(world->level, coord_of(position));
}

/* Where the eye of one who stands at a position is, or the flame of a lamp. */
static inline Spot world_eye(const World *world, Vec position)
{
    return (Spot){position, world_ground(world, position) + EYE_HEIGHT};
}

/* True if a spot is above a wall or a roof, where it lights nothing and a flare is lost. */
static inline bool world_is_over_roof(const World *world, Spot spot)
{
    const Section section = heights_section(world->level, coord_of(spot.position));

    return spot.height >= height_to_fixed(section_opening(section, OPENING_ABOVE).low);
}

/* True if the heights let one who stands at either position touch what is at the other. */
static inline bool world_is_in_reach(const World *world, Vec a, Vec b)
{
    return heights_are_in_reach(world->level, coord_of(a), coord_of(b));
}

/* Puts a tile on the map. It may lie outside the level. */
void world_mark_seen(World *world, TileCoord coord);

/* True for open floor that is not lava, and for a door that these keys or a signal would open. */
bool world_can_pass(const World *world, TileCoord coord, KeyRing keys);

/* Fills in the box of what blocks walking on a tile. False if nothing does. */
bool world_obstacle(const World *world, TileCoord coord, Box *box);

/* Notes that the light may have changed within a range. */
void world_note_change(World *world, TileRange range);

static inline TileRange range_around(TileCoord middle, int radius)
{
    return (TileRange){.low = {middle.x - radius, middle.y - radius},
                       .high = {middle.x + radius, middle.y + radius}};
}

/* True if they overlap. It has no branch, since which way one would go cannot be predicted. */
static inline bool ranges_meet(TileRange a, TileRange b)
{
    return ((a.high.x - b.low.x) | (b.high.x - a.low.x) | (a.high.y - b.low.y) |
            (b.high.y - a.low.y)) >= 0;
}

static inline TileRange range_of_both(TileRange a, TileRange b)
{
    return (TileRange){.low = {int_min(a.low.x, b.low.x), int_min(a.low.y, b.low.y)},
                       .high = {int_max(a.high.x, b.high.x), int_max(a.high.y, b.high.y)}};
}

static inline Box box_around(Vec centre, Fixed half_width)
{
    return (Box){.low = {centre.x - half_width, centre.y - half_width},
                 .high = {centre.x + half_width, centre.y + half_width}};
}

static inline Box box_of_tile(TileCoord coord)
{
    return box_around(coord_centre(coord), FIXED_HALF);
}

/* Boxes that only touch do not overlap. */
bool box_overlaps(Box a, Box b);

#endif
