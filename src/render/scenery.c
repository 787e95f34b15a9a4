#include "render/scenery.h"

#include "base/memory.h"

#include <stdlib.h>

enum { GREY_FAMILY, FAMILY_COUNT = 8 };

/* Which channels stand out: none for a grey, red for brick, red and green for gold, and so on. */
static int family_of(Rgb colour)
{
    const int low = rgb_low(colour);
    const int peak = rgb_peak(colour);
    const int high = peak - (peak - low) / 4;

    if (peak - low <= peak / 4)
        return GREY_FAMILY;
    return (rgb_red(colour) >= high) + 2 * (rgb_green(colour) >= high) +
           4 * (rgb_blue(colour) >= high);
}

/*
 * The mean of the largest family, since the mean of a blue banner on red brick would be mud. All
 * come out equally bright, so that only distance makes a flat wall dark.
 */
static Rgb flat_colour(const Texture *texture)
{
    enum { BITS = 4, STEP = FIXED_ONE >> BITS, FLAT_PEAK = 232, COLOUR_VOTES = 3 };
    const Sampler sampler = texture_sampler(texture, (Mip){BITS, BITS});
    RgbSum families[FAMILY_COUNT] = {{0}};
    int largest = GREY_FAMILY;

    for (Fixed u = 0; u < FIXED_ONE; u += STEP) {
        for (Fixed v = 0; v < FIXED_ONE; v += STEP) {
            const Texel texel = sampler_at(sampler, u, v);
            const int family = family_of(texel);

            rgb_sum_add(&families[family], texel, family == GREY_FAMILY ? 1 : COLOUR_VOTES);
            if (families[family].count > families[largest].count)
                largest = family;
        }
    }

    const Rgb mean = rgb_sum_mean(families[largest]);
    return rgb_scale(mean, RGB_WHOLE * FLAT_PEAK / int_max(rgb_peak(mean), FLAT_PEAK / 3));
}

void scenery_init(Scenery *scenery, const World *world)
{
    const Level *level = world->level;

    *scenery = (Scenery){.level = level, .skins = NEW(Skin, level->art_count)};
    for (int art = 0; art < level->art_count; art++) {
        const Image *image = &level->art[art].image;
        Skin *skin = &scenery->skins[art];

        skin->view_count = image_view_count(image);
        for (int view = 0; view < skin->view_count; view++)
            texture_init(&skin->views[view], image, view);
        skin->flat = flat_colour(&skin->views[0]);
    }
    lightmap_init(&scenery->lightmap, world);
}

void scenery_free(Scenery *scenery)
{
    for (int art = 0; art < scenery->level->art_count; art++) {
        for (int view = 0; view < scenery->skins[art].view_count; view++)
            texture_free(&scenery->skins[art].views[view]);
    }
    free(scenery->skins);
    lightmap_free(&scenery->lightmap);
    *scenery = (Scenery){0};
}
