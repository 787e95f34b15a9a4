#include "render/view_paint.h"

#include "render/billboard.h"

#include <math.h>

/* Amounts for rgb_scale. Floors and ceilings stay behind the walls, which carry the shape. */
enum {
    WALL_SHADE = 292,
    FLOOR_SHADE = 216,
    CEILING_SHADE = 140,
    STOCK_CEILING_SHADE = 184,
    PLAIN_FLOOR_SHADE = 256,
    PLAIN_CEILING_SHADE = 140
};

/* A stock palette has a run from dark to bright only for full colours at every 30 degrees of hue.
 */
static Rgb nearest_pure_hue(Rgb colour)
{
    const int peak = rgb_peak(colour);
    const int low = rgb_low(colour);
    int channels[] = {rgb_red(colour), rgb_green(colour), rgb_blue(colour)};

    if (peak - low <= peak / 4)
        return rgb_grey(rgb_luma(colour));
    for (int i = 0; i < COUNT_OF(channels); i++) {
        const int levels[] = {0, peak * 3 / 5, peak};

        channels[i] = levels[(4 * (channels[i] - low) / (peak - low) + 1) / 2];
    }
    return rgb_pack(channels[0], channels[1], channels[2]);
}

/* Where two walls differ, their edge costs bytes in every row. So there are only four kinds. */
static Rgb nearest_of_four(Rgb colour)
{
    enum { GREY = 0xD0D0D0, RED = 0xE06438, GREEN = 0x58C848, BLUE = 0x5890E8 };
    const int peak = rgb_peak(colour);

    if (peak - rgb_low(colour) <= peak / 4)
        return GREY;
    if (rgb_red(colour) == peak)
        return RED;
    return rgb_green(colour) == peak ? GREEN : BLUE;
}

Rgb paint_hue(const Painter *painter, ArtId art)
{
    const Rgb flat = painter->textures->skins[art].flat;
    const Rgb colour = painter->cuts.silhouettes ? nearest_of_four(flat) : flat;

    return painter->lighting.colourless ? nearest_pure_hue(colour) : colour;
}

Rgb paint_plain(const Painter *painter, Rgb colour, float distance)
{
    const int shades = painter->cuts.shades;
    int nearness = lighting_nearness(distance);

    if (shades > 0) {
        const int step = int_min(nearness * shades / RGB_WHOLE, shades - 1);

        nearness = (2 * step + 1) * RGB_WHOLE / (2 * shades);
    }
    return rgb_scale(colour, lighting_plain(&painter->lighting, nearness));
}

static int shade_of_ceiling(const Painter *painter, int default_value)
{
    const Level *level = painter->textures->level;

    return level->art[level->outside.ceiling].is_shaded ? FLOOR_SHADE : default_value;
}

static Rgb paint_plain_floor(const Painter *painter, bool below, float distance)
{
    /* The floor in view is all fairly near, so its distance is stretched to get a gradient. */
    static const float stretch = 2.0F;
    const Tile *tile = &painter->textures->level->outside;
    Rgb colour =
        level_textures_surface(painter->textures, below ? tile->floor : tile->ceiling)->mean;

    /* A stock palette has fine steps of grey and of nothing else. */
    if (painter->lighting.colourless)
        colour = rgb_grey(rgb_luma(colour));
    colour = rgb_scale(colour,
                       below ? PLAIN_FLOOR_SHADE : shade_of_ceiling(painter, PLAIN_CEILING_SHADE));
    return paint_plain(painter, colour, distance * stretch);
}

static Rgb paint_flat_wall(const Painter *painter, const Column *column)
{
    /* Below this, the stock palette has nothing between red, yellow, green and so on. */
    enum { DIMMEST_MIXED_HUE = 124 };
    const Rgb hue = paint_hue(painter, column->hit.art);
    const Rgb colour =
        paint_plain(painter, rgb_scale(hue, lighting_of_face(column->hit.face)), column->distance);
    const int middle = rgb_red(hue) + rgb_green(hue) + rgb_blue(hue) - rgb_peak(hue) - rgb_low(hue);
    const bool mixed = middle > rgb_low(hue) && middle < rgb_peak(hue);

    if (painter->lighting.colourless && mixed && rgb_peak(colour) < DIMMEST_MIXED_HUE)
        return rgb_scale(hue, RGB_WHOLE * DIMMEST_MIXED_HUE / rgb_peak(hue));
    return colour;
}

/* One colour for each row of cells, so that a floor is spaces and does not change as one turns. */
static void paint_plain_floors(const Painter *painter, Picture *picture)
{
    const PictureSize frame = picture->frame;
    const int down = frame.division.down;

    for (int y = 0; y < frame.height; y++) {
        const float offset = (float)(y - y % down) + (float)(down - frame.height) / 2;
        const float distance = view_floor_distance(painter->view, fmaxf(fabsf(offset), 0.5F));
        const Rgb colour = paint_plain_floor(painter, offset >= 0, distance);
        Rgb *row = picture_row(picture, y);

        for (int x = 0; x < frame.width; x++)
            row[x] = colour;
    }
}

/* A row of floor lies at one distance, and so does the row of ceiling that mirrors it. */
static void paint_floor_rows(const Painter *painter, Picture *picture, int y)
{
    /* Depth is foreshortened far more than width. Filtering for all of it would leave a blur. */
    static const float depth_tolerance = 1.2F;
    const View *view = painter->view;
    const LevelTextures *textures = painter->textures;
    const int strip = view->projection.shape.strip;
    const float offset = (float)y + 0.5F - (float)picture->frame.height / 2;
    const float distance = view_floor_distance(view, offset);
    const Fixed range = (Fixed)(fminf(distance, 2 * LEVEL_MAX_SIDE) * FIXED_ONE);
    const float tile_pixels =
        fminf(view->projection.focal / (float)strip, offset * depth_tolerance) / distance;
    const int bits = mip_for_pixels(tile_pixels) - painter->cuts.floor_coarser;
    const Mip mip = {bits, bits};
    const Depth depth = lighting_depth(&painter->lighting, distance);
    Rgb *floor_row = picture_row(picture, y);
    Rgb *ceiling_row = picture_row(picture, picture->frame.height - 1 - y);
    const int ceiling_shade = shade_of_ceiling(
        painter, painter->lighting.colourless ? STOCK_CEILING_SHADE : CEILING_SHADE);
    const Tile *last_tile = &textures->level->outside;
    Sampler floor = texture_sampler(level_textures_surface(textures, last_tile->floor), mip);
    Sampler ceiling = texture_sampler(level_textures_surface(textures, last_tile->ceiling), mip);

    for (int i = 0; i < view->projection.count; i++) {
        const Column *column = &view->columns[i];

        if (offset + 1 < column->height / 2)
            continue;

        const Vec point = {view->camera.position.x + fixed_mul(column->reach.x, range),
                           view->camera.position.y + fixed_mul(column->reach.y, range)};
        const Tile *tile = level_tile(textures->level, coord_of(point));
        const Rgb light = lighting_at(&painter->lighting, depth, point);
        const Fixed u = fixed_fraction(point.x);
        const Fixed v = fixed_fraction(point.y);

        if (tile != last_tile) {
            floor = texture_sampler(level_textures_surface(textures, tile->floor), mip);
            ceiling = texture_sampler(level_textures_surface(textures, tile->ceiling), mip);
            last_tile = tile;
        }
        floor_row[i * strip] =
            texel_lit(sampler_at(floor, u, v), rgb_mix(RGB_BLACK, light, FLOOR_SHADE));
        ceiling_row[i * strip] =
            texel_lit(sampler_at(ceiling, u, v), rgb_mix(RGB_BLACK, light, ceiling_shade));
    }
}

static Span wall_rows(const Painter *painter, const Column *column)
{
    const PictureSize frame = painter->view->frame;
    const int unit = painter->cuts.silhouettes ? frame.division.down : 1;
    const float top = ((float)frame.height - column->height) / 2;
    const int units = frame.height / unit;

    /* However far it is, a wall covers the horizon. */
    const int first =
        unit * int_min(span_between(top / (float)unit, 0, units).first, (units - 1) / 2);
    return (Span){first, frame.height - first};
}

static void paint_slice(Picture *picture, int x, Span rows, const Column *column, Sampler sampler,
                        Rgb light)
{
    const int width = picture->frame.width;
    const float step = FIXED_ONE / column->height;
    const float above_horizon = (float)picture->frame.height / 2 - (float)rows.first - 0.5F;
    float v = FIXED_HALF + 1 - above_horizon * step; /* the horizon stays off a texel's edge */
    Texel last = 0;
    Rgb colour = RGB_BLACK;

    for (int y = rows.first; y < rows.end; y++) {
        const Texel texel =
            sampler_at(sampler, column->hit.along, int_clamp((int)v, 0, FIXED_ONE - 1));

        if (texel != last)
            colour = texel_lit(texel, light);
        last = texel;
        picture->pixels[y * width + x] = colour;
        v += step;
    }
}

Rgb paint_light(const Painter *painter, float distance, Vec point)
{
    if (painter->cuts.flat_walls)
        return paint_plain(painter, rgb_grey(LIGHT_NEUTRAL), distance);
    return lighting_at(&painter->lighting, lighting_depth(&painter->lighting, distance), point);
}

static void paint_wall(const Painter *painter, Picture *picture, int x, const Column *column)
{
    enum { MIN_DOOR_BITS = 2 };
    static const float across_detail = 0.9F; /* each change along a row costs bytes, and shimmers */
    const DetailCuts *cuts = &painter->cuts;
    const Span rows = wall_rows(painter, column);
    const bool is_door = column->hit.surface == SURFACE_DOOR;

    if (cuts->flat_walls && !is_door) {
        const Rgb colour = paint_flat_wall(painter, column);

        for (int y = rows.first; y < rows.end; y++)
            picture_row(picture, y)[x] = colour;
        return;
    }

    const Texture *texture = level_textures_surface(painter->textures, column->hit.art);
    const float rays_across = (is_door ? PAINT_OUTLINE_DETAIL : across_detail) * column->width /
                              (float)painter->view->projection.shape.strip;
    const float pixels_down = (is_door ? PAINT_OUTLINE_DETAIL : 1) * column->height;
    const int min = is_door ? MIN_DOOR_BITS : 0;
    const Mip mip = {int_max(mip_for_pixels(rays_across) - cuts->coarser.across, min),
                     int_max(mip_for_pixels(pixels_down) - cuts->coarser.down, min)};
    const bool is_shaded = is_door || painter->textures->level->art[column->hit.art].is_shaded;
    const int shade = is_shaded ? RGB_WHOLE : lighting_of_face(column->hit.face);
    const Rgb light = rgb_scale(paint_light(painter, column->distance, column->point),
                                cuts->flat_walls ? shade : shade * WALL_SHADE / RGB_WHOLE);
    paint_slice(picture, x, rows, column, texture_sampler(texture, mip), lighting_soften(light));
}

/* Each ray has painted the first pixel of its strip. */
static void widen_strips(Picture *picture, int strip)
{
    for (int y = 0; y < picture->frame.height && strip > 1; y++) {
        Rgb *row = picture_row(picture, y);

        for (int first = 0; first < picture->frame.width; first += strip) {
            for (int x = first + 1; x < int_min(first + strip, picture->frame.width); x++)
                row[x] = row[first];
        }
    }
}

void paint_view(const Painter *painter, Picture *picture)
{
    const View *view = painter->view;
    const int strip = view->projection.shape.strip;

    if (painter->cuts.plain_floors) {
        paint_plain_floors(painter, picture);
    } else {
        for (int y = (picture->frame.height + 1) / 2; y < picture->frame.height; y++)
            paint_floor_rows(painter, picture, y);
    }
    for (int i = 0; i < view->projection.count; i++)
        paint_wall(painter, picture, i * strip, &view->columns[i]);
    widen_strips(picture, strip);
    for (int i = 0; i < view->billboard_count; i++)
        billboard_paint(painter, picture, &view->billboards[i]);
}
