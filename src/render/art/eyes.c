#include "render/art/eyes.h"

#include "cells/ui_colour.h"

#include <math.h>

/* Sizes are shares of the sprite's. Shape tells the states apart as well as colour does. */
static const struct {
    float width, height;
    int min_height;
    Rgb colour;
} looks[EYES_COUNT] = {
    [EYES_UNAWARE] = {.width = 0.05F, .height = 0.01F, .min_height = 1, .colour = UI_COLOUR_FAINT},
    [EYES_SUSPICIOUS] = {.width = 0.04F,
                         .height = 0.03F,
                         .min_height = 1,
                         .colour = UI_COLOUR_TEXT},
    [EYES_HUNTING] = {.width = 0.04F, .height = 0.04F, .min_height = 1, .colour = UI_COLOUR_GOLD},
    [EYES_STRIKING] = {.width = 0.06F, .height = 0.07F, .min_height = 2, .colour = UI_COLOUR_RED},
};

bool eyes_place(const View *view, const Billboard *billboard, EyePlacement *placement)
{
    static const float gap_share = 0.04F;
    const Sprite *sprite = &billboard->sprite;

    if (sprite->eyes == EYES_NONE || (!sprite->is_dark && sprite->eyes != EYES_STRIKING))
        return false;
    if (sprite->eyes <= EYES_SUSPICIOUS &&
        vec_relative_to(sprite->position, sprite->facing, view->camera.position).x < 0)
        return false;

    const int width = int_max((int)lroundf(looks[sprite->eyes].width * billboard->width), 1);
    const int height = int_max((int)lroundf(looks[sprite->eyes].height * billboard->height),
                               looks[sprite->eyes].min_height);
    const int gap = int_max((int)lroundf(gap_share * billboard->width), 1);
    const int left = (int)lroundf(billboard->centre - (float)width - (float)gap / 2);
    const float middle = billboard->middle - billboard->height / 2 +
                         billboard->height * (float)sprite->eye_percent / 100;

    *placement = (EyePlacement){.left = {left, left + width + gap},
                                .top = (int)lroundf(middle - (float)height / 2),
                                .width = width,
                                .height = height,
                                .colour = looks[sprite->eyes].colour};
    return true;
}

void eyes_paint(const View *view, const Billboard *billboard, Picture *picture)
{
    EyePlacement eyes;

    if (!eyes_place(view, billboard, &eyes))
        return;
    for (int i = 0; i < COUNT_OF(eyes.left); i++) {
        const int end = int_min(eyes.left[i] + eyes.width, view->size.width);
        const int bottom = int_min(eyes.top + eyes.height, view->size.height);

        for (int x = int_max(eyes.left[i], 0); x < end; x++) {
            for (int y = int_max(eyes.top, 0); y < bottom; y++) {
                if (view_shows_billboard_at(view, billboard, x, y))
                    picture_row(picture, y)[x] = eyes.colour | PIXEL_EXACT;
            }
        }
    }
}
