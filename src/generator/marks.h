/* The characters that rooms are drawn with, and those that the generator adds to a draft. */
#ifndef DIMHALL_GENERATOR_MARKS_H
#define DIMHALL_GENERATOR_MARKS_H

#include "base/common.h"

/* Only the marks that the code names. maps/descent/README lists all that a room may use. */
enum {
    MARK_WALL = '#',
    MARK_ORNAMENT = '%',
    MARK_GLOWING_WALL = 'W',
    MARK_DOORWAY = '+',
    MARK_STAIRS = '>',
    MARK_RICH_STAIRS = '<',
    MARK_STAIRS_GUIDE = 'g',
    MARK_RICH_GUIDE = 'G',
    MARK_FLOOR = '.',
    MARK_START = '@',
    MARK_SMALL_LAMP = 'l',
    MARK_GREAT_LAMP = 'L',
    MARK_STATUE = 'A',
    MARK_FURNITURE = 't',
    MARK_CLUTTER = 'b',
    MARK_LITTER = 'x',
    MARK_PRIZE = '*',
    MARK_LENS = 'Q',
    MARK_TREASURE = '$',
    MARK_SUPPLY = '"',
    MARK_WARDEN = 'w',
    MARK_RESERVE = 'r',

    /* No room may use these. */
    MARK_ROCK = '\0',
    MARK_MEANS = '0', /* the digits after it are a machine's own parts, which it may use */
    MARK_CORRIDOR = '=',
    MARK_LIFT = 'T',
    MARK_WINDOW = 'M',
    MARK_BALUSTRADE = 'B',
    MARK_LEVER = 'Y',
    MARK_SIGN = 'S',
    MARK_DOOR = 'D',
    MARK_SECRET = '?',
    MARK_ITEM = 'i',
    MARK_ENEMY = 'e',
    MARK_GOLD_GUIDE = 'y',
    MARK_SILVER_GUIDE = 'j',
    MARK_VAULT_GUIDE = 'V',
    MARK_CORRIDOR_LIGHT = 'n',
};

typedef enum {
    MARK_KIND_NONE, /* the character is no mark */
    MARK_KIND_WALL,
    MARK_KIND_FLOOR,    /* bare and dry */
    MARK_KIND_OBSTACLE, /* it can be seen past, and not walked on */
    MARK_KIND_PASSABLE, /* water, or a floor with something on it */
    MARK_KIND_POST,     /* a floor on which the generator may put an item or an enemy */
} MarkKind;

typedef struct {
    const char *meaning; /* as a map's legend gives it; NULL if that depends on the tile */
    MarkKind kind;
    bool hangs;        /* from the ceiling, which must be low for it to be seen */
    bool is_generated; /* so no room may use it */
} MarkDef;

/* Never NULL, whatever the character. */
const MarkDef *mark_def(char mark);

/* True for a part that a machine's own legend explains, and for its means. */
static inline bool mark_is_part(char mark)
{
    return mark >= MARK_MEANS && mark <= '9';
}

#endif
