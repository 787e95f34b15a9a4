#include "render/paint/floor_paint.h"

#include "render/light/dark_tones.h"

#include <math.h>

/* Amounts for rgb_scale. Floors and ceilings are dimmer than the walls, which carry the shape. */
enum {
    FLOOR_SHADE = 216,
    DARK_LEVEL_CEILING_SHADE = 96, /* near the black of a plain one, so that no change shows */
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

static Fixed fixed_distance(float distance)
{
    return (Fixed)(fminf(distance, 2 * LEVEL_MAX_SIDE) * FIXED_ONE);
}

/* Even a plain floor shows what the rules care about: light, water and lava. */
static void mark_plain_floor(const Painter *painter, Rgb *row, float distance)
{
    static const Rgb hazard_colours[HAZARD_COUNT] = {
        [HAZARD_WATER] = 0x306880, [HAZARD_LAVA] = 0xFF6010};
    const View *view = painter->view;
    const Rgb lit = painter->lighting.is_white ? row[0] : lighting_warm(&painter->lighting, row[0]);
    LightPatch patch = {0};

    for (int i = 0; i < view->projection.ray_count; i++) {
        const Column *column = &view->columns[i];

        /* What a wall hides must not show at its foot. */
        const Vec point = distance < column->distance
                              ? view_floor_point(view, column, fixed_distance(distance))
                              : column->position;
        const Hazard hazard = (Hazard)level_tile(painter->textures->level, coord_of(point))->hazard;
        Rgb colour = hazard != HAZARD_NONE ? hazard_colours[hazard] : lit;

        if (hazard != HAZARD_LAVA &&
            !light_sample_is_lit(game_light_sample(&view->light, &patch, point)))
            colour = dark_tones_colour(&painter->lighting, dark_tones_of_floor(hazard));
        row[i * view->projection.shape.strip_width] = colour;
    }
}

/* One colour for each row of cells, so that a floor is spaces and does not change as one turns. */
static void paint_plain_floors(const Painter *painter, Picture *picture)
{
    const PictureSize size = picture->size;
    const int down = size.per_cell.down;

    for (int y = 0; y < size.height; y++) {
        const float offset = (float)(y - y % down) + (float)(down - size.height) / 2;
        const float distance = view_floor_distance(painter->view, fmaxf(fabsf(offset), 0.5F));
        const bool is_dark_ceiling = offset < 0 && painter->lighting.mood.has_dark_ceiling;
        const Rgb colour = is_dark_ceiling
                               ? dark_tones_colour(&painter->lighting, DARK_TONE_CEILING)
                               : plain_floor_colour(painter, offset >= 0, distance);
        Rgb *row = picture_row(picture, y);

        for (int x = 0; x < size.width; x++)
            row[x] = colour;
        if (offset >= 0 && (!painter->lighting.mood.has_ambient || painter->textures->has_hazards))
            mark_plain_floor(painter, row, distance);
    }
}

/* Neighbouring pixels of a row of floor and of its ceiling, waiting to be lit. */
typedef struct {
    Texel floor[TEXEL_BATCH], ceiling[TEXEL_BATCH];
    Rgb light[TEXEL_BATCH];
    int cover[TEXEL_BATCH]; /* as in LightSample */
    Rgb dark_floor[TEXEL_BATCH];
    int x[TEXEL_BATCH];
    int count;
    Rgb dark_ceiling;
} PixelBatch;

static void paint_batch(PixelBatch *batch, Picture *picture, int y, int ceiling_shade)
{
    Rgb *floor_row = picture_row(picture, y);
    Rgb *ceiling_row = picture_row(picture, picture->size.height - 1 - y);
    const int count = batch->count;
    Rgb floor[TEXEL_BATCH];
    Rgb ceiling[TEXEL_BATCH];

    texels_lit(floor, batch->floor, batch->light, FLOOR_SHADE);
    texels_lit(ceiling, batch->ceiling, batch->light, (uint16_t)ceiling_shade);
    for (int i = 0; i < count; i++) {
        if (batch->cover[i] < RGB_WHOLE) {
            floor[i] = rgb_mix(batch->dark_floor[i], floor[i], batch->cover[i]);
            ceiling[i] = rgb_mix(batch->dark_ceiling, ceiling[i], batch->cover[i]);
        }
        floor_row[batch->x[i]] = floor[i];
        ceiling_row[batch->x[i]] = ceiling[i];
    }
    batch->count = 0;
}

typedef struct {
    TileCoord coord;
    Sampler floor, ceiling;
    Rgb dark_floor;
    bool is_lava; /* which is never drawn dark */
} TileSamplers;

static inline TileSamplers samplers_at(const Painter *painter, TileCoord coord, Mip mip)
{
    const LevelTextures *textures = painter->textures;
    const Tile *tile = level_tile(textures->level, coord);

    return (TileSamplers){
        .coord = coord,
        .floor = texture_sampler(level_textures_surface(textures, tile->floor), mip),
        .ceiling = texture_sampler(level_textures_surface(textures, tile->ceiling), mip),
        .dark_floor =
            dark_tones_colour(&painter->lighting, dark_tones_of_floor((Hazard)tile->hazard)),
        .is_lava = tile->hazard == HAZARD_LAVA};
}

static Mip mip_of_row(const Painter *painter, float offset, float distance)
{
    /* Depth is foreshortened far more than width. Filtering for all of it would leave a blur. */
    static const float depth_tolerance = 1.2F;
    const Projection *projection = &painter->view->projection;
    const float tile_pixels = fminf(projection->focal_length / (float)projection->shape.strip_width,
                                    offset * depth_tolerance) /
                              distance;
    const int bits = texture_mip_for_pixels(tile_pixels) - painter->cuts.floor_mip_bias;

    return (Mip){bits, bits};
}

/* A row of floor lies at one distance, and so does the row of ceiling that mirrors it. */
static void paint_textured_rows(const Painter *painter, Picture *picture, int y)
{
    const Lighting lighting = painter->lighting;
    const View *view = painter->view;
    const int strip_width = view->projection.shape.strip_width;
    const float offset = (float)y + 0.5F - (float)picture->size.height / 2;
    const float distance = view_floor_distance(view, offset);
    const Fixed range = fixed_distance(distance);
    const Mip mip = mip_of_row(painter, offset, distance);

    /* Where light is smooth and costly, neighbouring pixels share a sample. */
    const float samples = lighting.mood.samples_per_tile;
    const int rays_per_sample =
        samples > 0 ? 1 + (int)(view->projection.focal_length / distance / samples) / strip_width
                    : 1;
    int next_sample_ray = 0;
    LightSample sample = {0};
    const DistanceLight distance_light = lighting_at_distance(&painter->lighting, distance);
    PixelBatch batch = {.dark_ceiling = dark_tones_colour(&painter->lighting, DARK_TONE_CEILING)};
    LightPatch patch = {0};
    const int ceiling_shade = lighting.mood.has_dark_ceiling
                                  ? DARK_LEVEL_CEILING_SHADE
                                  : shade_of_ceiling(painter, painter->lighting.ceiling_shade);
    TileSamplers samplers = samplers_at(painter, coord_of(view->camera.position), mip);

    for (int i = 0; i < view->projection.ray_count; i++) {
        const Column *column = &view->columns[i];

        if (offset + 1 < column->height / 2)
            continue;

        const Vec position = view_floor_point(view, column, range);
        const Fixed u = fixed_fraction(position.x);
        const Fixed v = fixed_fraction(position.y);

        if (!coord_equal(coord_of(position), samplers.coord))
            samplers = samplers_at(painter, coord_of(position), mip);
        batch.floor[batch.count] = texture_sample(samplers.floor, u, v);
        batch.ceiling[batch.count] = texture_sample(samplers.ceiling, u, v);
        batch.dark_floor[batch.count] = samplers.dark_floor;
        if (i >= next_sample_ray) {
            sample = game_light_sample(&view->light, &patch, position);
            sample.colour = lighting_of_sample(&lighting, distance_light, sample.colour);
            next_sample_ray = i + rays_per_sample;
        }
        batch.light[batch.count] = sample.colour;
        batch.cover[batch.count] = samplers.is_lava ? RGB_WHOLE : sample.cover;
        batch.x[batch.count++] = i * strip_width;
        if (batch.count == TEXEL_BATCH)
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
