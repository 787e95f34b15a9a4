#include "render/level_textures.h"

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

const Texture *level_textures_sprite(const LevelTextures *textures, ArtId art, int view)
{
    Skin *skin = &textures->skins[art];

    if (skin->views[view].texels == NULL)
        texture_init(&skin->views[view], &textures->level->art[art].image, view);
    skin->wanted[view] = true;
    return &skin->views[view];
}

static void add_surface(LevelTextures *textures, ArtId art)
{
    Skin *skin = &textures->skins[art];

    if (!skin->is_surface)
        skin->flat = flat_colour(level_textures_sprite(textures, art, 0));
    skin->is_surface = true;
}

static void add_wall(LevelTextures *textures, ArtId art)
{
    add_surface(textures, art);
    for (Compass face = EAST; face < COMPASS_COUNT; face++)
        add_surface(textures, textures->level->art[art].faces[face]);
}

void level_textures_init(LevelTextures *textures, const Level *level)
{
    const int area = level->width * level->height;
    World untouched;

    *textures = (LevelTextures){
        .level = level, .skins = NEW(Skin, level->art_count), .skin_count = level->art_count};
    add_wall(textures, level->door_frame);
    for (int i = 0; i <= area; i++) {
        const Tile *tile = i < area ? &level->tiles[i] : &level->outside;

        if (tile->kind != TILE_FLOOR)
            add_wall(textures, tile->wall);
        add_surface(textures, tile->floor);
        add_surface(textures, tile->ceiling);
    }
    world_init(&untouched, level);
    lightmap_init(&textures->lightmap, &untouched);
    world_free(&untouched);
}

void level_textures_trim(const LevelTextures *textures)
{
    enum { MAX_SPARE = 16 };
    int spare = 0;

    for (int art = 0; art < textures->skin_count; art++) {
        Skin *skin = &textures->skins[art];

        for (int view = 0; view < IMAGE_VIEWS && !skin->is_surface; view++) {
            if (skin->views[view].texels != NULL && !skin->wanted[view] && ++spare > MAX_SPARE)
                texture_free(&skin->views[view]);
            skin->wanted[view] = false;
        }
    }
}

void level_textures_free(LevelTextures *textures)
{
    for (int art = 0; art < textures->skin_count; art++) {
        for (int view = 0; view < IMAGE_VIEWS; view++)
            texture_free(&textures->skins[art].views[view]);
    }
    free(textures->skins);
    lightmap_free(&textures->lightmap);
    *textures = (LevelTextures){0};
}
