#include "render/level_palette.h"

#include "base/rng.h"
#include "render/effects.h"
#include "render/paint.h"
#include "render/quantise.h"

#include <string.h>

/* Photographs from all over the level show which colours really occur, and how often. */
static void add_photographs(Histogram *histogram, const World *world, const Scenery *scenery,
                            bool textured)
{
    enum { PHOTOGRAPHS = 80, ATTEMPTS = 2000, COLS = 56, ROWS = 16, FOV = 75, FLAT_EVERY = 4 };
    const Level *level = world->level;
    Rng rng = {0};
    View view;
    Picture picture = {0};
    Painter painter = {.view = &view, .scenery = scenery, .lighting = lighting_of(scenery, false)};

    view_init(&view, level);
    picture_resize(&picture, frame_of_cells(COLS, ROWS, GLYPHS_HALF));
    for (int attempt = 0, taken = 0; attempt < ATTEMPTS && taken < PHOTOGRAPHS; attempt++) {
        const Spot anywhere = level_spot(level, rng_below(&rng, level->width * level->height));
        const Spot spot = taken < COMPASS_COUNT ? level->start : anywhere;
        const Camera camera = {spot_centre(spot), rng_next(&rng), FOV, 1};

        if (world_square(world, spot).kind != SQUARE_OPEN)
            continue;
        /* A slow link turns the textured look flat, so it needs some of those colours too. */
        taken++;
        painter.economy.flat_walls = painter.economy.plain_floors =
            !textured || taken % FLAT_EVERY == 0;
        view_cast(&view, world, scenery, camera, picture.frame);
        paint_view(&painter, &picture);
        if (!painter.economy.flat_walls)
            effects_draw_halos(&picture, &view);
        for (int i = 0; i < picture.frame.width * picture.frame.height; i++)
            histogram_add(histogram, picture.pixels[i], 1);
    }
    picture_free(&picture);
    view_free(&view);
}

/* Art that no photograph caught still needs its colours, seen from close by. */
static void add_close_ups(Histogram *histogram, const Scenery *scenery)
{
    enum { BITS = 5, STEP = FIXED_ONE >> BITS };

    for (int art = 0; art < scenery->level->art_count; art++) {
        const Sampler sampler =
            texture_sampler(scenery_texture(scenery, (ArtId)art), (Mip){BITS, BITS});

        for (Fixed u = 0; u < FIXED_ONE; u += STEP) {
            for (Fixed v = 0; v < FIXED_ONE; v += STEP) {
                const Texel texel = sampler_at(sampler, u, v);

                if (texel != 0)
                    histogram_add(histogram, texel_lit(texel, scenery->level->ambient), 1);
            }
        }
    }
}

void level_palette_make(Rgb colours[PALETTE_FREE], const World *world, const Scenery *scenery,
                        bool textured)
{
    static const Rgb inks[] = {RGB_BLACK, INK_PANEL, INK_FAINT, INK_TEXT, INK_GOLD};
    const int chosen = PALETTE_FREE - COUNT_OF(inks);
    Histogram histogram;

    histogram_init(&histogram);
    add_photographs(&histogram, world, scenery, textured);
    if (textured)
        add_close_ups(&histogram, scenery);
    histogram_quantise(&histogram, colours, chosen);
    memcpy(&colours[chosen], inks, sizeof inks);
}
