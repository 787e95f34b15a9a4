#include "render/paint/view_paint.h"

#include "render/paint/billboard_paint.h"
#include "render/paint/edge_paint.h"
#include "render/paint/floor_paint.h"
#include "render/paint/mark_paint.h"
#include "render/paint/sky_paint.h"
#include "render/paint/wall_paint.h"

#include <assert.h>

/* Copies the first pixel of each strip, which its ray has painted, across the strip. */
static void widen_strips(Picture *picture, int strip_width)
{
    for (int y = 0; y < picture->size.height && strip_width > 1; y++) {
        Rgb *row = picture_row(picture, y);

        for (int first = 0; first < picture->size.width; first += strip_width) {
            for (int x = first + 1; x < int_min(first + strip_width, picture->size.width); x++)
                row[x] = row[first];
        }
    }
}

typedef struct {
    const Painter *painter;
    Picture *picture;
} Easel;

static void paint_grate(const void *context, const Slice *grate)
{
    const Easel *easel = context;

    wall_paint_grate(easel->painter, easel->picture, grate);
}

static void paint_billboard(const void *context, const Billboard *billboard,
                            const OpponentMask *mask)
{
    const Easel *easel = context;

    billboard_paint(easel->painter, easel->picture, billboard, mask);
}

void view_paint(const Painter *painter, Picture *picture)
{
    const View *view = painter->view;

    assert(picture->size.width == view->size.width && picture->size.height == view->size.height);
    floor_paint(painter, picture);
    mark_paint(painter, picture);
    wall_paint(painter, picture);
    edge_paint(painter, picture);
    sky_paint(painter, picture);
    widen_strips(picture, view->projection.shape.strip_width);
    billboards_draw_in_order(view, &(Easel){painter, picture}, paint_grate, paint_billboard);
}
