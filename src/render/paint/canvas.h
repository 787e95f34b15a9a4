/* Draws 2D shapes and sprites on a picture, in units that do not depend on the window. */
#ifndef DIMHALL_RENDER_PAINT_CANVAS_H
#define DIMHALL_RENDER_PAINT_CANVAS_H

#include "cells/picture.h"
#include "render/art/texture.h"

/* The area that is always in view, centred, in square units. The margins lie outside it. */
enum { CANVAS_WIDTH = 320, CANVAS_HEIGHT = 200 };

typedef struct {
    float x, y;
} Point;

/* From canvas units to pixels: pixel = origin + point x scale. */
typedef struct {
    Point origin, scale;
} CanvasTransform;

typedef struct {
    Rgb colour;
    int alpha; /* from 0, transparent, to RGB_WHOLE, opaque */
} Rgba;

typedef enum { BLEND_OVER, BLEND_ADD } BlendMode;
typedef enum { FILL_SOLID, FILL_LINEAR, FILL_RADIAL } FillMode;

typedef struct {
    Picture *picture; /* borrowed */
    CanvasTransform transform;
    BlendMode blend;
    FillMode fill;
    Rgba start, end; /* a solid fill uses only `start` */
    Point from, to;  /* where a gradient has the colours `start` and `end` */
} Canvas;

typedef struct {
    Point at;    /* where the middle of the sprite's top edge goes; it turns about that point */
    float size;  /* the length of its side, in canvas units */
    float angle; /* radians, clockwise */
    Rgb tint;    /* multiplies its colours; white changes nothing */
    bool has_outline; /* a dark pixel wide, at its sides and top */
} SpritePlacement;

/* The largest scale at which the whole canvas fits a picture. */
CanvasTransform canvas_transform_for(PictureSize size);

/* The canvas point at a place in the picture, which is given in pixels. */
Point canvas_point_at_pixel(CanvasTransform transform, Point pixel);

/* The canvas point under the middle of a cell, as for the mouse. */
Point canvas_point_at_cell(PictureSize size, int col, int row);

/* A canvas whose fill is opaque white and whose blend is BLEND_OVER. */
Canvas canvas_for_picture(Picture *picture);

/* Makes the fill one colour. */
void canvas_set_colour(Canvas *canvas, Rgba colour);

/* Makes the fill a gradient from `start` at `from` to `end` at `to`. */
void canvas_set_linear_gradient(Canvas *canvas, Point from, Rgba start, Point to, Rgba end);

/* Makes the fill a gradient from `start` at the centre to `end` at `radius` and beyond. */
void canvas_set_radial_gradient(Canvas *canvas, Point centre, Rgba start, float radius, Rgba end);

/* Fills the pixels whose centres lie in a rectangle, clipped to the picture. */
void canvas_fill_rectangle(const Canvas *canvas, Point top_left, Point bottom_right);

/* Fills the pixels whose centres lie in a circle, clipped to the picture. */
void canvas_fill_circle(const Canvas *canvas, Point centre, float radius);

/* Fills the pixels whose centres lie in a convex polygon, clipped to the picture. */
void canvas_fill_polygon(const Canvas *canvas, const Point corners[], int count);

/* Draws a line with the current fill, never thinner than a pixel. */
void canvas_draw_line(const Canvas *canvas, Point from, Point to, float width);

/*
 * Draws a texture with the current alpha and blend. Transparent texels change nothing. The others
 * are made salient, so that the view does not drag them along as it turns.
 */
void canvas_draw_sprite(const Canvas *canvas, const Texture *texture, SpritePlacement placement);

#endif
