/* A floor while it is being made: a grid of marks, and the rooms that have been put on it. */
#ifndef DIMHALL_GENERATOR_FLOOR_DRAFT_H
#define DIMHALL_GENERATOR_FLOOR_DRAFT_H

#include "generator/marks.h"
#include "generator/outline.h"

enum {
    DRAFT_WIDTH = 72, /* tiles */
    DRAFT_HEIGHT = 56,
    DRAFT_AREA = DRAFT_WIDTH * DRAFT_HEIGHT,
    DRAFT_MAX_ROOMS = PLAN_MAX_STEPS + 3, /* with a machine, the vault and the cache */
};

/* Zeroed, it is rock. */
typedef struct {
    char mark;
    uint8_t room; /* an index into FloorDraft.rooms, plus one; 0 for rock and corridors */
    uint8_t kind; /* as the mark says: a LockKind, an ItemKind or an EnemyKind; the far height of a
                     lift; a SignKind; or the index of the machine whose means it is */
    uint8_t stance;         /* of an enemy */
    uint8_t facing;         /* of an enemy */
    uint8_t min_skill;      /* of an enemy */
    uint8_t floor, ceiling; /* as in a Tile */
    bool is_prize;
    bool is_of_task; /* it sends the task's signal, or as a reserve or stairs waits for that */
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
    int base;         /* the height that the template's count from */
    Doorway entrance; /* from its parent; for the start, its way out */
    LockKind key;     /* for a shrine, the lock that its key opens */
} PlacedRoom;

typedef struct {
    const Outline *outline; /* borrowed */
    const Outline *below; /* borrowed; of the floors that the two stairs lead to, the rich second */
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

/* True for a room that is on the way, and has a fight and no sealed parts. */
bool placed_room_is_ordinary(const PlacedRoom *room);

/* Turns each post that was not used into the floor around it, or a warden's into a statue. */
void floor_draft_clear_posts(FloorDraft *draft);

/* Makes a porch over each guide, which would otherwise hang out of sight. */
void floor_draft_lower_ceilings(FloorDraft *draft);

/* Where a tile of the room's template lies in the draft. */
TileCoord placed_room_coord(const PlacedRoom *room, TileCoord in_template);

/* One of the template's doorways, as it lies in the draft. */
Doorway placed_room_doorway(const PlacedRoom *room, int index);

TileCoord placed_room_centre(const PlacedRoom *room);

#endif
