/* The one test by which every reading of a maze is judged. */
#ifndef DIMHALL_FORMATS_MAZE_MEANING_SENSE_H
#define DIMHALL_FORMATS_MAZE_MEANING_SENSE_H

#include "formats/maze/maze_grid.h"

typedef enum {
    MERIT_NONE,
    MERIT_OPEN,     /* most of its floor is connected, and has passages that come near every side */
    MERIT_SENSIBLE, /* it is enclosed as well, but for a few gaps */
    MERIT_WHOLE,    /* and all of its floor is connected */
} Merit;

typedef struct {
    Merit merit;
    bool is_accounted; /* every mark has a meaning, and there is at most one start */
    bool is_framed;    /* most of its outline is wall, whatever is inside */
    bool is_joined;    /* all of its floor is connected, and it has some */
    bool has_margin;   /* floor lies all round its outer wall */
} Sense;

/* Of the grid with the roles that its marks now have. An unknown mark is taken for floor. */
Sense sense_of(const MazeGrid *grid);

#endif
