#include "render/paint/painter.h"

#include <assert.h>

/* The basic colours are all full ones, so hues are rounded to 30 degrees and made full too. */
static Rgb nearest_pure_hue(Rgb colour)
{
    const int peak = rgb_max_channel(colour);
    const int low = rgb_min_channel(colour);
    const int chroma = peak - low;
    int channels[] = {rgb_red(colour), rgb_green(colour), rgb_blue(colour)};

    if (chroma <= peak / 4)
        return rgb_grey(rgb_luma(colour));

    assert(chroma > 0);
    for (int i = 0; i < COUNT_OF(channels); i++) {
        const int levels[] = {0, peak * 3 / 5, peak};

        channels[i] = levels[(4 * (channels[i] - low) / chroma + 1) / 2];
    }
    return rgb_pack(channels[0], channels[1], channels[2]);
}

/* Where two walls differ, their edge costs bytes in every row, so there are only four colours. */
static Rgb nearest_of_four(Rgb colour)
{
    enum { GREY = 0xD0D0D0, RED = 0xE06438, GREEN = 0x58C848, BLUE = 0x5890E8 };
    const int peak = rgb_max_channel(colour);

    if (peak - rgb_min_channel(colour) <= peak / 4)
        return GREY;
    if (rgb_red(colour) == peak)
        return RED;
    return rgb_green(colour) == peak ? GREEN : BLUE;
}

Rgb painter_wall_colour(const Painter *painter, ArtId art)
{
    const Rgb flat = painter->textures->by_art[art].flat;
    const Rgb colour = painter->cuts.silhouettes ? nearest_of_four(flat) : flat;

    return painter->lighting.has_few_colours ? nearest_pure_hue(colour) : colour;
}

/* The moon leaves a wall no colour of its own. */
Rgb painter_lit_wall_colour(const Painter *painter, const Slice *wall)
{
    const Rgb own = wall->light.is_cold ? RGB_WHITE : painter_wall_colour(painter, wall->hit.art);

    return rgb_multiply(own, lighting_tint(&painter->lighting, wall->light));
}

/* From below, a stair is nothing but risers, each a pixel or two high, so they alternate. */
int painter_wall_shade(const Slice *wall)
{
    enum { RISER_SHADE = 190, OTHER_RISER_SHADE = 120, STEP = FIXED_ONE / 4 };
    const int shade = lighting_face_shade(wall->hit.face);

    if (!slice_is_stair(wall))
        return shade;
    return shade * (wall->high / STEP % 2 == 0 ? RISER_SHADE : OTHER_RISER_SHADE) / RGB_WHOLE;
}

Rgb painter_dim_for_distance(const Painter *painter, Rgb colour, float distance)
{
    const int shade_count = painter->cuts.shade_count;
    int nearness = lighting_nearness(distance * painter->lighting.mood.flat_distance_scale);

    if (shade_count > 0) {
        const int step = int_min(nearness * shade_count / RGB_WHOLE, shade_count - 1);

        nearness = (2 * step + 1) * RGB_WHOLE / (2 * shade_count);
    }
    return rgb_scale(colour, lighting_flat_brightness(&painter->lighting, nearness));
}

Rgb painter_light_of(const Painter *painter, float distance, LightSample sample)
{
    if (!painter->cuts.is_flat)
        return lighting_of_sample(
            &painter->lighting, lighting_at_distance(&painter->lighting, distance), sample.colour);
    return painter_dim_for_distance(painter, rgb_grey(LIGHT_NEUTRAL), distance);
}
