#include "render/effects.h"

#include "render/canvas.h"

#include <math.h>

static void draw_glow(Canvas *canvas, Point centre, float radius, Ink ink)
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

void effects_draw_halos(Picture *picture, const View *view)
{
    static const float radius_in_cells = 0.42F;
    Canvas canvas = canvas_on(picture);

    for (int i = 0; i < view->billboard_count; i++) {
        const Billboard *lamp = &view->billboards[i];

        if (lamp->thing->light == RGB_BLACK)
            continue;

        const float below_horizon = (lamp->texture->glow_height - 0.5F) * lamp->height;
        const Point pixel = {lamp->centre, (float)view->frame.height / 2 + below_horizon};
        draw_glow(&canvas, mapping_from_pixel(canvas.mapping, pixel),
                  radius_in_cells * lamp->width / canvas.mapping.scale.x,
                  (Ink){lamp->thing->light, share_in_sight(lamp, view) / 2});
    }
}

void effects_draw_lantern(Picture *picture, const Scenery *scenery, const Player *player)
{
    enum { POLE = 0x38200C, FLAME = 0xFFC070, RESTING_TINT = 0xE8E0D8 };
    static const float size = 100;
    static const float swing = 0.16F; /* radians */
    static const float sway = 3;
    static const float lunge = 26;
    static const float pole_width = 6;
    static const float flare_radius = 90;
    const Texture *lantern = scenery_texture(scenery, scenery->level->lantern);
    const Vec phase = vec_from_angle(player->stride);
    const float flare = (float)player->flare / FLARE_TICKS;
    const Point hook = {262 + sway * fixed_to_float(phase.x) - lunge * flare,
                        142 - lunge * flare / 2};
    const Point hand = {hook.x + 2 * size, hook.y + size * 3 / 4};
    const int heat = (int)(flare * RGB_WHOLE);
    Canvas canvas = canvas_on(picture);

    canvas_solid(&canvas, (Ink){POLE, RGB_WHOLE});
    canvas_line(&canvas, hook, hand, pole_width);
    canvas_sprite(&canvas, lantern,
                  (Placement){hook, size, swing * (fixed_to_float(phase.y) + 2 * flare),
                              rgb_mix(RESTING_TINT, RGB_WHITE, heat)});
    if (heat > 0)
        draw_glow(&canvas, (Point){hook.x, hook.y + lantern->glow_height * size}, flare_radius,
                  (Ink){FLAME, heat});
}
