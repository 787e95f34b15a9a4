/* Finds the grids among the tokens of JSON or source code. */
#ifndef DIMHALL_FORMATS_MAZE_NOTATION_ARRAY_FINDER_H
#define DIMHALL_FORMATS_MAZE_NOTATION_ARRAY_FINDER_H

#include "formats/maze/notation/code_tokens.h"

typedef enum {
    ARRAY_NESTED,  /* each row is a list, or ends at a semicolon */
    ARRAY_FLAT,    /* one list of all cells */
    ARRAY_STRINGS, /* each row is a string */
} ArrayKind;

typedef struct {
    ArrayKind kind;
    int first, end; /* indexes of tokens */
    int width;      /* of a flat array, in cells */
    int area;       /* in cells; 0 if there is no array */
} Array;

typedef struct {
    Array *arrays; /* the caller frees them */
    int count;
} FoundArrays;

FoundArrays array_finder_find(const Tokens *tokens);

/* Cells, up to the closing bracket or the semicolon at `end`. */
typedef struct {
    int first, end; /* indexes of tokens */
    int length;     /* 0 if there is no row */
} ArrayRow;

/* A cell is a value, or a string of one character or word. */
ArrayRow array_finder_read_row(const Tokens *tokens, int first);

/* The row that follows in the same list, or in a like statement on the next line. */
ArrayRow array_finder_next_row(const Tokens *tokens, ArrayRow row);

#endif
