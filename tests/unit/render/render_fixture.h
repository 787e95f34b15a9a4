/* A test game with a renderer and a grid, for the tests of everything that is drawn. */
#ifndef DIMHALL_TESTS_UNIT_RENDER_RENDER_FIXTURE_H
#define DIMHALL_TESTS_UNIT_RENDER_RENDER_FIXTURE_H

#include "render/renderer.h"
#include "support/fixture.h"

enum { RENDER_FIXTURE_COLS = 80, RENDER_FIXTURE_ROWS = 24 };

typedef struct {
    int cols, rows;
} GridSize;

/* It points into itself, so it must not be moved or copied. */
typedef struct {
    TestGame test_game;
    Renderer renderer;
    Grid grid;
} RenderFixture;

/* Every look. */
enum { RENDER_FIXTURE_LOOK_COUNT = 4 };
extern const Look render_fixture_looks[RENDER_FIXTURE_LOOK_COUNT];

/* The cells of one frame, to compare with another's. */
typedef struct {
    Cell cells[RENDER_FIXTURE_COLS * RENDER_FIXTURE_ROWS];
} Snapshot;

/* The text of a map: an empty room of 7 by 7 tiles inside its walls. */
extern const char render_fixture_hall[];

/* `map` is the text of a map, or the name of one in tests/maps. The field of view is 90 degrees. */
void render_fixture_open(RenderFixture *fixture, const char *map, Look look, GlyphSet glyphs,
                         ColourMode colors);
void render_fixture_close(RenderFixture *fixture);

/* Moves the player, and renders into `grid`. */
void render_fixture_draw_from(RenderFixture *fixture, double x, double y, double degrees);

/* Renders the player's view after any change to the game. */
Snapshot render_fixture_snapshot(RenderFixture *fixture);

/* The number of cells that differ. */
int snapshot_difference(const Snapshot *a, const Snapshot *b);

/* A ComposeFunction that renders the player's view. Its context is the RenderFixture. */
void render_fixture_compose(void *context, DetailCuts cuts, Grid *grid);

/* The picture's pixel at shares of its width and height. */
Rgb render_fixture_pixel(const RenderFixture *fixture, double across, double down);

/* The colour number that one of a cell's pixels shows. */
uint8_t render_fixture_cell_pixel(Cell cell, int pixel);

#endif
