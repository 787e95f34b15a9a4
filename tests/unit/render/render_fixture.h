/* A stage with a renderer pointed at it, for the tests of everything that is drawn. */
#ifndef DIMHALL_TESTS_UNIT_RENDER_RENDER_FIXTURE_H
#define DIMHALL_TESTS_UNIT_RENDER_RENDER_FIXTURE_H

#include "render/renderer.h"
#include "support/fixture.h"

enum { STUDIO_COLS = 80, STUDIO_ROWS = 24 };

/* It must not be moved. */
typedef struct {
    Stage stage;
    Renderer renderer;
    Grid grid;
} Studio;

/* `map` is the text of a map, or the name of one in tests/maps. The field of view is 90 degrees. */
void studio_open(Studio *studio, const char *map, Look look, GlyphSet glyphs, ColorMode colors);
void studio_close(Studio *studio);

/* Moves the player, and renders into `grid`. */
void studio_shoot(Studio *studio, double x, double y, double degrees);

/* A Compose that renders the player's view. Its context is the studio. */
void studio_compose(void *context, Economy economy, Grid *grid);

/* The picture's pixel at shares of its width and height. */
Rgb studio_pixel(const Studio *studio, double across, double down);

/* The colour number that one of a cell's pixels shows. */
uint8_t cell_pixel(Cell cell, int pixel);

#endif
