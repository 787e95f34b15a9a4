#include "render/art/level_textures.h"

#include "base/memory.h"
#include "level/actor_art.h"

#include <assert.h>
#include <stdlib.h>

enum { GREY_GROUP, HUE_GROUP_COUNT = 8 };

/* Which channels stand out: none for a grey, red for brick, red and green for gold, and so on. */
static int hue_group_of(Rgb colour)
{
    const int low = rgb_min_channel(colour);
    const int peak = rgb_max_channel(colour);
    const int high = peak - (peak - low) / 4;

    if (peak - low <= peak / 4)
        return GREY_GROUP;
    return (rgb_red(colour) >= high) + 2 * (rgb_green(colour) >= high) +
           4 * (rgb_blue(colour) >= high);
}

/*
 * The mean of the largest hue group, since the plain mean of a blue banner on red brick matches
 * neither. All come out equally bright, so that only distance makes a flat wall dark.
 */
static Rgb flat_colour(const Texture *texture)
{
    enum { BITS = 4, STEP = FIXED_ONE >> BITS, FLAT_PEAK = 232, COLOURED_WEIGHT = 3 };
    const Sampler sampler = texture_sampler(texture, (Mip){BITS, BITS});
    RgbSum groups[HUE_GROUP_COUNT] = {{0}};
    int largest = GREY_GROUP;

    for (Fixed u = 0; u < FIXED_ONE; u += STEP) {
        for (Fixed v = 0; v < FIXED_ONE; v += STEP) {
            const Texel texel = texture_sample(sampler, u, v);
            const int group = hue_group_of(texel);

            rgb_sum_add(&groups[group], texel, group == GREY_GROUP ? 1 : COLOURED_WEIGHT);
            if (groups[group].count > groups[largest].count)
                largest = group;
        }
    }

    const Rgb mean = rgb_sum_mean(groups[largest]);
    return rgb_scale(mean, RGB_WHOLE * FLAT_PEAK / int_max(rgb_max_channel(mean), FLAT_PEAK / 3));
}

const Texture *level_textures_sprite(const LevelTextures *textures, ArtId art, int view)
{
    assert(art < textures->art_count);
    assert(view >= 0 && view < IMAGE_VIEWS);

    ArtTextures *art_textures = &textures->by_art[art];

    if (art_textures->views[view].texels == NULL)
        texture_init(&art_textures->views[view], &textures->level->art[art].image, view);
    art_textures->idle_trims[view] = 0;
    return &art_textures->views[view];
}

const Sketch *level_textures_sketch(const LevelTextures *textures, ArtId art)
{
    ArtTextures *art_textures = &textures->by_art[art];

    if (art_textures->sketch == NULL) {
        art_textures->sketch = NEW(Sketch, 1);
        *art_textures->sketch = sketches_find(textures->level->art[art].name);
        if (art_textures->sketch->drawing_count == 0 && textures->level->art[art].sketch[0] != '\0')
            *art_textures->sketch = sketches_find(textures->level->art[art].sketch);
    }
    return art_textures->sketch;
}

static void add_surface(LevelTextures *textures, ArtId art)
{
    ArtTextures *art_textures = &textures->by_art[art];

    if (art_textures->is_surface)
        return;
    art_textures->flat = flat_colour(level_textures_sprite(textures, art, 0));
    art_textures->ornament = ornament_find(level_textures_surface(textures, art));
    art_textures->is_surface = true;
}

static void add_wall(LevelTextures *textures, ArtId art)
{
    add_surface(textures, art);
    for (Compass face = EAST; face < COMPASS_COUNT; face++)
        add_surface(textures, textures->level->art[art].faces[face]);
}

void level_textures_init(LevelTextures *textures, const Level *level)
{
    static const ExtraArt surfaces[] = {EXTRA_ART_SHUT_EXIT, EXTRA_ART_OIL, EXTRA_ART_FIRE,
                                        EXTRA_ART_PRESSED_PLATE};
    const int area = level->width * level->height;
    World initial_world;

    *textures =
        (LevelTextures){.level = level,
                        .by_art = NEW(ArtTextures, level->art_count),
                        .art_count = level->art_count,
                        .stock_sketches = {[STOCK_SKETCH_STATUE] = sketches_find("statue"),
                                           [STOCK_SKETCH_PROP] = sketches_find("unknown-prop"),
                                           [STOCK_SKETCH_ITEM] = sketches_find("unknown-item")}};
    add_wall(textures, level->door_frame);
    for (int i = 0; i < COUNT_OF(surfaces); i++) {
        if (actor_art_has_extra(level, surfaces[i]))
            add_wall(textures, level->actor_art.extras[surfaces[i]]);
    }
    for (int i = 0; i <= area; i++) {
        const Tile *tile = i < area ? &level->tiles[i] : &level->outside;

        if (tile->kind != TILE_FLOOR)
            add_wall(textures, tile->wall);
        textures->has_special_ground |= tile->hazard != HAZARD_NONE || tile->has_oil ||
                                        tile->mechanism != 0 || tile->footing == FOOTING_LOUD;
        if (level_has_heights(level))
            add_wall(textures, tile->side);
        add_surface(textures, tile->floor);
        add_surface(textures, tile->ceiling);
    }
    world_init(&initial_world, level);
    lightmap_init(&textures->lightmap, &initial_world);
    world_free(&initial_world);
}

void level_textures_trim(const LevelTextures *textures)
{
    enum { MAX_UNUSED = 32, MAX_IDLE_TRIMS = 1 << 20 };
    Texture *oldest = NULL;
    int most_trims = 0;
    int unused_count = 0;

    for (int art = 0; art < textures->art_count; art++) {
        ArtTextures *art_textures = &textures->by_art[art];

        for (int view = 0; view < IMAGE_VIEWS && !art_textures->is_surface; view++) {
            int *trims = &art_textures->idle_trims[view];

            if (art_textures->views[view].texels == NULL)
                continue;
            unused_count += *trims > 0;
            if (*trims > most_trims) {
                most_trims = *trims;
                oldest = &art_textures->views[view];
            }
            *trims = int_min(*trims + 1, MAX_IDLE_TRIMS);
        }
    }
    if (unused_count > MAX_UNUSED)
        texture_free(oldest);
}

void level_textures_free(LevelTextures *textures)
{
    for (int art = 0; art < textures->art_count; art++) {
        for (int view = 0; view < IMAGE_VIEWS; view++)
            texture_free(&textures->by_art[art].views[view]);
        free(textures->by_art[art].sketch);
    }
    free(textures->by_art);
    lightmap_free(&textures->lightmap);
    *textures = (LevelTextures){0};
}
