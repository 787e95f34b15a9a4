#include "render/renderer.h"

#include "render/cell_fit.h"
#include "render/glow.h"
#include "render/glyph_ramp.h"
#include "render/level_palette.h"
#include "render/view_paint.h"

#include <assert.h>

const char *const look_names[] = {"auto", "ascii", "shade", "columns", "textured", NULL};

void renderer_init(Renderer *renderer, const Game *game, RenderStyle style)
{
    *renderer = (Renderer){.game = game};
    level_textures_init(&renderer->textures, game->world.level);
    view_init(&renderer->view, game->world.level);
    renderer_set_style(renderer, style);
}

void renderer_free(Renderer *renderer)
{
    picture_free(&renderer->picture);
    view_free(&renderer->view);
    palette_free(&renderer->palette);
    level_textures_free(&renderer->textures);
}

void renderer_set_style(Renderer *renderer, RenderStyle style)
{
    assert(style.look != LOOK_AUTO && style.glyphs != GLYPHS_AUTO && style.colours != COLOURS_AUTO);

    const bool textured = style.look == LOOK_TEXTURED;
    const bool same_texturing = textured == (renderer->style.look == LOOK_TEXTURED);
    const bool same_brightness = style.brightening == renderer->style.brightening;
    Rgb custom[PALETTE_CUSTOM_COUNT];

    renderer->style = style;
    brightness_curve_init(&renderer->brightness, BRIGHTNESS_NORMAL + style.brightening);
    if (style.colours == renderer->palette.mode && same_texturing && same_brightness)
        return;
    if (palette_is_level_made(style.colours))
        level_palette_make(custom, renderer->game, &renderer->textures, textured,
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
    const Camera camera = {.position = player->position,
                           .facing = player->facing,
                           .fov = style->fov,
                           .column_width = int_max(style->column_width, cuts.column_width)};

    if (style->look != LOOK_TEXTURED) {
        cuts.flat_walls = true;
        cuts.plain_floors = true;
    }
    renderer->cuts = cuts;
    view_cast(&renderer->view, renderer->game, &renderer->textures, camera,
              picture_size_of_cells(cols, rows, glyphs));
}

Hash renderer_view_signature(Renderer *renderer, const Player *player, int cols, int rows)
{
    renderer_cast(renderer, player, (DetailCuts){0}, cols, rows);
    return view_signature(&renderer->view);
}

/* A stock palette would show a glow as hard rings. */
bool renderer_can_glow(const Renderer *renderer)
{
    return !renderer->cuts.plain_floors && palette_is_level_made(renderer->style.colours);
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
    if (renderer_look_has_picture(renderer->style.look))
        view_paint(&painter, &renderer->picture);
    else
        picture_clear(&renderer->picture);
    if (renderer_can_glow(renderer))
        glow_draw_halos(&renderer->picture, &renderer->view);
    if (renderer->style.brightening != 0)
        brightness_apply_to_picture(&renderer->brightness, &renderer->picture);
}

void renderer_fit_cells(const Renderer *renderer, Grid *grid)
{
    const RenderStyle *style = &renderer->style;
    const Painter painter = painter_of(renderer);
    const bool shade = style->look == LOOK_SHADE;

    if (renderer_look_has_picture(style->look))
        cell_fit_picture(&renderer->picture, &renderer->palette, style->glyphs, grid);
    else
        glyph_ramp_draw(&painter, &renderer->picture, &renderer->palette,
                        (GlyphRampStyle){.blocks = shade && style->glyphs != GLYPHS_SPACE,
                                         .coloured = shade,
                                         .brightness = &renderer->brightness},
                        grid);
}
