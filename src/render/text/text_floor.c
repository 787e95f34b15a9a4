#include "render/text/text_floor.h"

#include "cells/ui_colour.h"
#include "render/ground.h"

/* Glyphs lie in lines that run to the middle of the horizon, so a turn changes none of them. */
typedef struct {
    wchar_t glyph;
    float spacing; /* between the lines, in tiles */
    int min_cols;  /* between two glyphs of a row */
    Rgb colour;
} Hatching;

static Hatching hatching_at(const TextPen *pen, const Slice *floor, Vec point)
{
    static const Hatching shaded_floor = {.glyph = L'░', .min_cols = 1, .colour = 0x585858};
    const View *view = pen->view;
    const LightSample light = view_floor_light(view, floor, point);
    const Ground ground =
        floor->is_roof ? GROUND_PLAIN : ground_at(&view->light.game->world, coord_of(point));
    const GroundLook *look = &ground_looks[ground];
    Hatching hatching =
        ground == GROUND_PLAIN && text_pen_has_tones(pen)
            ? shaded_floor
            : (Hatching){look->glyph, look->spacing, look->min_cols, look->glyph_colour};

    if (ground == GROUND_PLAIN && light.is_cold)
        hatching.colour = TEXT_MOON_COLOUR;
    if (look->glows || light_sample_is_lit(light))
        return hatching;
    hatching.colour = TEXT_DARK_COLOUR;
    if (ground == GROUND_PLAIN)
        hatching.glyph = L' ';
    return hatching;
}

/* Counts from the middle of the view. The lines are `cols` apart. */
static int lines_left_of(const View *view, int x, float cols)
{
    /* Lines often lie exactly between two columns, where processors round differently. */
    static const float bias_cols = 1.0F / 64;

    return (int)floorf(((float)x - (float)view->size.width / 2 + bias_cols) / cols + 0.5F);
}

static Hatching hatching_of_mark(const TextPen *pen, FloorMark mark)
{
    /* Each is in plain glyphs, and then in tones. */
    static const Hatching hatchings[FLOOR_MARK_COUNT][2] = {
        [FLOOR_MARK_HEARTH] = {{.glyph = L',', .min_cols = 2, .colour = UI_COLOUR_ORANGE},
                               {.glyph = L'░', .min_cols = 1, .colour = UI_COLOUR_ORANGE}},
        [FLOOR_MARK_HEARTH_RIM] = {{.glyph = L'*', .min_cols = 1, .colour = UI_COLOUR_GOLD},
                                   {.glyph = L'▒', .min_cols = 1, .colour = UI_COLOUR_GOLD}}};

    return hatchings[mark][text_pen_has_tones(pen)];
}

static void draw_floor_row(const TextPen *pen, int y, float below_horizon)
{
    const View *view = pen->view;

    for (int x = 0; x < view->size.width; x++) {
        const Column *column = view_column_at(view, x);
        const Slice *floor = view_slice_at(view, x, y);
        const float distance = view_floor_distance(view, floor->low, below_horizon);

        if (floor->kind != SLICE_FLOOR)
            continue;

        const FloorMark mark = floor_marks_exist(&view->marks)
                                   ? view_floor_mark(view, floor->ray, y)
                                   : FLOOR_MARK_NONE;
        const Hatching hatching =
            mark != FLOOR_MARK_NONE
                ? hatching_of_mark(pen, mark)
                : hatching_at(pen, floor,
                              view_floor_point(view, column, (Fixed)(distance * FIXED_ONE)));
        const float cols = fmaxf(hatching.spacing * view->projection.focal_length / distance,
                                 (float)hatching.min_cols);

        if (lines_left_of(view, x, cols) != lines_left_of(view, x + 1, cols))
            text_pen_put(pen, x, y, hatching.glyph, hatching.colour);
    }
}

void text_floor_draw(const TextPen *pen)
{
    const PictureSize size = pen->view->size;

    for (int y = 0; y < size.height; y++) {
        const float below_horizon = (float)y + 0.5F - pen->view->horizon;

        for (int x = 0; x < size.width; x++)
            text_pen_put(pen, x, y, L' ', RGB_BLACK);
        if (below_horizon > 0)
            draw_floor_row(pen, y, below_horizon);
    }
}
