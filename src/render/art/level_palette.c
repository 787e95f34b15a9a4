#include "render/art/level_palette.h"

#include "base/rng.h"
#include "cells/colour/colour_quantiser.h"
#include "cells/ui_colour.h"
#include "game/light/light.h"
#include "render/light/dark_tones.h"
#include "render/light/glow.h"
#include "render/paint/view_paint.h"

#include <string.h>

/* Views from all over the level show which colours really occur, and how often. */
static void add_sample_views(ColourQuantiser *quantiser, Game *game, const LevelTextures *textures,
                             bool textured)
{
    enum { VIEW_COUNT = 80, MAX_ATTEMPTS = 2000, COLS = 56, ROWS = 16, FOV = 75, FLAT_EVERY = 4 };
    const World *world = &game->world;
    const Level *level = world->level;
    Rng rng = {0};
    View view;
    Picture picture = {0};
    Painter painter = {.view = &view,
                       .textures = textures,
                       .lighting = lighting_for_level(textures, COLOURS_CUSTOM)};

    view_init(&view, level);
    picture_resize(&picture, picture_size_of_cells(COLS, ROWS, GLYPHS_HALF));
    for (int attempt = 0, taken = 0; attempt < MAX_ATTEMPTS && taken < VIEW_COUNT; attempt++) {
        const TileCoord anywhere =
            level_coord(level, rng_below(&rng, level->width * level->height));
        const TileCoord coord = taken < COMPASS_COUNT ? level->start : anywhere;
        Camera camera = {.position = coord_centre(coord),
                         .facing = rng_next(&rng),
                         .fov = FOV,
                         .column_width = 1};

        if (world_tile_state(world, coord).kind != TILE_STATE_OPEN)
            continue;
        taken++;

        /* A slow link turns the textured look flat, so it needs some flat colours too. */
        painter.cuts.is_flat = !textured || taken % FLAT_EVERY == 0;
        game->players[0].position = camera.position;
        game->players[0].facing = camera.facing;
        camera.gaze = gaze_at_rest(game, &game->players[0]);
        view_cast(&view, game, textures, camera, picture.size);
        view_paint(&painter, &picture);
        if (!painter.cuts.is_flat)
            glow_draw_halos(&picture, &view);
        for (int i = 0; i < picture.size.width * picture.size.height; i++)
            colour_quantiser_add(quantiser, picture.pixels[i], 1);
    }
    picture_free(&picture);
    view_free(&view);
}

/* The views are of a game of their own, in which most lamps are lit and a lantern goes along. */
static void add_views(ColourQuantiser *quantiser, const LevelTextures *textures, int skill,
                      bool textured)
{
    enum { UNLIT_EVERY = 4, DARK_TONE_WEIGHT = 4000 };
    const Level *level = textures->level;
    const Lighting lighting = lighting_for_level(textures, COLOURS_CUSTOM);
    Game game;

    game_init(&game, level, game_setup(skill, 0));
    for (int i = 0; i < level->lamp_spawn_count; i++)
        game.lamps[i].is_lit |= i % UNLIT_EVERY != UNLIT_EVERY - 1;
    light_rebuild(&game);
    add_sample_views(quantiser, &game, textures, textured);
    for (DarkTone tone = 0; tone < DARK_TONE_COUNT && game_has_darkness(&game); tone++) {
        if (tone != DARK_TONE_EDGE || level_has_heights(level))
            colour_quantiser_add(quantiser, dark_tones_colour(&lighting, tone), DARK_TONE_WEIGHT);
    }
    game_free(&game);
}

/* Art that was in no sample view still needs its colours, as seen from close by. */
static void add_art_colours(ColourQuantiser *quantiser, const LevelTextures *textures,
                            bool textured)
{
    enum { SAMPLES = 32 };
    const Level *level = textures->level;

    for (int art = 0; art < level->art_count; art++) {
        const Image *image = &level->art[art].image;
        const bool is_surface = textures->by_art[art].is_surface;
        const int width = image->width / image_view_count(image);

        if (is_surface && !textured)
            continue;
        for (int i = 0; i < SAMPLES * SAMPLES; i++) {
            const int x = i % SAMPLES * width / SAMPLES;
            const int y = i / SAMPLES * image->height / SAMPLES;
            const Rgb pixel = image_at(image, y * image->width + x);
            const bool glows = rgb_max_channel(pixel) == CHANNEL_MAX;
            const Rgb light = glows || !is_surface ? rgb_grey(LIGHT_NEUTRAL) : level->ambient;

            if (pixel != 0)
                colour_quantiser_add(quantiser, texel_lit(pixel & RGB_WHITE, light), 1);
        }
    }
}

/* A player may join later, so every seat's colour and the livery get their shades now. */
static void add_seat_colours(ColourQuantiser *quantiser)
{
    enum { SHADES = 5, WEIGHT = 600 };

    for (int seat = 0; seat <= GAME_MAX_PLAYERS; seat++) {
        const Rgb colour = seat < GAME_MAX_PLAYERS ? ui_colour_of_seat(seat) : SPRITES_LIVERY;

        for (int shade = 1; shade < SHADES; shade++)
            colour_quantiser_add(quantiser, rgb_scale(colour, RGB_WHOLE * shade / SHADES), WEIGHT);
    }
}

void level_palette_make(Rgb colours[PALETTE_CUSTOM_COUNT], const Game *game,
                        const LevelTextures *textures, bool textured,
                        const BrightnessCurve *brightness)
{
    static const Rgb ui_colours[] = {RGB_BLACK,        UI_COLOUR_PANEL, UI_COLOUR_FAINT,
                                     UI_COLOUR_TEXT,   UI_COLOUR_GOLD,  UI_COLOUR_RED,
                                     UI_COLOUR_GREEN,  UI_COLOUR_BLUE,  UI_COLOUR_VIOLET,
                                     UI_COLOUR_ORANGE, UI_COLOUR_PINK};
    const int quantised_count = PALETTE_CUSTOM_COUNT - COUNT_OF(ui_colours);
    ColourQuantiser quantiser;

    colour_quantiser_init(&quantiser);
    add_views(&quantiser, textures, game->skill, textured);
    add_art_colours(&quantiser, textures, textured);
    if (game_mode(game)->is_shared)
        add_seat_colours(&quantiser);
    colour_quantiser_finish(&quantiser, colours, quantised_count);
    for (int i = 0; i < quantised_count; i++)
        colours[i] = brightness_apply(brightness, colours[i]);
    memcpy(&colours[quantised_count], ui_colours, sizeof ui_colours);
}
