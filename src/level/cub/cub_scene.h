/* The text of a cub3D scene, sorted into its elements and the rows of its map. */
#ifndef DIMHALL_LEVEL_CUB_CUB_SCENE_H
#define DIMHALL_LEVEL_CUB_CUB_SCENE_H

#include "base/fixed_point.h"
#include "base/rgb.h"
#include "base/text_file.h"
#include "level/warnings.h"

enum { FIRST_SPRITE_DIGIT = 2, SPRITE_DIGITS = 8 };

/* The walls are in the order of Compass. */
typedef enum {
    CUB_EAST,
    CUB_SOUTH,
    CUB_WEST,
    CUB_NORTH,
    CUB_FLOOR,
    CUB_CEILING,
    CUB_RESOLUTION, /* this and the next belong to the older edition of the exercise */
    CUB_SPRITE,
    CUB_DOOR, /* the rest are extensions */
    CUB_FLOOR_TEXTURE,
    CUB_CEILING_TEXTURE,
    CUB_DIGIT_SPRITE,
    CUB_KEY_COUNT = CUB_DIGIT_SPRITE + SPRITE_DIGITS,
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
    Warnings *warnings;
    CubElement elements[CUB_KEY_COUNT];
    CubRow *rows; /* owned */
    int width, height;
    int pitch; /* characters to a cell: 2 where there is a space between each two */
} CubScene;

/* Notes each breach of the rules for elements. Fails with no map or too large a one. Free it
 * anyway. */
bool cub_scene_read(CubScene *scene, const TextFile *text, Warnings *warnings, Error *error);
void cub_scene_free(CubScene *scene);

/* A space where there is nothing, as outside the map. */
char cub_scene_cell(const CubScene *scene, TileCoord coord);

/* Of a cell that is not a space. */
FileLocation cub_scene_location(const CubScene *scene, TileCoord coord);

bool cub_scene_is_older_edition(const CubScene *scene);

/* True if the line is an element that only a scene would have. */
bool cub_scene_has_sign(const char *line);

#endif
