#include "unit/render/render_fixture.h"

#include <string.h>

void studio_open(Studio *studio, const char *map, Look look, GlyphSet glyphs, ColorMode colors)
{
    *studio = (Studio){0};
    if (strchr(map, '\n') != NULL)
        stage_from_text(&studio->stage, map);
    else
        stage_from_fixture(&studio->stage, map);
    renderer_init(&studio->renderer, &studio->stage.game, (Style){look, glyphs, colors, 90, 1});
    grid_reset(&studio->grid, STUDIO_COLS, STUDIO_ROWS);
}

void studio_close(Studio *studio)
{
    grid_free(&studio->grid);
    renderer_free(&studio->renderer);
    stage_free(&studio->stage);
}

void studio_compose(void *context, Economy economy, Grid *grid)
{
    Studio *studio = context;

    renderer_cast(&studio->renderer, &studio->stage.game.players[0], economy, grid->cols,
                  grid->rows);
    renderer_paint(&studio->renderer);
    renderer_fit(&studio->renderer, grid);
}

void studio_shoot(Studio *studio, double x, double y, double degrees)
{
    studio->stage.game.players[0].position = vec_of(x, y);
    studio->stage.game.players[0].facing = ANGLE_DEGREES(degrees);
    studio_compose(studio, (Economy){0}, &studio->grid);
}

Rgb studio_pixel(const Studio *studio, double across, double down)
{
    const Picture *picture = &studio->renderer.picture;

    return picture_row(picture,
                       (int)(down * picture->frame.height))[(int)(across * picture->frame.width)];
}

uint8_t cell_pixel(Cell cell, int pixel)
{
    return cell.mask >> pixel & 1 ? cell.fg : cell.bg;
}
