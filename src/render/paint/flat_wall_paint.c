#include "render/paint/flat_wall_paint.h"

static Rgb flat_wall_colour(const Painter *painter, const Column *column)
{
    /* Below this, the basic colours have nothing between red, yellow, green and so on. */
    enum { DIMMEST_MIXED_HUE = 124 };
    const Rgb hue =
        lighting_warm(&painter->lighting, painter_wall_colour(painter, column->hit.art));

    /* Lamps make edges enough, so silhouettes have none between near and far. */
    const Rgb colour = painter_dim_for_distance(
        painter, rgb_scale(hue, lighting_face_shade(column->hit.face)),
        painter->cuts.silhouettes && !painter->lighting.mood.has_ambient ? 0 : column->distance);
    const int middle =
        rgb_red(hue) + rgb_green(hue) + rgb_blue(hue) - rgb_max_channel(hue) - rgb_min_channel(hue);
    const bool mixed = middle > rgb_min_channel(hue) && middle < rgb_max_channel(hue);

    if (painter->lighting.has_few_colours && mixed && rgb_max_channel(colour) < DIMMEST_MIXED_HUE)
        return rgb_scale(hue, RGB_WHOLE * DIMMEST_MIXED_HUE / rgb_max_channel(hue));
    return colour;
}

/* Without ambient light, a wall dims away from the lamps, in steps that keep its bands wide. */
static int lamp_shade(const Painter *painter, const Column *column)
{
    enum { STEP = 24, DIMMEST = 104, USUAL = 208 };

    if (painter->lighting.mood.has_ambient || painter->lighting.has_few_colours)
        return RGB_WHOLE;
    if (painter->cuts.shade_count > 0)
        return USUAL;

    const int light = rgb_luma(lighting_of_lamps(column->light.colour));
    return int_clamp(light * 4 / 3 / STEP * STEP, DIMMEST, RGB_WHOLE);
}

/* True in the first column of a wide tile. These joints show that one is moving. */
static bool is_joint(const View *view, int ray)
{
    static const float min_cols = 7;
    const Column *column = &view->columns[ray];

    return ray > 0 && column->width >= min_cols * (float)view->size.per_cell.across &&
           !coord_equal(column->hit.coord, column[-1].hit.coord);
}

/* Joints, a cornice and a plinth make panels of a wall, and an ornament darkens its panel. */
static void paint_trim(const Painter *painter, Picture *picture, int ray, Span rows, Rgb colour)
{
    enum { TRIM_SHADE = 176, MIN_PIXELS = 8, BANDS = 8 };
    const Column *column = &painter->view->columns[ray];
    const Ornament ornament = painter->textures->by_art[column->hit.art].ornament;
    const int x = ray * painter->view->projection.shape.strip_width;
    const float top = ((float)picture->size.height - column->height) / 2;
    const float band_height = column->height / BANDS;

    for (int band = 0; band < BANDS && column->height >= MIN_PIXELS; band++) {
        const float from = top + band_height * (float)band;
        const Span span = span_between(from, from + band_height, rows.end);

        if (band == 0 || band == BANDS - 1 || is_joint(painter->view, ray) ||
            ornament_covers(ornament, column->hit.along, band * (FIXED_ONE / BANDS)))
            picture_fill_column(picture, x, span, rgb_scale(colour, TRIM_SHADE));
    }
}

void flat_wall_paint(const Painter *painter, Picture *picture, int ray, Span rows)
{
    const Column *column = &painter->view->columns[ray];
    const bool has_fine_shades =
        painter->cuts.shade_count == 0 && !painter->lighting.has_few_colours;
    const Rgb colour = rgb_scale(flat_wall_colour(painter, column), lamp_shade(painter, column));

    picture_fill_column(picture, ray * painter->view->projection.shape.strip_width, rows, colour);
    if (has_fine_shades)
        paint_trim(painter, picture, ray, rows, colour);
}
