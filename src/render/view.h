/* What a camera sees, as geometry: a wall in each column, and the billboards in front of them. */
#ifndef DIMHALL_RENDER_VIEW_H
#define DIMHALL_RENDER_VIEW_H

#include "base/hash.h"
#include "cells/picture.h"
#include "cells/span.h"
#include "game/world/raycast.h"
#include "render/art/level_textures.h"
#include "render/light/game_light.h"
#include "render/projection.h"
#include "render/sprites.h"

/* Walls stop growing when they are nearer than this many tiles. */
#define VIEW_MIN_DISTANCE 0.25F

typedef struct {
    Vec position;
    Angle facing;
    int fov;          /* degrees */
    int column_width; /* cells for each ray; at 1, every column of pixels has a ray */
} Camera;

/* The wall that one ray hits. */
typedef struct {
    Hit hit;
    Vec position;      /* just in front of what was hit */
    LightSample light; /* there */
    bool is_shut_exit;
    Vec reach;      /* the ray's travel east and south for each tile of perpendicular distance */
    float distance; /* perpendicular to the screen, in tiles */
    float height;   /* of the wall, in pixels; it is centred on the horizon */
    float width;    /* in pixels, that a whole face would have at this slant */
} Column;

/* A sprite, placed on the screen. */
typedef struct {
    Sprite sprite;
    int order;              /* settles a tie in distance */
    int side;               /* which of its image's views faces the camera */
    const Texture *texture; /* borrowed from the LevelTextures */
    float distance;         /* perpendicular to the screen, in tiles */
    float centre;           /* pixels from the left; its middle is on the horizon */
    float width, height;    /* pixels */
} Billboard;

typedef struct {
    PictureSize size;
    Camera camera;
    GameLight light;
    Projection projection;
    float unit_height;     /* a wall's height in pixels at a distance of one tile */
    Column *columns;       /* one for each ray of the projection; owned */
    Billboard *billboards; /* farthest first; owned */
    int billboard_count;
} View;

void view_init(View *view, const Level *level);
void view_free(View *view);

/* Fills the view with what a camera sees of a game in the level that view_init was given. */
void view_cast(View *view, const Game *game, const LevelTextures *textures, Camera camera,
               PictureSize size);

/* A hash that differs between two views of one size unless they would be drawn alike. */
Hash view_signature(const View *view);

/* The point of the floor in a column's direction that is `distance` tiles from the screen. */
static inline Vec view_floor_point(const View *view, const Column *column, Fixed distance)
{
    return vec_add(view->camera.position, vec_scale(column->reach, distance));
}

/* The column that covers pixel `x`. */
static inline const Column *view_column_at(const View *view, int x)
{
    return &view->columns[x / view->projection.shape.strip_width];
}

/* The distance, in tiles, of the floor or ceiling seen `offset` pixels from the horizon. */
static inline float view_floor_distance(const View *view, float offset)
{
    return view->unit_height / (2 * offset);
}

/* The columns of pixels in which a billboard has anything opaque. */
Span view_billboard_columns(const View *view, const Billboard *billboard);

/* The rows of pixels in which a billboard has anything opaque. */
Span view_billboard_rows(const View *view, const Billboard *billboard);

/* How far through a texture, which is `size` pixels about `middle`, the centre of a pixel lies. */
static inline Fixed view_texture_coordinate(int pixel, float middle, float size)
{
    const float share = 0.5F + ((float)pixel + 0.5F - middle) * (1 / size);

    return int_clamp((int)(share * FIXED_ONE), 0, FIXED_ONE - 1);
}

/* How far across a billboard's texture the centre of pixel column `x` lies. */
static inline Fixed view_billboard_u(const Billboard *billboard, int x)
{
    return view_texture_coordinate(x, billboard->centre, billboard->width);
}

/* How far down a billboard's texture the centre of pixel row `y` lies. */
static inline Fixed view_billboard_v(const View *view, const Billboard *billboard, int y)
{
    return view_texture_coordinate(y, (float)view->size.height / 2, billboard->height);
}

/* True if no wall hides a billboard in pixel column `x`. */
static inline bool view_shows_billboard_at(const View *view, const Billboard *billboard, int x)
{
    return billboard->distance < view_column_at(view, x)->distance;
}

#endif
