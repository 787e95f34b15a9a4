/*
 * Walks a level as a player would: taking keys, pushing secret walls and sending signals. What it
 * does could be played, so a level that it wins can be won.
 */
#ifndef DIMHALL_LEVEL_CHECK_EXPLORER_H
#define DIMHALL_LEVEL_CHECK_EXPLORER_H

#include "level/check/signal_model.h"

/* An explorer's KeyRing also holds these, which open ways as keys do. */
enum {
    EXPLORER_KEY_LAVA = 1 << LOCK_COUNT,    /* it crosses lava */
    EXPLORER_KEY_SECRETS = 2 << LOCK_COUNT, /* the walls that the last walk pushed stay pushed */
    EXPLORER_KEY_RINGS = 4 << LOCK_COUNT,   /* how many different rings there are */
};

typedef struct {
    TileCoord from, to;
} PushedWall;

/* Owns its arrays. */
typedef struct {
    Flood flood;   /* the tiles that the last walk came to, in the level as the walk left it */
    Flood earlier; /* those from before a signal moved the way that it had come by */
    SignalModel model;
    uint8_t *ground; /* what each tile is to a walker, with the secret walls where they are now */
    PushedWall *pushed;
    int pushed_count;
    bool *is_lamp_lit; /* by the last walk */
    bool is_won;       /* the last walk lit every great lamp, and then came to an open exit */
    int last_count; /* of the flood's tiles, which come first, that were not cut off at the end */
    KeyRing keys;

    /* The caller may change these between walks. */
    int max_steps;     /* FLOOD_UNREACHED at first */
    KeyRing withheld;  /* it goes round these keys, and with EXPLORER_KEY_SECRETS pushes no wall */
    bool stops_at_win; /* and otherwise it pulls levers again to see all that it can */
    Gait gait;         /* GAIT_DROP at first */
    SignalSet given;   /* the signals that have been sent when a walk begins */

    /* If not NULL, it is shown the flood's tiles from index `first` on, and may end the walk. */
    bool (*is_far_enough)(void *context, int first);
    void *context;
} Explorer;

/* The level must outlive the explorer, and the caller must explorer_free it. */
void explorer_init(Explorer *explorer, const Level *level);

/* Safe on a zeroed explorer. */
void explorer_free(Explorer *explorer);

/* Floods all that can be come to from `start` with `keys` in hand. */
void explorer_walk(Explorer *explorer, TileCoord start, KeyRing keys);

/* Empties the flood, and puts the level and the keys as they are when such a walk begins. */
void explorer_reset(Explorer *explorer, KeyRing keys);

/* True for floor, a door or lava that its keys open, a gate or lift that it has crossed, and a
 * barricade that it can burn. */
bool explorer_can_enter(const Explorer *explorer, TileCoord coord);

/* True if an open exit can be taken from the tile. */
bool explorer_is_at_exit(const Explorer *explorer, TileCoord coord);

/* True if one can be taken from some tile of the flood. */
bool explorer_can_leave(const Explorer *explorer);

/* True if the last walk lit every great lamp. */
bool explorer_has_lit_great_lamps(const Explorer *explorer);

#endif
