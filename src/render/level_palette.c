#include "render/level_palette.h"

#include "base/rng.h"
#include "render/colour_quantise.h"
#include "render/glow.h"
#include "render/view_paint.h"

#include <string.h>

/* Photographs from all over the level show which colours really occur, and how often. */
static void add_photographs(Histogram *histogram, const Game *game, const LevelTextures *textures,
                            bool textured)
{
    enum { PHOTOGRAPHS = 80, ATTEMPTS = 2000, COLS = 56, ROWS = 16, FOV = 75, FLAT_EVERY = 4 };
    const World *world = &game->world;
    const Level *level = world->level;
    Rng rng = {0};
    View view;
    Picture picture = {0};
    Painter painter = {
        .view = &view, .textures = textures, .lighting = lighting_of(textures, false)};

    view_init(&view, level);
    picture_resize(&picture, picture_size_of_cells(COLS, ROWS, GLYPHS_HALF));
    for (int attempt = 0, taken = 0; attempt < ATTEMPTS && taken < PHOTOGRAPHS; attempt++) {
        const TileCoord anywhere =
            level_coord(level, rng_below(&rng, level->width * level->height));
        const TileCoord coord = taken < COMPASS_COUNT ? level->start : anywhere;
        const Camera camera = {coord_centre(coord), rng_next(&rng), FOV, 1};

        if (world_tile_state(world, coord).kind != TILE_STATE_OPEN)
            continue;
        /* A slow link turns the textured look flat, so it needs some of those colours too. */
        taken++;
        painter.cuts.flat_walls = painter.cuts.plain_floors = !textured || taken % FLAT_EVERY == 0;
        view_cast(&view, game, textures, camera, picture.frame);
        paint_view(&painter, &picture);
        if (!painter.cuts.flat_walls)
            glow_draw_halos(&picture, &view);
        for (int i = 0; i < picture.frame.width * picture.frame.height; i++)
            histogram_add(histogram, picture.pixels[i], 1);
    }
    picture_free(&picture);
    view_free(&view);
}

/* Art that no photograph caught still needs its colours, seen from close by. */
static void add_close_ups(Histogram *histogram, const LevelTextures *textures, bool textured)
{
    enum { SAMPLES = 32 };
    const Level *level = textures->level;

    for (int art = 0; art < level->art_count; art++) {
        const Image *image = &level->art[art].image;
        const bool is_surface = textures->skins[art].is_surface;
        const int width = image->width / image_view_count(image);

        for (int i = 0; i < SAMPLES * SAMPLES && (textured || !is_surface); i++) {
            const int x = i % SAMPLES * width / SAMPLES;
            const int y = i / SAMPLES * image->height / SAMPLES;
            const Rgb pixel = image_at(image, y * image->width + x);
            const bool glows = rgb_peak(pixel) == CHANNEL_MAX;

            if (pixel != 0)
                histogram_add(histogram,
                              texel_lit(pixel & RGB_WHITE, glows || !is_surface
                                                               ? rgb_grey(LIGHT_NEUTRAL)
                                                               : level->ambient),
                              1);
        }
    }
}

/* Anyone may come later, so each seat's coat gets its shades now. */
static void add_coats(Histogram *histogram)
{
    enum { SHADES = 5, WEIGHT = 600 };

    for (int seat = 0; seat < GAME_MAX_PLAYERS; seat++) {
        for (int shade = 1; shade < SHADES; shade++)
            histogram_add(histogram, rgb_scale(ink_of_seat(seat), RGB_WHOLE * shade / SHADES),
                          WEIGHT);
    }
}

void level_palette_make(Rgb colours[PALETTE_FREE], const Game *game, const LevelTextures *textures,
                        bool textured)
{
    static const Rgb inks[] = {RGB_BLACK, INK_PANEL, INK_FAINT,  INK_TEXT,   INK_GOLD, INK_RED,
                               INK_GREEN, INK_BLUE,  INK_VIOLET, INK_ORANGE, INK_PINK};
    const int chosen = PALETTE_FREE - COUNT_OF(inks);
    Histogram histogram;

    histogram_init(&histogram);
    add_photographs(&histogram, game, textures, textured);
    add_close_ups(&histogram, textures, textured);
    if (game->mode != GAME_SOLO)
        add_coats(&histogram);
    histogram_quantise(&histogram, colours, chosen);
    memcpy(&colours[chosen], inks, sizeof inks);
}
