/* Counts steps through a level, breadth first: for chasing, hearing, routes and proofs. */
#ifndef DIMHALL_LEVEL_FLOOD_FILL_H
#define DIMHALL_LEVEL_FLOOD_FILL_H

#include "level/level.h"

enum { FLOOD_UNREACHED = INT32_MAX };

/* Says which cells a flood may enter. It is asked only about cells that the level contains. */
typedef struct {
    bool (*admits)(const void *context, TileCoord coord);
    const void *context;
} Terrain;

typedef struct {
    const Level *level; /* borrowed */
    int *marks;         /* by cell: its steps plus one, or 0 */
    TileCoord *cells;   /* those reached, nearest first */
    int count;
} Flood;

void flood_init(Flood *flood, const Level *level);
void flood_free(Flood *flood);

/* Costs only as much as the last flood reached. */
void flood_clear(Flood *flood);

/* Adds a source, whatever the terrain says of it, unless it is outside the level. */
void flood_seed(Flood *flood, TileCoord coord);

/* Spreads from the sources, to the four sides, for at most `max_steps`. */
void flood_spread(Flood *flood, Terrain terrain, int max_steps);

/* All three, for one source. */
void flood_from(Flood *flood, TileCoord source, Terrain terrain, int max_steps);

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
