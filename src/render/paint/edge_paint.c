#include "render/paint/edge_paint.h"

#include "render/light/dark_tones.h"

/* A slow link has bytes only for the edges that are about to be stepped on. */
static const float near_distance = 5;

/* The pixels that a kerb along the edge covers. A floor's is foreshortened, and a riser's is not.
 */
static float kerb_pixels(const View *view, const Slice *slice)
{
    static const float kerb_tiles = 0.09F;
    static const float nosing_tiles = 0.04F;

    if (slice->kind == SLICE_WALL)
        return nosing_tiles * slice->height;

    const float slant =
        slice->width / slice->height * view->unit_height / view->projection.focal_length;
    const float inner_distance =
        fmaxf(slice->distance - kerb_tiles / fmaxf(slant, kerb_tiles), VIEW_MIN_DISTANCE);
    return fixed_to_float(view->eye - slice->low) *
           (view->unit_height / inner_distance - slice->height);
}

static Rgb edge_colour(const Painter *painter, const Slice *slice, Rgb under)
{
    enum { PALE = 0xFFF4E0, PALENESS = 110, PLAIN_PALE = 0xC0BCB0 };
    const Lighting *lighting = &painter->lighting;

    if (!light_sample_is_lit(slice->light))
        return dark_tones_colour(lighting, DARK_TONE_EDGE);
    if (painter->cuts.shade_count > 0 || lighting->has_few_colours)
        return PLAIN_PALE;
    return rgb_mix(under,
                   lighting->is_white ? RGB_WHITE
                                      : rgb_multiply(PALE, lighting_tint(lighting, slice->light)),
                   PALENESS);
}

static bool is_worth_drawing(const Painter *painter, const Slice *slice, int unit)
{
    if (!slice->has_edge || (painter->cuts.silhouettes && slice->distance > near_distance))
        return false;

    /* A riser that was all edge would merge with the next. */
    return slice->kind == SLICE_FLOOR ||
           (slice->kind == SLICE_WALL && slice->rows.end - slice->rows.first > unit);
}

void edge_paint(const Painter *painter, Picture *picture)
{
    const View *view = painter->view;
    const int unit = view->camera.snaps_rows ? view->size.per_cell.down : 1;

    for (int i = 0; i < view->slices.count; i++) {
        const Slice *slice = &view->slices.items[i];
        const int rows = slice->rows.end - slice->rows.first;

        if (!is_worth_drawing(painter, slice, unit))
            continue;

        const int count = int_clamp((int)kerb_pixels(view, slice) / unit * unit, unit, rows);
        const Rgb flags =
            slice->kind == SLICE_FLOOR && slice->distance <= near_distance ? PIXEL_SALIENT : 0;
        for (int y = slice->rows.first; y < slice->rows.first + count; y++) {
            Rgb *pixel = &picture_row(picture, y)[slice->ray * view->projection.shape.strip_width];

            *pixel = edge_colour(painter, slice, *pixel) | flags;
        }
    }
}
