/* Divides some of a maze's cells into the regions that hang together. */
#ifndef DIMHALL_FORMATS_MAZE_MAZE_REGIONS_H
#define DIMHALL_FORMATS_MAZE_MAZE_REGIONS_H

#include "formats/maze/maze_grid.h"

/* Which marks to take, by index. */
typedef struct {
    bool has[MAZE_MAX_MARKS + MAZE_OWN_MARKS];
} MarkSet;

typedef struct {
    GridBox box;
    int *labels; /* row by row in the box: a region's number from 1, or 0 */
    int *sizes;  /* by number; that of 0 is 0 */
    int count;   /* of regions */
    int largest; /* its number, or 0 if there is none */
    int total;   /* cells in all regions */
} Regions;

/* The marks that are not walls. */
MarkSet maze_regions_open_marks(const MazeGrid *grid);

/* Joins cells to the four sides. The caller must maze_regions_free the result. */
Regions maze_regions_find(const MazeGrid *grid, GridBox box, const MarkSet *marks);
void maze_regions_free(Regions *regions);

/* The number of a cell's region; 0 if it is in none, or outside the box. */
int maze_regions_label(const Regions *regions, TileCoord coord);

/* The box round the walls. */
GridBox maze_regions_wall_box(const MazeGrid *grid);

/* True if four cells of these marks make a square anywhere, as they do not in a corridor. */
bool maze_regions_have_square(const MazeGrid *grid, const MarkSet *marks);

#endif
