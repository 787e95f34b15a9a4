/* What the tests of mazes share. */
#ifndef DIMHALL_TESTS_UNIT_LEVEL_MAZE_MAZE_ASSERTS_H
#define DIMHALL_TESTS_UNIT_LEVEL_MAZE_MAZE_ASSERTS_H

typedef struct {
    const char *text;    /* of the file */
    const char *name;    /* of the file; "m" if NULL */
    const char *legend;  /* as for --legend, or NULL */
    const char *cells;   /* with # . @ > $ and a '/' after each row; NULL if it is refused */
    const char *message; /* part of the error or the first warning; NULL if there is neither */
} MazeCase;

/* Writes the case's text, if it has any, to its file, and asserts what is read from that. */
void assert_maze(const MazeCase *maze);

#endif
