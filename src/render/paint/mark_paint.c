#include "render/paint/mark_paint.h"

#include "cells/ui_colour.h"

static Rgb colour_of(const Painter *painter, FloorMark mark, Rgb under)
{
    /* A stock palette would show a blend as blotches, so there a mark has one flat colour. */
    static const struct {
        Rgb blended, flat;
        int cover;
    } looks[FLOOR_MARK_COUNT] = {
        [FLOOR_MARK_HEARTH] = {0xC87828, 0x875F00, 96},
        [FLOOR_MARK_HEARTH_RIM] = {UI_COLOUR_GOLD, UI_COLOUR_GOLD, RGB_WHOLE}};

    return painter->lighting.is_white ? looks[mark].flat
                                      : rgb_mix(under, looks[mark].blended, looks[mark].cover);
}

void mark_paint(const Painter *painter, Picture *picture)
{
    const View *view = painter->view;

    for (int y = 0; y < view->size.height && floor_marks_exist(&view->marks); y++) {
        for (int ray = 0; ray < view->projection.ray_count; ray++) {
            const FloorMark mark = view_floor_mark(view, ray, y);
            Rgb *pixel = &picture_row(picture, y)[ray * view->projection.shape.strip_width];

            if (mark != FLOOR_MARK_NONE)
                *pixel = colour_of(painter, mark, *pixel);
        }
    }
}
