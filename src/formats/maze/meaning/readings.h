/* The ways to read one grid: with its marks' usual roles, or with wall and floor exchanged. */
#ifndef DIMHALL_FORMATS_MAZE_MEANING_READINGS_H
#define DIMHALL_FORMATS_MAZE_MEANING_READINGS_H

#include "formats/maze/meaning/sense.h"

/* Only so many of the commonest marks are tried both ways. */
enum { READINGS_MAX_TRIED = 5, READINGS_MAX = 1 << READINGS_MAX_TRIED };

typedef struct {
    uint8_t roles[MAZE_MAX_MARKS]; /* a MarkRole for each mark */
    unsigned floors;               /* bit n is set if Readings.tried[n] is floor */
    bool is_warranted;             /* the grid gives a reason for each role that is not the usual */
    Sense sense;
} Reading;

typedef struct {
    int tried[READINGS_MAX_TRIED]; /* indexes of marks */
    int tried_count;
    unsigned numbers;                   /* bit n is set if tried[n] is a number */
    Reading readings[READINGS_MAX + 1]; /* the likeliest first; there is at least one */
    int count;
    Merit merit;  /* of the grid as a whole */
    bool is_sure; /* the first is the one to play; the others are then left out */
} Readings;

/* The marks must be counted. It gives a role to each mark that is not stated. */
void readings_find(MazeGrid *grid, Readings *found);

void readings_apply(MazeGrid *grid, const Reading *reading);

/* That of the likeliest reading. The grid is left as it was. */
Merit readings_best_merit(const MazeGrid *grid);

#endif
