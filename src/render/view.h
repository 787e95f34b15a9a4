/* What a camera sees, as geometry: a wall in each column, and the billboards in front of them. */
#ifndef DIMHALL_RENDER_VIEW_H
#define DIMHALL_RENDER_VIEW_H

#include "base/hash.h"
#include "game/raycast.h"
#include "render/level_textures.h"
#include "render/picture.h"
#include "render/projection.h"
#include "render/sprites.h"

/* Heights stop growing nearer than this many cells. */
#define VIEW_NEAREST 0.25F

typedef struct {
    Vec position;
    Angle facing;
    int fov;          /* degrees */
    int column_width; /* text columns per ray; at 1, every column of pixels has a ray */
} Camera;

typedef struct {
    Hit hit;
    Vec point; /* just in front of what was hit */
    Vec reach; /* how far the ray goes east and south for each cell of perpendicular distance */
    float distance; /* perpendicular to the screen, in cells */
    float height;   /* of the wall, in pixels; it is centred on the horizon */
    float width;    /* that a whole face would have at this slant, in pixels */
} Column;

typedef struct {
    Sprite sprite;
    int order; /* settles a tie in distance */
    int side;  /* which of its views faces the camera */
    const Texture *texture;
    float distance;
    float centre; /* pixels from the left; its middle is on the horizon */
    float width, height;
} Billboard;

typedef struct {
    PictureSize frame;
    Camera camera;
    Projection projection;
    float rise;            /* a wall's height in pixels at a distance of one cell */
    Column *columns;       /* lens.count of them, each lens.shape.strip pixels wide */
    Billboard *billboards; /* farthest first */
    int billboard_count;
} View;

void view_init(View *view, const Level *level);
void view_free(View *view);

void view_cast(View *view, const Game *game, const LevelTextures *textures, Camera camera,
               PictureSize frame);

/* Differs between two views of one size unless they would be drawn alike. */
Hash view_signature(const View *view);

static inline const Column *view_column_at(const View *view, int x)
{
    return &view->columns[x / view->projection.shape.strip];
}

/* The distance of the floor or ceiling seen `offset` pixels from the horizon. */
static inline float view_floor_distance(const View *view, float offset)
{
    return view->rise / (2 * offset);
}

/* Pixels from `first` up to but excluding `end`. */
typedef struct {
    int first, end;
} Span;

/* The pixels whose centres lie between two positions, clipped to 0 and `limit`. */
Span span_between(float from, float to, int limit);

/* The columns and rows of pixels in which a billboard has anything opaque. */
Span billboard_across(const Billboard *billboard, const View *view);
Span billboard_down(const Billboard *billboard, const View *view);

/* Where the centre of a pixel lies in a billboard's texture. */
Fixed billboard_u(const Billboard *billboard, int x);
Fixed billboard_v(const Billboard *billboard, const View *view, int y);

static inline bool billboard_shows_at(const Billboard *billboard, const View *view, int x)
{
    return billboard->distance < view_column_at(view, x)->distance;
}

#endif
