/* A maze's cells as marks, which each step of reading it adds to or looks at. */
#ifndef DIMHALL_FORMATS_MAZE_MAZE_GRID_H
#define DIMHALL_FORMATS_MAZE_MAZE_GRID_H

#include "formats/faults.h"
#include "formats/map/map_rows.h"
#include "formats/maze/grid_box.h"
#include "formats/maze/mark.h"

enum {
    MAZE_MAX_MARKS = 500, /* different ones in a file */
    MAZE_OWN_MARKS = 2,   /* a start and an exit that are no mark of the file's */
    MAZE_HASH_SLOTS = 2048,
    MAZE_BLANK = 0,    /* the index of the space, which also pads short rows */
    MAZE_MIN_SIDE = 3, /* cells; a smaller grid has no border and inside to judge by */
};

/* Which way of seeing its lines a grid comes of. Two that come of the same never overlap. */
enum { VIEW_PLAIN, VIEW_ARRAY, VIEW_TABLE, VIEW_TEXT, VIEW_BLOCKS, VIEW_FIRST_PICTURE };

/* A start or an exit that is given as two numbers. */
typedef struct {
    int numbers[2];
    int line;          /* that gives it; 0 if none does */
    bool is_by_format; /* the column is first; otherwise the file does not say which is */
} StatedEnd;

typedef struct {
    MapRows rows; /* each symbol is what maze_grid_symbol gives */
    Mark marks[MAZE_MAX_MARKS + MAZE_OWN_MARKS];
    int mark_count;
    uint16_t slots[MAZE_HASH_SLOTS]; /* by the hash of a spelling: its index plus one, or 0 */
    Faults faults;                   /* after one, no more cells are added */
    Error fault;
    int view;
    int first_line, last_line; /* from 1 */
    int number; /* by which --grid names it; or 0, for its place among those offered */
    char name[MARK_CAPACITY]; /* of its variable or its layer; or empty */
    GridBox box;              /* round the marks that are used in bulk, but for blanks */
    bool has_no_ends;         /* by its format, no gap or rare mark is a start or an exit */
    bool has_no_lone_ends;    /* the same of rare marks alone */
    StatedEnd start, exit;
} MazeGrid;

/* `path` must outlive it. The caller must maze_grid_free it. */
MazeGrid *maze_grid_new(const char *path, int view);
void maze_grid_free(MazeGrid *grid);

static inline bool maze_grid_has_failed(const MazeGrid *grid)
{
    return grid->faults.count > 0;
}

static inline int maze_grid_area(const MazeGrid *grid)
{
    return grid->rows.width * grid->rows.count;
}

/* Adds a fault. It takes a FileLocation, and then what printf does. */
#define maze_grid_refuse(grid, ...) faults_add_at(&(grid)->faults, __VA_ARGS__)

/* These two add a fault past a limit. The text of a cell needs no terminator. */
void maze_grid_begin_row(MazeGrid *grid, int line);
void maze_grid_add_cell(MazeGrid *grid, const char *text, size_t length, int line, int column);

/* NULL if the grid has never met this text. */
Mark *maze_grid_find_mark(MazeGrid *grid, const char *text, size_t length);

/* Gives a mark its role for good, if the grid has it. */
void maze_grid_state(MazeGrid *grid, const char *text, size_t length, MarkRole role);

/* Fills in `box` and the counts of the marks, once all cells are added. There must be one. */
void maze_grid_count_marks(MazeGrid *grid);

/* Makes a cell a start or an exit, whatever its mark was. */
void maze_grid_place_end(MazeGrid *grid, TileCoord coord, MarkRole role);

bool maze_grid_has_role(const MazeGrid *grid, MarkRole role);

/* Where the mark first stands in the file. */
FileLocation maze_grid_location(const MazeGrid *grid, const Mark *mark);

/* The symbol for a mark in `rows`. The spaces that pad short rows come out as MAZE_BLANK. */
static inline wchar_t maze_grid_symbol(int index)
{
    return L' ' + index;
}

/* The index of a cell's mark. Outside the grid it is MAZE_BLANK. */
static inline int maze_grid_index_at(const MazeGrid *grid, TileCoord coord)
{
    if (coord.x < 0 || coord.y < 0 || coord.y >= grid->rows.count)
        return MAZE_BLANK;
    return (int)(map_rows_symbol(&grid->rows, coord) - maze_grid_symbol(0));
}

static inline const Mark *maze_grid_at(const MazeGrid *grid, TileCoord coord)
{
    return &grid->marks[maze_grid_index_at(grid, coord)];
}

#endif
