#include "render/floor_paint.h"

#include <math.h>

/* Amounts for rgb_scale. Floors and ceilings are dimmer than the walls, which carry the shape. */
enum {
    FLOOR_SHADE = 216,
    PLAIN_FLOOR_SHADE = 256,
    PLAIN_CEILING_SHADE = 140,
};

/* A ceiling whose art is already shaded is dimmed no more than a floor. */
static int shade_of_ceiling(const Painter *painter, int unshaded_art_shade)
{
    const Level *level = painter->textures->level;

    return level->art[level->outside.ceiling].is_shaded ? FLOOR_SHADE : unshaded_art_shade;
}

static Rgb plain_floor_colour(const Painter *painter, bool is_floor, float distance)
{
    /* The floor in view is all fairly near, so its distance is stretched to get a gradient. */
    static const float stretch = 2.0F;
    const Tile *tile = &painter->textures->level->outside;
    Rgb colour =
        level_textures_surface(painter->textures, is_floor ? tile->floor : tile->ceiling)->mean;

    /* A stock palette has fine steps of grey and of nothing else. */
    if (painter->lighting.is_white)
        colour = rgb_grey(rgb_luma(colour));
    colour = rgb_scale(colour, is_floor ? PLAIN_FLOOR_SHADE
                                        : shade_of_ceiling(painter, PLAIN_CEILING_SHADE));
    return painter_dim_for_distance(painter, colour, distance * stretch);
}

/* One colour for each row of cells, so that a floor is spaces and does not change as one turns. */
static void paint_plain_floors(const Painter *painter, Picture *picture)
{
    const PictureSize size = picture->size;
    const int down = size.per_cell.down;

    for (int y = 0; y < size.height; y++) {
        const float offset = (float)(y - y % down) + (float)(down - size.height) / 2;
        const float distance = view_floor_distance(painter->view, fmaxf(fabsf(offset), 0.5F));
        const Rgb colour = plain_floor_colour(painter, offset >= 0, distance);
        Rgb *row = picture_row(picture, y);

        for (int x = 0; x < size.width; x++)
            row[x] = colour;
    }
}

enum { BATCH = 16 };

/* Neighbouring pixels of a row of floor and of its ceiling, waiting to be lit. */
typedef struct {
    Texel floor[BATCH], ceiling[BATCH];
    Rgb light[BATCH];
    int x[BATCH];
    int count;
} PixelBatch;

/*
 * Does texel_lit under each light dimmed to `shade`. Treating every channel of the batch alike, as
 * bytes, lets compilers use vector instructions.
 */
static void light_texels(const PixelBatch *batch, const Texel texels[BATCH], uint16_t shade,
                         Rgb *row)
{
    enum { IN_EACH_CHANNEL = 0x010101 };
    Rgb min_lights[BATCH];
    Rgb colours[BATCH];

    for (int i = 0; i < BATCH; i++)
        min_lights[i] = (texels[i] >> GLOW_SHIFT) / 2 * IN_EACH_CHANNEL;
    for (size_t i = 0; i < sizeof colours; i++) {
        const uint8_t dimmed =
            (uint8_t)((uint16_t)(((const uint8_t *)batch->light)[i] * shade) / RGB_WHOLE);
        const uint8_t min = ((const uint8_t *)min_lights)[i];
        const uint8_t light = dimmed > min ? dimmed : min;
        const int16_t lit =
            (int16_t)((uint16_t)(((const uint8_t *)texels)[i] * light) / LIGHT_NEUTRAL);

        ((uint8_t *)colours)[i] = (uint8_t)(lit < CHANNEL_MAX ? lit : CHANNEL_MAX);
    }
    for (int i = 0; i < batch->count; i++)
        row[batch->x[i]] = colours[i];
}

static void paint_batch(PixelBatch *batch, Picture *picture, int y, int ceiling_shade)
{
    light_texels(batch, batch->floor, FLOOR_SHADE, picture_row(picture, y));
    light_texels(batch, batch->ceiling, (uint16_t)ceiling_shade,
                 picture_row(picture, picture->size.height - 1 - y));
    batch->count = 0;
}

/* A row of floor lies at one distance, and so does the row of ceiling that mirrors it. */
static void paint_textured_rows(const Painter *painter, Picture *picture, int y)
{
    /* Depth is foreshortened far more than width. Filtering for all of it would leave a blur. */
    static const float depth_tolerance = 1.2F;
    const View *view = painter->view;
    const LevelTextures *textures = painter->textures;
    const int strip_width = view->projection.shape.strip_width;
    const float offset = (float)y + 0.5F - (float)picture->size.height / 2;
    const float distance = view_floor_distance(view, offset);
    const Fixed range = (Fixed)(fminf(distance, 2 * LEVEL_MAX_SIDE) * FIXED_ONE);
    const float tile_pixels =
        fminf(view->projection.focal_length / (float)strip_width, offset * depth_tolerance) /
        distance;
    const int bits = texture_mip_for_pixels(tile_pixels) - painter->cuts.floor_mip_bias;
    const Mip mip = {bits, bits};
    const DistanceLight distance_light = lighting_at_distance(&painter->lighting, distance);
    PixelBatch batch = {0};
    const int ceiling_shade = shade_of_ceiling(painter, painter->lighting.ceiling_shade);
    const Tile *last_tile = &textures->level->outside;
    Sampler floor = texture_sampler(level_textures_surface(textures, last_tile->floor), mip);
    Sampler ceiling = texture_sampler(level_textures_surface(textures, last_tile->ceiling), mip);

    for (int i = 0; i < view->projection.ray_count; i++) {
        const Column *column = &view->columns[i];

        if (offset + 1 < column->height / 2)
            continue;

        const Vec position = {view->camera.position.x + fixed_mul(column->reach.x, range),
                              view->camera.position.y + fixed_mul(column->reach.y, range)};
        const Tile *tile = level_tile(textures->level, coord_of(position));
        const Fixed u = fixed_fraction(position.x);
        const Fixed v = fixed_fraction(position.y);

        if (tile != last_tile) {
            floor = texture_sampler(level_textures_surface(textures, tile->floor), mip);
            ceiling = texture_sampler(level_textures_surface(textures, tile->ceiling), mip);
            last_tile = tile;
        }
        batch.floor[batch.count] = texture_sample(floor, u, v);
        batch.ceiling[batch.count] = texture_sample(ceiling, u, v);
        batch.light[batch.count] = lighting_at(&painter->lighting, distance_light, position);
        batch.x[batch.count++] = i * strip_width;
        if (batch.count == BATCH)
            paint_batch(&batch, picture, y, ceiling_shade);
    }
    paint_batch(&batch, picture, y, ceiling_shade);
}

void floor_paint(const Painter *painter, Picture *picture)
{
    if (painter->cuts.plain_floors) {
        paint_plain_floors(painter, picture);
        return;
    }
    for (int y = (picture->size.height + 1) / 2; y < picture->size.height; y++)
        paint_textured_rows(painter, picture, y);
}
