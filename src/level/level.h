/* A level as designed, whatever file it came from. Play never changes it. */
#ifndef DIMHALL_LEVEL_LEVEL_H
#define DIMHALL_LEVEL_LEVEL_H

#include "base/fixed.h"
#include "level/image.h"

enum {
    LEVEL_MOST_SIDE = 1024,
    LEVEL_MOST_ART = 255,
    LEVEL_MOST_DOORS = 4096,
    LEVEL_MOST_THINGS = 16384,
    LEVEL_MOST_LIGHTS = 1024,
    LEVEL_NAME_CAPACITY = 128,
};

/* An index into Level.art. */
typedef uint8_t ArtId;

typedef struct {
    char name[LEVEL_NAME_CAPACITY];
    Image image;
} Art;

typedef enum { TILE_FLOOR, TILE_WALL, TILE_DOOR, TILE_SECRET } TileKind;

typedef struct {
    uint8_t kind; /* a TileKind */
    ArtId wall;   /* or the door's leaf */
    ArtId floor, ceiling;
} Tile;

/* Something that stands in the middle of a floor tile and is drawn as a billboard. */
typedef struct {
    Spot spot;
    ArtId art;
    Compass facing;
    bool blocks;
    Rgb light; /* black if it gives none */
} Thing;

/* A source of light: a lamp, or a glowing wall or floor. */
typedef struct {
    Spot spot;
    Rgb colour;
} Light;

/* Owns its arrays and images. */
typedef struct {
    char name[LEVEL_NAME_CAPACITY]; /* printable UTF-8 */
    int width, height;
    Tile *tiles;  /* row by row from the north-west */
    Tile outside; /* the wall beyond the edge, which has the default floor and ceiling */
    Spot start;
    Compass facing;
    Rgb ambient; /* the light where no lamp reaches; #808080 shows art as painted */
    ArtId door_frame;
    ArtId lantern; /* the one the player carries */
    Art *art;
    int art_count;
    Thing *things;
    int thing_count;
    Light *lights;
    int light_count;
} Level;

static inline bool level_contains(const Level *level, Spot spot)
{
    return spot.x >= 0 && spot.y >= 0 && spot.x < level->width && spot.y < level->height;
}

/* Where a spot that the level contains lies in `tiles`, and in any array laid out like it. */
static inline int level_index(const Level *level, Spot spot)
{
    return spot.y * level->width + spot.x;
}

static inline Spot level_spot(const Level *level, int index)
{
    return (Spot){index % level->width, index / level->width};
}

static inline const Tile *level_tile(const Level *level, Spot spot)
{
    return level_contains(level, spot) ? &level->tiles[level_index(level, spot)] : &level->outside;
}

/* True for a wall, secret or not. */
bool level_is_wall(const Level *level, Spot spot);

int level_count_tiles(const Level *level, TileKind kind);

/* Safe on a zeroed or half-built level. */
void level_free(Level *level);

#endif
