/* The text of a cub3D scene, sorted into its elements and the rows of its map. */
#ifndef DIMHALL_FORMATS_CUB_CUB_SCENE_H
#define DIMHALL_FORMATS_CUB_CUB_SCENE_H

#include "base/fixed_point.h"
#include "base/rgb.h"
#include "base/text_file.h"
#include "level/warnings.h"

/* The digits 2 to 9 in a map are sprites. */
enum { CUB_FIRST_SPRITE_DIGIT = 2, CUB_SPRITE_DIGITS = 8 };

/* The elements of a scene. The four walls are in the order of Compass. */
typedef enum {
    CUB_EAST,
    CUB_SOUTH,
    CUB_WEST,
    CUB_NORTH,
    CUB_FLOOR,
    CUB_CEILING,
    CUB_RESOLUTION, /* only in the older edition of the exercise */
    CUB_SPRITE,     /* only in the older edition of the exercise */
    CUB_DOOR,
    CUB_FLOOR_TEXTURE,
    CUB_CEILING_TEXTURE,
    CUB_DIGIT_SPRITE, /* the first of CUB_SPRITE_DIGITS */
    CUB_KEY_COUNT = CUB_DIGIT_SPRITE + CUB_SPRITE_DIGITS,
    CUB_FIRST_EXTENSION = CUB_DOOR, /* no edition of the exercise has the keys from here on */
} CubKey;

typedef struct {
    const char *value;     /* NULL if the scene has no such line */
    FileLocation location; /* of the value */
    bool is_colour;
    Rgb colour;
} CubElement;

typedef struct {
    int line;   /* index in the text */
    int length; /* in bytes */
} CubRow;

typedef struct {
    const TextFile *text; /* borrowed, and cut up */
    Warnings *warnings;   /* borrowed; may be NULL */
    CubElement elements[CUB_KEY_COUNT];
    CubRow *rows;      /* owned */
    int width, height; /* in tiles */
    int pitch;         /* bytes to a tile: 2 if the tiles are spaced out, and otherwise 1 */
} CubScene;

/*
 * Warns of each breach of the rules for elements. Fails if there is no map, or it is too large.
 * Whatever happens, the caller must cub_scene_free the scene.
 */
bool cub_scene_read(CubScene *scene, const TextFile *text, Warnings *warnings, Error *error);
void cub_scene_free(CubScene *scene);

/* The character of a tile; a space past the end of its row or outside the map. */
char cub_scene_symbol(const CubScene *scene, TileCoord coord);

/* Where a tile stands in the file. Its row must be in the map. */
FileLocation cub_scene_location(const CubScene *scene, TileCoord coord);

/* True if the scene has R or S, which the exercise once required. */
bool cub_scene_is_older_edition(const CubScene *scene);

/* True for NO, SO, WE or EA with a path: a line that only a scene would have. */
bool cub_scene_is_wall_element(const char *line);

#endif
