/* A floor while it is being made: a grid of marks, and the rooms that have been put on it. */
#ifndef DIMHALL_GENERATOR_FLOOR_DRAFT_H
#define DIMHALL_GENERATOR_FLOOR_DRAFT_H

#include "generator/floor_plans.h"
#include "generator/marks.h"

enum {
    DRAFT_WIDTH = 64, /* tiles */
    DRAFT_HEIGHT = 48,
    DRAFT_AREA = DRAFT_WIDTH * DRAFT_HEIGHT,
    DRAFT_MAX_ROOMS = PLAN_MAX_STEPS + 2, /* with the vault and the cache */
};

/* Zeroed, it is rock. */
typedef struct {
    char mark;
    uint8_t room;      /* an index into FloorDraft.rooms, plus one; 0 for rock and corridors */
    uint8_t kind;      /* a LockKind, an ItemKind or an EnemyKind, as the mark says */
    uint8_t stance;    /* of an enemy */
    uint8_t facing;    /* of an enemy */
    uint8_t min_skill; /* of an enemy */
} DraftTile;

/* A template is mirrored from east to west first, and then turned clockwise. */
typedef struct {
    bool is_mirrored;
    int quarter_turns;
} Orientation;

typedef struct {
    const RoomTemplate *template; /* borrowed */
    const RoomStyle *style;
    Orientation orientation;
    TileCoord corner; /* the north-west one */
    Doorway entrance; /* from its parent; for the start, its way out */
    LockKind key;     /* for a shrine, the lock that its key opens */
} PlacedRoom;

typedef struct {
    ThemeKind theme;
    DraftTile tiles[DRAFT_HEIGHT][DRAFT_WIDTH];
    PlacedRoom rooms[DRAFT_MAX_ROOMS]; /* the start is the first */
    int room_count;
    int main_hall; /* an index into `rooms` */
} FloorDraft;

static inline bool floor_draft_contains(TileCoord coord)
{
    return coord.x >= 0 && coord.y >= 0 && coord.x < DRAFT_WIDTH && coord.y < DRAFT_HEIGHT;
}

/* The tiles in reading order, for an index below DRAFT_AREA. */
static inline TileCoord floor_draft_coord(int index)
{
    return (TileCoord){index % DRAFT_WIDTH, index / DRAFT_WIDTH};
}

/* Rock beyond the edge. */
static inline DraftTile floor_draft_get(const FloorDraft *draft, TileCoord coord)
{
    return floor_draft_contains(coord) ? draft->tiles[coord.y][coord.x] : (DraftTile){0};
}

/* The tile must be within the draft. */
static inline DraftTile *floor_draft_at(FloorDraft *draft, TileCoord coord)
{
    return &draft->tiles[coord.y][coord.x];
}

/* The point of the compass that is nearest to the direction of a step between tiles. */
Compass floor_draft_way_along(TileCoord step);

/* The room that a tile belongs to, or NULL. */
const PlacedRoom *floor_draft_room_at(const FloorDraft *draft, TileCoord coord);

int floor_draft_count(const FloorDraft *draft, char mark);

/* Turns each post that was not used into the floor around it, or a warden's into a statue. */
void floor_draft_clear_posts(FloorDraft *draft);

/* Where a tile of the room's template lies in the draft. */
TileCoord placed_room_coord(const PlacedRoom *room, TileCoord in_template);

/* One of the template's doorways, as it lies in the draft. */
Doorway placed_room_doorway(const PlacedRoom *room, int index);

TileCoord placed_room_centre(const PlacedRoom *room);

#endif
