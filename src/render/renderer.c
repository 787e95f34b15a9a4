#include "render/renderer.h"

#include "cells/chooser/cell_fit.h"
#include "render/art/level_palette.h"
#include "render/light/glow.h"
#include "render/paint/view_paint.h"
#include "render/text/text_floor.h"
#include "render/text/text_overlay.h"
#include "render/text/text_sky.h"
#include "render/text/text_walls.h"

#include <assert.h>
#include <string.h>

const char *const look_names[] = {"auto", "ascii", "shade", "columns", "textured", NULL};

void renderer_init_inset(Renderer *renderer, const Game *game)
{
    *renderer = (Renderer){.game = game};
    level_textures_init(&renderer->textures, game->world.design);
    view_init(&renderer->view, game->world.design);
}

void renderer_init(Renderer *renderer, const Game *game, RenderStyle style)
{
    renderer_init_inset(renderer, game);
    renderer_set_style(renderer, style);
}

void renderer_borrow_style(Renderer *renderer, const Renderer *lender)
{
    renderer->style = lender->style;
    renderer->brightness = lender->brightness;
    renderer->palette = lender->palette;
    renderer->borrows_palette = true;
}

void renderer_free(Renderer *renderer)
{
    picture_free(&renderer->picture);
    view_free(&renderer->view);
    if (!renderer->borrows_palette)
        palette_free(&renderer->palette);
    level_textures_free(&renderer->textures);
}

void renderer_set_style(Renderer *renderer, RenderStyle style)
{
    assert(style.look != LOOK_AUTO && style.glyphs != GLYPHS_AUTO && style.colours != COLOURS_AUTO);

    const bool same_look = style.look == renderer->style.look;
    const bool same_brightness = style.brightening == renderer->style.brightening;
    Rgb custom[PALETTE_CUSTOM_COUNT];

    renderer->style = style;
    renderer->signed_tick =
        0; /* making a palette casts other views, and frees this one's textures */
    brightness_curve_init(&renderer->brightness, BRIGHTNESS_NORMAL + style.brightening);
    if (style.colours == renderer->palette.mode && same_look && same_brightness)
        return;

    /* Glyphs are drawn in bright colours, which the stock palette has more of than a level. */
    for (int i = 0; i < PALETTE_CUSTOM_COUNT; i++)
        custom[i] = palette_stock_colour(PALETTE_BASIC_COUNT + i);
    if (palette_is_level_made(style.colours) && renderer_look_has_picture(style.look))
        level_palette_make(custom, renderer->game, &renderer->textures, style.look == LOOK_TEXTURED,
                           &renderer->brightness);
    palette_free(&renderer->palette);
    palette_init(&renderer->palette, style.colours, custom);
}

bool renderer_look_has_picture(Look look)
{
    return look >= LOOK_COLUMNS;
}

void renderer_cast(Renderer *renderer, const Player *player, DetailCuts cuts, int cols, int rows)
{
    const RenderStyle *style = &renderer->style;
    const GlyphSet glyphs = renderer_look_has_picture(style->look) ? style->glyphs : GLYPHS_SPACE;
    const PictureSize size = picture_size_of_cells(cols, rows, glyphs);
    Camera camera = {.position = player->position,
                     .facing = player->facing,
                     .gaze = renderer->gaze != NULL ? *renderer->gaze
                                                    : gaze_at_rest(renderer->game, player),
                     .fov = style->fov,
                     .column_width = int_max(style->column_width, cuts.column_width),
                     .snaps_rows = cuts.silhouettes};

    if (style->holds_horizon)
        camera.gaze.tilt = 0;

    if (style->look != LOOK_TEXTURED)
        cuts.is_flat = true;
    renderer->cuts = cuts;

    /* A frame is usually of the very view that its signature was just taken from. */
    const bool is_cast = renderer->signed_tick == renderer->game->ticks + 1 &&
                         memcmp(&camera, &renderer->view.camera, sizeof camera) == 0 &&
                         memcmp(&size, &renderer->view.size, sizeof size) == 0;
    renderer->signed_tick = 0;
    if (!is_cast)
        view_cast(&renderer->view, renderer->game, &renderer->textures, camera, size);
}

Hash renderer_view_signature(Renderer *renderer, const Player *player, int cols, int rows)
{
    renderer->signed_tick = 0;
    renderer_cast(renderer, player, (DetailCuts){0}, cols, rows);
    renderer->signed_tick = renderer->game->ticks + 1;
    return view_signature(&renderer->view);
}

/* A stock palette would show a glow as hard rings. */
bool renderer_can_glow(const Renderer *renderer)
{
    return !renderer->cuts.is_flat && palette_is_level_made(renderer->style.colours);
}

static Painter painter_of(const Renderer *renderer)
{
    return (Painter){.view = &renderer->view,
                     .textures = &renderer->textures,
                     .lighting = lighting_for_level(&renderer->textures, renderer->style.colours),
                     .cuts = renderer->cuts,
                     .flashes = renderer->style.flashes};
}

void renderer_paint(Renderer *renderer)
{
    const Painter painter = painter_of(renderer);

    picture_resize(&renderer->picture, renderer->view.size);
    renderer->held_count = 0;
    if (renderer_look_has_picture(renderer->style.look))
        view_paint(&painter, &renderer->picture);
    else
        picture_clear(&renderer->picture);
    if (renderer_can_glow(renderer))
        glow_draw_halos(&renderer->picture, &renderer->view);
    if (renderer->style.brightening != 0)
        brightness_apply_to_picture(&renderer->brightness, &renderer->picture);
}

static void draw_as_text(const Renderer *renderer, Grid *grid)
{
    const RenderStyle *style = &renderer->style;
    const Painter painter = painter_of(renderer);
    const TextPen pen = {.painter = &painter,
                         .view = &renderer->view,
                         .palette = &renderer->palette,
                         .brightness = &renderer->brightness,
                         .grid = grid,
                         .has_blocks = style->look == LOOK_SHADE && style->glyphs != GLYPHS_SPACE};

    assert(pen.view->size.width == grid->cols && pen.view->size.height <= grid->rows);
    text_floor_draw(&pen);
    text_sky_draw(&pen);
    text_walls_draw(&pen);
    text_sprites_draw(&pen);
    for (int i = 0; i < renderer->held_count; i++)
        text_sprites_draw_held(&pen, renderer->held[i]);
    text_overlay_draw(&pen, &renderer->picture);
}

void renderer_fit_cells(const Renderer *renderer, Grid *grid)
{
    grid->bearing = view_bearing(&renderer->view);
    if (renderer_look_has_picture(renderer->style.look))
        cell_fit_picture(&renderer->picture, &renderer->palette, renderer->style.glyphs, grid);
    else
        draw_as_text(renderer, grid);
}
