#include "render/light/glow.h"

void glow_draw(Canvas *canvas, Point centre, float radius, Rgba colour)
{
    canvas->blend = BLEND_ADD;
    canvas_set_radial_gradient(canvas, centre, colour, radius, (Rgba){RGB_BLACK, 0});
    canvas_fill_circle(canvas, centre, radius);
    canvas->blend = BLEND_OVER;
}

/* The share of a billboard's width that no wall hides, out of RGB_WHOLE. */
static int visible_share(const Billboard *billboard, const View *view)
{
    const Span across = view_billboard_columns(view, billboard);
    const int y = view_billboard_row(view, billboard, billboard->texture->glow_height);
    int seen = 0;

    for (int x = across.first; x < across.end; x++)
        seen += view_shows_billboard_at(view, billboard, x, y);
    return RGB_WHOLE * seen / int_max(across.end - across.first, 1);
}

void glow_draw_halos(Picture *picture, const View *view)
{
    static const float radius_tiles = 0.42F;
    Canvas canvas = canvas_for_picture(picture);

    for (int i = 0; i < view->billboard_count; i++) {
        const Billboard *lamp = &view->billboards[i];

        if (lamp->sprite.halo == RGB_BLACK)
            continue;

        const float below_middle = (lamp->texture->glow_height - 0.5F) * lamp->height;
        const Point pixel = {lamp->centre, lamp->middle + below_middle};
        glow_draw(&canvas, canvas_point_at_pixel(canvas.transform, pixel),
                  radius_tiles * (1 + (float)lamp->sprite.halo_growth / 100) * lamp->width /
                      canvas.transform.scale.x,
                  (Rgba){lamp->sprite.halo, visible_share(lamp, view) / 2});
    }
}
