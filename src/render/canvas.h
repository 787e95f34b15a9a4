/* A thin 2D layer over a picture, in coordinates that do not depend on the window. */
#ifndef DIMHALL_RENDER_CANVAS_H
#define DIMHALL_RENDER_CANVAS_H

#include "render/picture.h"
#include "render/texture.h"

/* This much is always in view, centred, in square units. Drawing beyond it fills the margins. */
enum { CANVAS_WIDTH = 320, CANVAS_HEIGHT = 200 };

typedef struct {
    float x, y;
} Point;

/* Pixel = origin + point x scale. */
typedef struct {
    Point origin, scale;
} Mapping;

typedef struct {
    Rgb colour;
    int alpha; /* 0 to RGB_WHOLE */
} Ink;

typedef enum { BLEND_OVER, BLEND_ADD } Blend;
typedef enum { FILL_SOLID, FILL_LINEAR, FILL_RADIAL } Fill;

typedef struct {
    Picture *picture; /* borrowed */
    Mapping mapping;
    Blend blend;
    Fill fill;
    Ink ink, end_ink;
    Point from, to; /* where a gradient has `ink` and `end_ink` */
} Canvas;

typedef struct {
    Point at;    /* where the middle of the sprite's top edge goes; it turns about that point */
    float size;  /* of its side */
    float angle; /* radians, clockwise */
    Rgb tint;    /* multiplies it; white leaves it alone */
} Placement;

Mapping mapping_for(PictureSize frame);
Point mapping_from_pixel(Mapping mapping, Point pixel);

/* The point under the middle of a text cell, as for the mouse. */
Point mapping_from_cell(PictureSize frame, int col, int row);

/* Starts with opaque white, laid over the picture. */
Canvas canvas_on(Picture *picture);

/* Each sets what the shapes after it are filled with. */
void canvas_solid(Canvas *canvas, Ink ink);
void canvas_linear(Canvas *canvas, Point from, Ink ink, Point to, Ink end_ink);
void canvas_radial(Canvas *canvas, Point centre, Ink ink, float radius, Ink end_ink);

/* Shapes cover the pixels whose centres they contain, and are clipped to the picture. */
void canvas_rectangle(const Canvas *canvas, Point corner, Point opposite);
void canvas_circle(const Canvas *canvas, Point centre, float radius);

/* Convex. */
void canvas_polygon(const Canvas *canvas, const Point corners[], int count);

/* Never thinner than a pixel. */
void canvas_line(const Canvas *canvas, Point from, Point to, float width);

/* Uses the current alpha and blend. Transparent texels leave the picture alone. */
void canvas_sprite(const Canvas *canvas, const Texture *texture, Placement placement);

#endif
