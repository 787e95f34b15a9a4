/* The ASCII art of the ascii and shade looks. maps/sketches/README gives its format. */
#ifndef DIMHALL_RENDER_TEXT_SKETCHES_H
#define DIMHALL_RENDER_TEXT_SKETCHES_H

#include "base/rgb.h"

enum { MAX_SKETCH_DRAWINGS = 16, MAX_ACCENT_GLYPHS = 15, SKETCH_EYE = '@' };

/* A sketch at one size. */
typedef struct {
    const char *const *rows; /* static; a row may be shorter than `width` */
    int width, height;       /* in cells */
} Drawing;

typedef struct {
    Rgb colour, accent;
    char accent_glyphs[MAX_ACCENT_GLYPHS + 1];
    Drawing drawings[MAX_SKETCH_DRAWINGS]; /* from the lowest to the tallest */
    int drawing_count;                     /* 0 if there is no such sketch */
} Sketch;

/* The lines of maps/sketches, then NULL. The build generates it. */
extern const char *const sketch_lines[];

/* The sketch for art of this name. It searches every line, so keep the result. */
Sketch sketches_find(const char *art_name);

/* The drawing whose height is nearest in ratio to `rows`. The sketch must have one. */
const Drawing *sketch_nearest_drawing(const Sketch *sketch, float rows);

/* The glyph at a cell of a drawing, seen in a mirror if asked. A space past the end of a row. */
char drawing_glyph(const Drawing *drawing, int x, int y, bool is_mirrored);

#endif
