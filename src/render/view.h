/* What a camera sees, as geometry: the slices of each column, and the grates and billboards. */
#ifndef DIMHALL_RENDER_VIEW_H
#define DIMHALL_RENDER_VIEW_H

#include "base/hash.h"
#include "cells/grid.h"
#include "cells/picture.h"
#include "cells/span.h"
#include "game/world/raycast.h"
#include "render/art/level_textures.h"
#include "render/floor_marks.h"
#include "render/gaze.h"
#include "render/light/game_light.h"
#include "render/light/moon_shadows.h"
#include "render/projection.h"
#include "render/sprites.h"

/* Walls stop growing when they are nearer than this many tiles. */
#define VIEW_MIN_DISTANCE 0.25F

typedef struct {
    Vec position;
    Angle facing;
    Gaze gaze;
    int fov;          /* degrees */
    int column_width; /* cells for each ray; at 1, every column of pixels has a ray */
    int snaps_rows;   /* 1 if slices end on whole cells, or 0: a bool would leave padding */
} Camera;

typedef enum { SLICE_WALL, SLICE_FLOOR, SLICE_CEILING, SLICE_SKY } SliceKind;

/*
 * The rows of a column that show one surface. Anything upright is a wall, whether a door, a riser
 * or a lintel. A floor or a ceiling has the hit, position and sizes of its far edge.
 */
typedef struct {
    SliceKind kind;
    int ray;
    Span rows;
    Fixed low, high; /* the heights of its ends, in tiles, though nearer slices may hide them */
    Hit hit;
    Vec position;   /* just in front of what was hit */
    float distance; /* perpendicular to the screen, in tiles */
    float height;   /* in pixels, of one tile at that distance */
    float width;    /* in pixels, that a whole face would have at this slant */

    LightSample light;       /* of a wall, or of the edge of a floor or a ceiling */
    LightSample upper_light; /* what a wall's light fades to, as it nears `light_top` */
    Fixed light_top;
    Fixed art_top; /* the height at which a wall's art begins; it repeats from there down */
    bool is_exit, is_shut_exit;
    bool is_gate;                    /* its art is stretched from `low` to `art_top` */
    bool is_cut_above, is_cut_below; /* the same face goes on there, in another slice */
    bool has_edge; /* a floor or ceiling that ends in the air, or a riser whose top is in view */
    bool is_roof;  /* a floor that is the top of a wall or a roof */
} Slice;

/* True for the riser of a step that can be climbed. */
static inline bool slice_is_stair(const Slice *slice)
{
    return slice->kind == SLICE_WALL && slice->hit.surface == SURFACE_STEP &&
           slice->high == height_to_fixed(slice->hit.section.floor) && !slice->is_cut_below &&
           slice->high - slice->low < FIXED_HALF;
}

/* What one ray sees. */
typedef struct {
    Vec reach;      /* the ray's travel east and south for each tile of perpendicular distance */
    float distance; /* of the furthest that it sees, perpendicular to the screen */
    float foot;     /* pixels below the horizon at which, on a flat level, its wall ends */
    Span slices;    /* indexes into View.slices, nearest first */
} Column;

/* Owns its array. */
typedef struct {
    Slice *items;
    int count, capacity;
} SliceList;

/* A sprite, placed on the screen. */
typedef struct {
    Sprite sprite;
    int order;              /* settles a tie in distance */
    int side;               /* which of its image's views faces the camera */
    const Texture *texture; /* borrowed from the LevelTextures */
    float distance;         /* perpendicular to the screen, in tiles */
    float centre;           /* pixels from the left */
    float middle;           /* pixels from the top */
    float width, height;    /* pixels */
    float stretch;          /* pixels added at its middle, so that a pillar reaches the ceiling */
    Fixed low, high;        /* in tiles above zero, at its full size */
} Billboard;

typedef struct {
    PictureSize size;
    Camera camera;
    GameLight light;
    LightPatches *patches; /* for `light`; owned */
    MoonShadows moon;
    FloorMarks marks;
    Projection projection;
    Fixed eye;             /* its height, in tiles */
    float horizon;         /* pixels from the top */
    float unit_height;     /* a wall's height in pixels at a distance of one tile */
    Column *columns;       /* one for each ray of the projection; owned */
    SliceList slices;      /* which cover each pixel once */
    int *slice_at;         /* for each row and then each ray, an index into `slices`; owned */
    SliceList grates;      /* which are drawn over those; farthest first */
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

/* Which way a view faces. */
Bearing view_bearing(const View *view);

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

/* The slice that a ray sees in a row of pixels. */
static inline const Slice *view_slice_of_ray(const View *view, int ray, int y)
{
    return &view->slices.items[view->slice_at[y * view->projection.ray_count + ray]];
}

/* The slice that covers a pixel. */
static inline const Slice *view_slice_at(const View *view, int x, int y)
{
    return view_slice_of_ray(view, x / view->projection.shape.strip_width, y);
}

/* Where a height lies on the screen, in pixels from the top, if a tile there is `scale` pixels. */
static inline float view_y_of(const View *view, Fixed height, float scale)
{
    return view->horizon - fixed_to_float(height - view->eye) * scale;
}

/* The distance, in tiles, of a floor or ceiling at `height`, seen `offset` pixels from the horizon.
 */
static inline float view_floor_distance(const View *view, Fixed height, float offset)
{
    return fabsf(fixed_to_float(view->eye - height)) * view->unit_height / offset;
}

/* The light on a floor at a position, moonlight included. */
static inline LightSample view_floor_light(const View *view, const Slice *floor, Vec position)
{
    const LightSample lamps =
        floor->is_roof ? game_light_none(&view->light) : game_light_sample(&view->light, position);

    return moon_shadows_is_floor_lit(&view->moon, position, floor->low / height_to_fixed(1))
               ? light_sample_with_moon(lamps)
               : lamps;
}

/* The mark on the floor that a ray sees in a row of pixels; none if it sees no floor there. */
FloorMark view_floor_mark(const View *view, int ray, int y);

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
static inline Fixed view_billboard_v(const Billboard *billboard, int y)
{
    const float half = billboard->stretch / 2;
    const float shift =
        half > 0 ? fmaxf(fminf((float)y + 0.5F - billboard->middle, half), -half) : 0;

    return view_texture_coordinate(y, billboard->middle + shift, billboard->height);
}

/* False if all of pixel column `x` is nearer than a billboard. */
static inline bool view_may_show_billboard(const View *view, const Billboard *billboard, int x)
{
    return billboard->distance < view_column_at(view, x)->distance;
}

/* True if nothing hides a billboard at a pixel. A floor never hides what stands on it. */
static inline bool view_shows_billboard_at(const View *view, const Billboard *billboard, int x,
                                           int y)
{
    const Slice *slice = view_slice_at(view, x, y);
    const bool cuts_through = (slice->kind == SLICE_FLOOR && slice->low > billboard->low) ||
                              (slice->kind == SLICE_CEILING && slice->low < billboard->high);

    if (billboard->distance >= slice->distance)
        return false;
    return !cuts_through ||
           billboard->distance <
               view_floor_distance(view, slice->low, fabsf((float)y + 0.5F - view->horizon));
}

/* The row of pixels, within the view, that lies at a share of a billboard's height from its top. */
int view_billboard_row(const View *view, const Billboard *billboard, float share);

#endif
