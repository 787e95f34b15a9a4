/* A mark is what a maze writes in a cell: a character, a number or a word. */
#ifndef DIMHALL_FORMATS_MAZE_MARK_H
#define DIMHALL_FORMATS_MAZE_MARK_H

#include "base/error.h"
#include "base/fixed_point.h"

#include <wchar.h>

enum {
    MARK_CAPACITY = 32, /* bytes, with the terminator */
    MARK_MAX_RARE = 2,  /* a mark with more cells than this is used in bulk */
};

typedef enum {
    MARK_UNKNOWN,
    MARK_WALL,
    MARK_FLOOR,
    MARK_START,
    MARK_EXIT,
    MARK_DOOR,
    MARK_TREASURE,
    MARK_KEY,
    MARK_ENEMY,
    MARK_ROLE_COUNT,
} MarkRole;

typedef struct {
    char text[MARK_CAPACITY]; /* as mark_spell gives it */
    wchar_t symbol;           /* the character whose habits it has; or 0 */
    bool is_number;
    MarkRole role;
    bool is_stated; /* a legend or a format gave the role, so evidence leaves it alone */

    /* maze_grid_count_marks fills these. */
    int count;
    int border_count; /* on the outline of MazeGrid.box */
    int inner_count;  /* within that, but for the blanks before and after each row */
    TileCoord first;
} Mark;

/*
 * Writes the one spelling that a mark has: 1.0 is 1, words are in lower case, and nothing at all
 * is a space. False if it is too long.
 */
bool mark_spell(char spelling[MARK_CAPACITY], const char *text, size_t length);

/* A mark with that spelling, and no role yet. */
Mark mark_from_spelling(const char *spelling);

/* The length of the decimal number that `text` begins with, or 0. */
size_t mark_number_length(const char *text);

/* The role that a word such as "wall" or "goal" names, in any letter case. */
MarkRole mark_role_of_word(const char *word);

/* True if the mark is one of these characters, and not merely a number with its habits. */
bool mark_is_one_of(const Mark *mark, const wchar_t *symbols);

#endif
