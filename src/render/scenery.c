#include "render/scenery.h"

#include "base/memory.h"

#include <stdlib.h>

/* The mean colour, at one brightness for all, so that only distance makes a flat wall dark. */
static Rgb flat_colour(Rgb mean)
{
    enum { FLAT_PEAK = 215 };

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
        skin->flat = flat_colour(skin->views[0].mean);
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
