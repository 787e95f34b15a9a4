#include "render/glow.h"

void glow_draw(Canvas *canvas, Point centre, float radius, Ink ink)
{
    canvas->blend = BLEND_ADD;
    canvas_radial(canvas, centre, ink, radius, (Ink){RGB_BLACK, 0});
    canvas_circle(canvas, centre, radius);
    canvas->blend = BLEND_OVER;
}

/* How much of a billboard's width no wall hides, of RGB_WHOLE. */
static int share_in_sight(const Billboard *billboard, const View *view)
{
    const Span across = billboard_across(billboard, view);
    int seen = 0;

    for (int x = across.first; x < across.end; x++)
        seen += billboard_shows_at(billboard, view, x);
    return RGB_WHOLE * seen / int_max(across.end - across.first, 1);
}

void glow_draw_halos(Picture *picture, const View *view)
{
    static const float radius_in_cells = 0.42F;
    Canvas canvas = canvas_on(picture);

    for (int i = 0; i < view->billboard_count; i++) {
        const Billboard *lamp = &view->billboards[i];

        if (lamp->sprite.halo == RGB_BLACK)
            continue;

        const float below_horizon = (lamp->texture->glow_height - 0.5F) * lamp->height;
        const Point pixel = {lamp->centre, (float)view->frame.height / 2 + below_horizon};
        glow_draw(&canvas, mapping_from_pixel(canvas.mapping, pixel),
                  radius_in_cells * lamp->width / canvas.mapping.scale.x,
                  (Ink){lamp->sprite.halo, share_in_sight(lamp, view) / 2});
    }
}
