/* Finds where the cells lie in a picture of a maze, however thick its walls and passages are. */
#ifndef DIMHALL_FORMATS_MAZE_NOTATION_PICTURE_LATTICE_H
#define DIMHALL_FORMATS_MAZE_NOTATION_PICTURE_LATTICE_H

#include "formats/maze/grid_box.h"

/* A picture as a byte for each pixel, row by row, of which one value is the wall. */
typedef struct {
    const uint8_t *pixels; /* borrowed */
    int stride;            /* pixels in a row */
    uint8_t wall;
    GridBox box; /* round the walls; not empty */
} WallPicture;

typedef enum { LATTICE_X, LATTICE_Y, LATTICE_AXES } LatticeAxis;

typedef struct {
    int *centres[LATTICE_AXES]; /* the pixel in the middle of each column and each row of cells */
    int counts[LATTICE_AXES];
    int reach; /* a wall this many pixels from a centre is in that cell */
} Lattice;

/* False if the walls lie on no lattice, but perhaps that of the pixels. Either way, the caller must
 * picture_lattice_free it. */
bool picture_lattice_find(Lattice *lattice, const WallPicture *picture, bool allows_pixels);
void picture_lattice_free(Lattice *lattice);

#endif
