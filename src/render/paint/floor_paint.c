#include "render/paint/floor_paint.h"

#include "render/ground.h"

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

/* Even a plain floor shows what the rules care about: the light and the ground. */
static Rgb mark_plain_floor(const Painter *painter, const Slice *floor, float distance, Rgb colour)
{
    enum { MOONLIT = 0x4C5A74, FEW_MOONLIT = 0x686868 };
    const View *view = painter->view;
    const World *world = &view->light.game->world;

    /* A whole cell takes one distance, but what lies beyond either end of the slice must not show.
     */
    const Vec ahead = view_floor_point(view, &view->columns[floor->ray], fixed_distance(distance));
    const bool is_on_it =
        distance < floor->distance && heights_floor(world->level, coord_of(ahead)) == floor->low;
    const Vec point = is_on_it ? ahead : floor->position;
    const Ground ground = floor->is_roof ? GROUND_PLAIN : ground_at(world, coord_of(point));
    const LightSample sample = view_floor_light(view, floor, point);

    if (!ground_looks[ground].glows && !light_sample_is_lit(sample))
        return dark_tones_colour(&painter->lighting, ground_looks[ground].dark_tone);
    if (ground != GROUND_PLAIN)
        return ground_looks[ground].flat;
    if (sample.is_cold)
        return painter->lighting.has_few_colours ? FEW_MOONLIT : MOONLIT;
    return painter->lighting.is_white
               ? colour
               : rgb_multiply(colour, lighting_tint(&painter->lighting, sample));
}

/* One colour for each height in a row of cells, so that a floor is spaces and does not change as
 * one turns. */
static void paint_plain_row(const Painter *painter, Picture *picture, int y)
{
    const View *view = painter->view;
    const int down = picture->size.per_cell.down;
    const float offset = (float)(y - y % down) + (float)down / 2 - view->horizon;
    const bool is_marked = offset >= 0 && (!painter->lighting.mood.has_ambient ||
                                           painter->textures->has_special_ground);
    const bool is_dark_ceiling = offset < 0 && painter->lighting.mood.has_dark_ceiling;
    Rgb *row = picture_row(picture, y);
    Fixed height = INT32_MIN;
    float distance = 0;
    Rgb colour = RGB_BLACK;

    for (int i = 0; i < view->projection.ray_count; i++) {
        const Slice *slice = view_slice_of_ray(view, i, y);

        if (slice->kind != SLICE_FLOOR && slice->kind != SLICE_CEILING)
            continue;
        if (slice->low != height) {
            height = slice->low;
            distance = view_floor_distance(view, height, fmaxf(fabsf(offset), 0.5F));
            colour = is_dark_ceiling ? dark_tones_colour(&painter->lighting, DARK_TONE_CEILING)
                                     : plain_floor_colour(painter, offset >= 0, distance);
        }
        row[i * view->projection.shape.strip_width] =
            is_marked ? mark_plain_floor(painter, slice, distance, colour) : colour;
    }
}

/*
 * The rows of floor and of ceiling that one pass paints; either may be NULL. On a flat level the
 * two that mirror each other lie at one distance, so they share their places and their light.
 */
typedef struct {
    Rgb *floor, *ceiling;
    int y;        /* of one of them */
    float offset; /* from the horizon, in pixels */
    int ceiling_shade;
} RowPair;

/*
 * Neighbouring pixels of a pair of rows, waiting to be lit. Between frames the textures drop out of
 * the processor's cache, and it can fetch a batch of texels in the time of one.
 */
typedef struct {
    const Texel *floor[TEXEL_BATCH], *ceiling[TEXEL_BATCH];
    Rgb light[TEXEL_BATCH];
    Rgb chill[TEXEL_BATCH]; /* of the floor, as from lighting_chill_of */
    int cover[TEXEL_BATCH]; /* as in LightSample */
    Rgb dark_floor[TEXEL_BATCH];
    int x[TEXEL_BATCH];
    int count;
    Rgb dark_ceiling;
} PixelBatch;

static void paint_batch(PixelBatch *batch, const RowPair *rows)
{
    const int count = batch->count;
    Texel floor[TEXEL_BATCH] = {0};
    Texel ceiling[TEXEL_BATCH] = {0};
    Rgb lit[TEXEL_BATCH];

    for (int i = 0; i < count && rows->ceiling != NULL; i++)
        ceiling[i] = *batch->ceiling[i];
    if (rows->floor != NULL) {
        for (int i = 0; i < count; i++)
            floor[i] = lighting_chill(*batch->floor[i], batch->chill[i]);
        texels_lit(lit, floor, batch->light, FLOOR_SHADE);
        for (int i = 0; i < count; i++)
            rows->floor[batch->x[i]] = batch->cover[i] < RGB_WHOLE
                                           ? rgb_mix(batch->dark_floor[i], lit[i], batch->cover[i])
                                           : lit[i];
    }
    if (rows->ceiling != NULL) {
        texels_lit(lit, ceiling, batch->light, (uint16_t)rows->ceiling_shade);
        for (int i = 0; i < count; i++)
            rows->ceiling[batch->x[i]] = batch->cover[i] < RGB_WHOLE
                                             ? rgb_mix(batch->dark_ceiling, lit[i], batch->cover[i])
                                             : lit[i];
    }
    batch->count = 0;
}

/* What the pixels of a row have in common while they show one height. */
typedef struct {
    Fixed height;
    bool is_roof;
    Fixed range; /* their distance */
    Mip mip;
    DistanceLight light;
    int rays_per_sample; /* where light is smooth and costly, neighbouring pixels share a sample */
} Plane;

static Plane plane_of(const Painter *painter, Fixed height, bool is_roof, float offset)
{
    /* Depth is foreshortened far more than width. Filtering for all of it would leave a blur. */
    static const float depth_tolerance = 1.2F;
    const Projection *projection = &painter->view->projection;
    const int strip_width = projection->shape.strip_width;
    const float distance =
        fmaxf(view_floor_distance(painter->view, height, offset), VIEW_MIN_DISTANCE / 4);
    const float tile_pixels =
        fminf(projection->focal_length / (float)strip_width, offset * depth_tolerance) / distance;
    const int bits = texture_mip_for_pixels(tile_pixels) - painter->cuts.floor_mip_bias;
    const float samples = painter->lighting.mood.samples_per_tile;

    return (Plane){.height = height,
                   .is_roof = is_roof,
                   .range = fixed_distance(distance),
                   .mip = {bits, bits},
                   .light = lighting_at_distance(&painter->lighting, distance),
                   .rays_per_sample =
                       samples > 0
                           ? 1 + (int)(projection->focal_length / distance / samples) / strip_width
                           : 1};
}

typedef struct {
    TileCoord coord;
    Sampler floor, ceiling;
    Rgb dark_floor;
    bool glows;
} TileSamplers;

static inline TileSamplers samplers_at(const Painter *painter, TileCoord coord, const Plane *plane)
{
    const LevelTextures *textures = painter->textures;
    const Tile *tile = level_tile(textures->level, coord);
    const World *world = &painter->view->light.game->world;
    const Ground ground = plane->is_roof ? GROUND_PLAIN : ground_at(world, coord);

    return (TileSamplers){
        .coord = coord,
        .floor = texture_sampler(
            level_textures_surface(textures,
                                   plane->is_roof ? tile->side : ground_art(world, coord, ground)),
            plane->mip),
        .ceiling = texture_sampler(level_textures_surface(textures, tile->ceiling), plane->mip),
        .dark_floor = dark_tones_colour(&painter->lighting, ground_looks[ground].dark_tone),
        .glows = ground_looks[ground].glows};
}

/* Lamplight fades on its way up to a high ceiling. */
static LightSample light_of(const View *view, const Slice *slice, Vec position)
{
    const World *world = &view->light.game->world;

    if (!level_has_heights(world->level))
        return game_light_sample(&view->light, position);
    if (slice->kind != SLICE_CEILING)
        return view_floor_light(view, slice, position);

    const LightSample below = game_light_sample(&view->light, position);
    const Fixed gap = world_ground(world, position) + light_sample_reach(below) - slice->low;
    return light_sample_mix(game_light_none(&view->light), below, light_share_below_reach(gap));
}

/* The way along a pair of rows, and what its pixels have in common so far. */
typedef struct {
    const Painter *painter;
    const RowPair *rows;
    Plane plane;
    TileSamplers samplers;
    LightSample sample; /* with the colour that it gives a surface */
    Rgb chill;
    int next_sample_ray;
    PixelBatch batch;
} RowWalk;

static void take_sample(RowWalk *walk, const Slice *slice, Vec position)
{
    const Lighting *lighting = &walk->painter->lighting;

    walk->sample = light_of(walk->painter->view, slice, position);
    walk->sample.colour = lighting_of_sample(lighting, walk->plane.light, walk->sample.colour);
    walk->chill = lighting_chill_of(lighting, walk->sample);
    walk->next_sample_ray = slice->ray + walk->plane.rays_per_sample;
}

static inline void add_pixel(RowWalk *walk, int x, Vec position)
{
    const TileSamplers *samplers = &walk->samplers;
    const Fixed u = fixed_fraction(position.x);
    const Fixed v = fixed_fraction(position.y);
    PixelBatch *batch = &walk->batch;
    const int i = batch->count;

    if (!coord_equal(coord_of(position), samplers->coord))
        walk->samplers = samplers_at(walk->painter, coord_of(position), &walk->plane);
    if (walk->sample.cover == 0 && !samplers->glows) {
        if (walk->rows->floor != NULL)
            walk->rows->floor[x] = samplers->dark_floor;
        if (walk->rows->ceiling != NULL)
            walk->rows->ceiling[x] = batch->dark_ceiling;
        return;
    }
    batch->floor[i] = texture_locate(samplers->floor, u, v);
    batch->ceiling[i] = texture_locate(samplers->ceiling, u, v);
    batch->chill[i] = walk->chill;
    batch->dark_floor[i] = samplers->dark_floor;
    batch->light[i] = walk->sample.colour;
    batch->cover[i] = samplers->glows ? RGB_WHOLE : walk->sample.cover;
    batch->x[i] = x;
    batch->count = i + 1;
    if (batch->count == TEXEL_BATCH)
        paint_batch(batch, walk->rows);
}

static void paint_textured_rows(const Painter *painter, const RowPair *rows)
{
    const View *view = painter->view;
    const bool is_flat = !level_has_heights(painter->textures->level);
    const int ray_count = view->projection.ray_count;
    const int strip_width = view->projection.shape.strip_width;

    /* On a flat level, a row's light is sampled from a pixel behind the foot of a wall. */
    const float max_foot = is_flat ? rows->offset + 1 : INFINITY;
    RowWalk walk = {.painter = painter,
                    .rows = rows,
                    .plane = plane_of(painter, 0, false, rows->offset),
                    .samplers.coord.x = INT32_MIN,
                    .batch.dark_ceiling = dark_tones_colour(&painter->lighting, DARK_TONE_CEILING)};

    for (int i = 0; i < ray_count; i++) {
        const Column *column = &view->columns[i];

        if (column->foot > max_foot)
            continue;

        const Slice *slice = view_slice_of_ray(view, i, rows->y);
        const bool is_shown = slice->kind == SLICE_FLOOR || slice->kind == SLICE_CEILING;
        if (!is_flat && !is_shown)
            continue;
        if (!is_flat && (slice->low != walk.plane.height || slice->is_roof != walk.plane.is_roof)) {
            walk.plane = plane_of(painter, slice->low, slice->is_roof, rows->offset);
            walk.samplers.coord.x = INT32_MIN;
            walk.next_sample_ray = i;
        }

        const Vec position = view_floor_point(view, column, walk.plane.range);
        if (i >= walk.next_sample_ray)
            take_sample(&walk, slice, position);
        if (is_shown)
            add_pixel(&walk, i * strip_width, position);
    }
    if (walk.batch.count > 0)
        paint_batch(&walk.batch, rows);
}

void floor_paint(const Painter *painter, Picture *picture)
{
    const Lighting *lighting = &painter->lighting;
    const int height = picture->size.height;
    const float horizon = painter->view->horizon;
    const bool shares_rows = !level_has_heights(painter->textures->level);

    for (int y = 0; y < height; y++) {
        const int mirror = (int)(2 * horizon) - 1 - y;
        const bool has_mirror = shares_rows && mirror >= 0 && mirror < height;
        RowPair rows = {.y = y,
                        .offset = fabsf((float)y + 0.5F - horizon),
                        .ceiling_shade = lighting->mood.has_dark_ceiling && shares_rows
                                             ? DARK_LEVEL_CEILING_SHADE
                                             : shade_of_ceiling(painter, lighting->ceiling_shade)};

        if (painter->cuts.is_flat) {
            paint_plain_row(painter, picture, y);
        } else if (y > mirror) {
            rows.floor = picture_row(picture, y);
            rows.ceiling = has_mirror ? picture_row(picture, mirror) : NULL;
            paint_textured_rows(painter, &rows);
        } else if (y < mirror && !has_mirror) {
            rows.ceiling = picture_row(picture, y);
            paint_textured_rows(painter, &rows);
        }
    }
}
