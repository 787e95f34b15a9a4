/* Counts steps through a level, breadth first: for chasing, hearing, routes and reachability. */
#ifndef DIMHALL_LEVEL_FLOOD_FILL_H
#define DIMHALL_LEVEL_FLOOD_FILL_H

#include "level/heights.h"

/* The steps to a tile that was not reached. As a `max_steps` it means no limit. */
enum { FLOOD_UNREACHED = INT32_MAX };

/* How a flood crosses from one height to another. */
typedef enum {
    GAIT_WALK,   /* by steps that can be taken both ways, as enemies go */
    GAIT_DROP,   /* over drops too, as a player can */
    GAIT_RETURN, /* the reverse of that, so it finds the tiles from which a source can be reached */
    GAIT_SOUND,  /* through any opening */
} Gait;

/* Says which tiles a flood may enter. It is asked only about tiles that the level contains. */
typedef struct {
    bool (*can_enter)(const void *context, TileCoord coord);
    const void *context;
    Gait gait;
    bool takes_lifts; /* as a player does */
} FloodFilter;

typedef struct {
    const Level *level; /* borrowed */
    int *marks;         /* by level_index: the steps to the tile plus one, or 0 if not reached */
    TileCoord *coords;  /* the tiles reached; those of each spreading, nearest first */
    int count;          /* of tiles reached */
} Flood;

/* Makes an empty flood. `level` must outlive it, and the caller must flood_free it. */
void flood_init(Flood *flood, const Level *level);
void flood_free(Flood *flood);

/* Forgets every tile, in time proportional to the number that were reached. */
void flood_clear(Flood *flood);

/* Adds a source, even one that the flood could not enter, unless it is outside the level. */
void flood_seed(Flood *flood, TileCoord coord);

/* Spreads from the tiles reached so far, to the four sides, up to `max_steps` from a source. */
void flood_spread(Flood *flood, FloodFilter filter, int max_steps);

/* The same, from the tiles of `coords` from index `first` on. */
void flood_spread_on(Flood *flood, int first, FloodFilter filter, int max_steps);

/* Takes one step to each side from a tile that has been reached. */
void flood_step_from(Flood *flood, TileCoord from, FloodFilter filter);

/* Clears the flood and spreads it from one source. */
void flood_from(Flood *flood, TileCoord source, FloodFilter filter, int max_steps);

/* The steps from the nearest source, or FLOOD_UNREACHED. `coord` may be outside the level. */
static inline int flood_steps(const Flood *flood, TileCoord coord)
{
    const int mark =
        level_contains(flood->level, coord) ? flood->marks[level_index(flood->level, coord)] : 0;

    return mark > 0 ? mark - 1 : FLOOD_UNREACHED;
}

static inline bool flood_reaches(const Flood *flood, TileCoord coord)
{
    return flood_steps(flood, coord) != FLOOD_UNREACHED;
}

#endif
