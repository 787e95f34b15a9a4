/* Walks a level as a player would, taking keys and pushing secret walls. */
#ifndef DIMHALL_LEVEL_EXPLORER_H
#define DIMHALL_LEVEL_EXPLORER_H

#include "level/flood_fill.h"

/* An explorer's KeyRing also holds these, which open ways as keys do. */
enum {
    EXPLORER_KEY_LAVA = 1 << LOCK_COUNT,    /* it crosses lava */
    EXPLORER_KEY_SECRETS = 2 << LOCK_COUNT, /* the walls that the last walk pushed stay pushed */
    EXPLORER_KEY_RINGS = 4 << LOCK_COUNT,   /* how many different rings there are */
};

typedef struct {
    TileCoord from, to;
} PushedWall;

typedef struct {
    Flood flood; /* the tiles that the last walk came to */
    uint8_t *
        ground; /* owned; what each tile is to a walker, with the secret walls where they are now */
    PushedWall *pushed; /* owned */
    int pushed_count;
    int max_steps; /* of a walk; FLOOD_UNREACHED at first */
    KeyRing keys;
    KeyRing withheld; /* it goes round these keys, and with EXPLORER_KEY_SECRETS pushes no wall */
} Explorer;

/* The level must outlive the explorer, and the caller must explorer_free it. */
void explorer_init(Explorer *explorer, const Level *level);

/* Safe on a zeroed explorer. */
void explorer_free(Explorer *explorer);

/* Floods all that can be come to from `start` with `keys` in hand. */
void explorer_walk(Explorer *explorer, TileCoord start, KeyRing keys);

void explorer_put_secrets_back(Explorer *explorer);

/* True for floor, and for a door or lava that the explorer's keys open. */
bool explorer_can_enter(const Explorer *explorer, TileCoord coord);

/* True if the flood has dry floor beside the tile, from which a lamp there can be lit. */
bool explorer_can_stand_beside(const Flood *flood, TileCoord coord);

/* True if an exit can be taken from the tile. */
bool explorer_is_at_exit(const Level *level, TileCoord coord);

/* True if an exit can be taken from some tile of the flood. */
bool explorer_can_leave(const Flood *flood);

#endif
