#include "render/paint/flat_wall_paint.h"

static Rgb flat_wall_colour(const Painter *painter, const Slice *wall)
{
    /* Below this, the basic colours have nothing between red, yellow, green and so on. */
    enum { DIMMEST_MIXED_HUE = 124 };
    const Rgb hue = painter_lit_wall_colour(painter, wall);

    /* Lamps make edges enough, so silhouettes have none between near and far. */
    const Rgb colour = painter_dim_for_distance(
        painter, rgb_scale(hue, painter_wall_shade(wall)),
        painter->cuts.silhouettes && !painter->lighting.mood.has_ambient ? 0 : wall->distance);
    const int middle =
        rgb_red(hue) + rgb_green(hue) + rgb_blue(hue) - rgb_max_channel(hue) - rgb_min_channel(hue);
    const bool mixed = middle > rgb_min_channel(hue) && middle < rgb_max_channel(hue);

    if (painter->lighting.has_few_colours && mixed && rgb_max_channel(colour) < DIMMEST_MIXED_HUE)
        return rgb_scale(hue, RGB_WHOLE * DIMMEST_MIXED_HUE / rgb_max_channel(hue));
    return colour;
}

/* Without ambient light, a wall dims away from the lamps, in steps that keep its bands wide. */
static int lamp_shade(const Painter *painter, const Slice *wall)
{
    enum { STEP = 24, DIMMEST = 104, USUAL = 208 };

    if (painter->lighting.mood.has_ambient || painter->lighting.has_few_colours)
        return RGB_WHOLE;
    if (painter->cuts.shade_count > 0)
        return USUAL;

    const int light = rgb_luma(lighting_of_lamps(wall->light.colour));
    return int_clamp(light * 4 / 3 / STEP * STEP, DIMMEST, RGB_WHOLE);
}

/* True in the first column of a wide tile. These joints show that one is moving. */
static bool is_joint(const View *view, const Slice *wall)
{
    static const float min_cols = 7;
    const int y = int_clamp((int)view->horizon, wall->rows.first, wall->rows.end - 1);

    return wall->ray > 0 && wall->width >= min_cols * (float)view->size.per_cell.across &&
           !coord_equal(wall->hit.coord, view_slice_of_ray(view, wall->ray - 1, y)->hit.coord);
}

/* Joints, a cornice and a plinth make panels of a wall, and an ornament darkens its panel. */
static void paint_trim(const Painter *painter, Picture *picture, const Slice *wall, Rgb colour)
{
    enum { TRIM_SHADE = 176, MIN_PIXELS = 8, BANDS = 8, BAND = FIXED_ONE / BANDS };
    const View *view = painter->view;
    const Ornament ornament = painter->textures->by_art[wall->hit.art].ornament;
    const int x = wall->ray * view->projection.shape.strip_width;
    const float top = view_y_of(view, wall->art_top, wall->height);
    const float band_height = wall->height / BANDS;
    const bool has_joint = is_joint(view, wall);

    if (wall->height < MIN_PIXELS || wall->high - wall->low <= FIXED_HALF)
        return;
    for (int band = 0; wall->art_top - band * BAND > wall->low; band++) {
        const float from = top + band_height * (float)band;
        const Fixed high = wall->art_top - band * BAND;
        const bool is_border = (high >= wall->high && !wall->is_cut_above) ||
                               (high - BAND <= wall->low && !wall->is_cut_below);

        if (is_border || has_joint ||
            ornament_covers(ornament, wall->hit.along, band % BANDS * BAND))
            picture_fill_column(
                picture, x,
                span_overlap(wall->rows, span_between(from, from + band_height, wall->rows.end)),
                rgb_scale(colour, TRIM_SHADE));
    }
}

void flat_wall_paint(const Painter *painter, Picture *picture, const Slice *wall)
{
    const bool has_fine_shades =
        painter->cuts.shade_count == 0 && !painter->lighting.has_few_colours;
    const Rgb colour = rgb_scale(flat_wall_colour(painter, wall), lamp_shade(painter, wall));

    picture_fill_column(picture, wall->ray * painter->view->projection.shape.strip_width,
                        wall->rows, colour);
    if (has_fine_shades)
        paint_trim(painter, picture, wall, colour);
}
