/* The art, music and favourite enemy of each stretch of the descent. */
#ifndef DIMHALL_GENERATOR_THEMES_H
#define DIMHALL_GENERATOR_THEMES_H

#include "level/kinds.h"

typedef enum { THEME_KEEP, THEME_CRYPT, THEME_FORGE, THEME_COUNT } ThemeKind;

enum { STYLES_PER_THEME = 3 };

/* How one room is built. All but the name are stock art, with any options of a map's legend. */
typedef struct {
    const char *name; /* as the room library writes it */
    const char *wall, *ornament, *glowing_wall;
    const char *secret; /* unlike the other walls, so that it can be noticed */
    const char *ceiling;
} RoomStyle;

typedef struct {
    const char *name; /* as the room library writes it */
    LevelMusic music;
    EnemyKind favourite; /* it leads the counterattacks */

    /* Stock art, with any options of a map's legend. */
    const char *floor, *door, *furniture, *clutter, *litter, *corridor_light;

    RoomStyle styles[STYLES_PER_THEME]; /* the first is also that of the corridors */
} ThemeDef;

/* By ThemeKind. */
extern const ThemeDef theme_defs[];

/* `depth` counts from 1. The themes come round again. */
ThemeKind theme_at_depth(int depth);

#endif
