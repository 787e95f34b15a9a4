/* A test game with a renderer and a grid. */
#include "unit/render/render_fixture.h"

#include "game/light/light.h"

#include <string.h>

const Look render_fixture_looks[] = {LOOK_ASCII, LOOK_SHADE, LOOK_COLUMNS, LOOK_TEXTURED};

const char render_fixture_hall[] =
    "#########\n#.......#\n#.......#\n#.......#\n#...^...#\n#.......#\n"
    "#.......#\n#.......#\n#########\n";

void render_fixture_open(RenderFixture *fixture, const char *map, Look look, GlyphSet glyphs,
                         ColourMode colors)
{
    *fixture = (RenderFixture){0};
    if (strchr(map, '\n') != NULL)
        test_game_from_text(&fixture->test_game, map);
    else
        test_game_from_fixture(&fixture->test_game, map);
    renderer_init(
        &fixture->renderer, &fixture->test_game.game,
        (RenderStyle){
            .look = look, .glyphs = glyphs, .colours = colors, .fov = 90, .column_width = 1});
    grid_reset(&fixture->grid, RENDER_FIXTURE_COLS, RENDER_FIXTURE_ROWS);
}

void render_fixture_close(RenderFixture *fixture)
{
    grid_free(&fixture->grid);
    renderer_free(&fixture->renderer);
    test_game_free(&fixture->test_game);
}

void render_fixture_compose(void *context, DetailCuts cuts, Grid *grid)
{
    RenderFixture *fixture = context;

    renderer_cast(&fixture->renderer, &fixture->test_game.game.players[0], cuts, grid->cols,
                  grid->rows);
    renderer_paint(&fixture->renderer);
    renderer_fit_cells(&fixture->renderer, grid);
}

void render_fixture_draw_from(RenderFixture *fixture, double x, double y, double degrees)
{
    fixture->test_game.game.players[0].position = vec_of(x, y);
    fixture->test_game.game.players[0].facing = ANGLE_DEGREES(degrees);
    render_fixture_compose(fixture, (DetailCuts){0}, &fixture->grid);
}

Snapshot render_fixture_snapshot(RenderFixture *fixture)
{
    Snapshot snapshot;

    light_rebuild(&fixture->test_game.game);
    render_fixture_compose(fixture, (DetailCuts){0}, &fixture->grid);
    memcpy(snapshot.cells, fixture->grid.cells, sizeof snapshot.cells);
    return snapshot;
}

int snapshot_difference(const Snapshot *a, const Snapshot *b)
{
    int count = 0;

    for (int i = 0; i < COUNT_OF(a->cells); i++)
        count += !cell_equal(a->cells[i], b->cells[i]);
    return count;
}

Rgb render_fixture_pixel(const RenderFixture *fixture, double across, double down)
{
    const Picture *picture = &fixture->renderer.picture;
    const int x = (int)(across * picture->size.width);
    const int y = (int)(down * picture->size.height);

    return picture_row(picture, y)[x];
}

uint8_t render_fixture_cell_pixel(Cell cell, int pixel)
{
    return cell.mask >> pixel & 1 ? cell.fg : cell.bg;
}
