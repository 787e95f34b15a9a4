/* The art and music of each kind of floor in the descent. */
#ifndef DIMHALL_GENERATOR_THEMES_H
#define DIMHALL_GENERATOR_THEMES_H

#include "level/kinds.h"

typedef enum { THEME_KEEP, THEME_CRYPT, THEME_FORGE, THEME_COUNT } ThemeKind;

enum { STYLES_PER_THEME = 5 };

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

    /* Stock art, with any options of a map's legend. */
    const char *floor, *door, *furniture, *clutter, *litter, *corridor_light, *window;

    RoomStyle styles[STYLES_PER_THEME]; /* the first is also that of the corridors */
} ThemeDef;

/* By ThemeKind. */
extern const ThemeDef theme_defs[];

#endif
