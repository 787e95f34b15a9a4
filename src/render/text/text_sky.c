#include "render/text/text_sky.h"

#include "cells/ui_colour.h"
#include "render/sky.h"

enum { MOON_COLOUR = 0xFFFFD7 };

static void draw_stars(const TextPen *pen)
{
    enum { BRIGHT_STARS = SKY_STAR_COUNT / 6 };
    Star star;

    for (int i = 0; i < SKY_STAR_COUNT; i++) {
        if (sky_find_star(pen->view, i, &star))
            text_pen_put(pen, star.x, star.y, i < BRIGHT_STARS ? L'*' : L'.',
                         rgb_scale(UI_COLOUR_TEXT, star.brightness));
    }
}

/* 0 for a cell that is clear of the moon. */
static wchar_t glyph_of_moon(const TextPen *pen, const MoonDisc *moon, int x, int y)
{
    const bool is_inside = sky_moon_distance(moon, x, y) <= 1;
    const bool has_above = sky_moon_distance(moon, x, y - 1) <= 1;
    const bool has_below = sky_moon_distance(moon, x, y + 1) <= 1;
    const bool has_left = sky_moon_distance(moon, x - 1, y) <= 1;
    const bool has_right = sky_moon_distance(moon, x + 1, y) <= 1;

    if (!is_inside)
        return sky_moon_distance(moon, x, y) < 2 ? L' ' : 0;
    if (pen->has_blocks)
        return has_above == has_below || (has_left && has_right) ? L'█' : has_above ? L'▀' : L'▄';
    if (has_left && has_right)
        return L'@';
    if (has_above == has_below)
        return has_right ? L'(' : L')';
    return has_above ? L'\'' : L'.';
}

/* Only what is bright in a picture is drawn, so that the walls still stand out. */
static wchar_t glyph_of_picture(const TextPen *pen, Rgb colour)
{
    const wchar_t *ramp = pen->has_blocks ? L"  ░░▒▒▓▓" : L"  ..::++";

    return ramp[rgb_luma(colour) * (int)wcslen(ramp) / (CHANNEL_MAX + 1)];
}

void text_sky_draw(const TextPen *pen)
{
    const View *view = pen->view;
    const Level *level = pen->painter->textures->level;
    MoonDisc moon;

    if (!level->has_sky)
        return;

    const bool has_moon = sky_find_moon(view, level, &moon);
    draw_stars(pen);
    for (int x = 0; x < view->size.width; x++) {
        const Angle heading = sky_heading_of(view, x / view->projection.shape.strip_width);

        for (int y = 0; y < view->size.height; y++) {
            if (view_slice_at(view, x, y)->kind != SLICE_SKY)
                continue;

            const Rgb own = sky_picture_at(view, level, heading, y);
            const wchar_t glyph = has_moon ? glyph_of_moon(pen, &moon, x, y) : 0;
            if (own != 0)
                text_pen_put(pen, x, y, glyph_of_picture(pen, own), own & RGB_WHITE);
            else if (glyph != 0)
                text_pen_put(pen, x, y, glyph, MOON_COLOUR);
        }
    }
}
