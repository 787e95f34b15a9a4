#include "render/paint/wall_paint.h"

#include "render/light/dark_tones.h"
#include "render/paint/flat_wall_paint.h"

#include <stdlib.h>

/* An amount for rgb_scale, which brightens textured walls. */
enum { WALL_SHADE = 292 };

static Span wall_rows(const Painter *painter, const Column *column)
{
    const PictureSize size = painter->view->size;
    const int unit = painter->cuts.silhouettes ? size.per_cell.down : 1;
    const float top = ((float)size.height - column->height) / 2;
    const int units = size.height / unit;

    /* However far it is, a wall covers the horizon. */
    const int first =
        unit * int_min(span_between(top / (float)unit, 0, units).first, (units - 1) / 2);
    return (Span){first, size.height - first};
}

/* How the texels of one column are lit. */
typedef struct {
    Rgb light;
    int cover;       /* as in LightSample */
    Rgb dark;        /* what shows where the cover is not whole */
    bool shows_glow; /* in the dark */
} ColumnShading;

/* Lights the column of texels at `u`, from the top down. It has about as many as it has pixels. */
static void light_texture_column(Rgb colours[1 << MAX_TEXTURE_BITS], Sampler sampler, Fixed u,
                                 ColumnShading shading)
{
    const Texel *texels = &sampler.texels[(u >> sampler.shift_across) * sampler.stride];
    const int count = FIXED_ONE >> sampler.shift_down;
    Rgb lights[TEXEL_BATCH];
    int done = 0;

    for (int i = 0; i < TEXEL_BATCH; i++)
        lights[i] = shading.light;
    for (; done + TEXEL_BATCH <= count; done += TEXEL_BATCH)
        texels_lit(&colours[done], &texels[done], lights, RGB_WHOLE);
    for (; done < count; done++)
        colours[done] = texel_lit(texels[done], shading.light);
    for (int i = 0; i < count && shading.cover < RGB_WHOLE; i++) {
        if (!shading.shows_glow || !texel_glows(texels[i]))
            colours[i] = rgb_mix(shading.dark, colours[i], shading.cover);
    }
}

static void paint_texture_column(Picture *picture, int x, Span rows, const Column *column,
                                 Sampler sampler, ColumnShading shading)
{
    const int width = picture->size.width;
    const float step = FIXED_ONE / column->height;
    const float above_horizon = (float)picture->size.height / 2 - (float)rows.first - 0.5F;
    float v = FIXED_HALF + 1 - above_horizon * step; /* + 1 keeps the horizon off a texel's edge */
    Rgb colours[1 << MAX_TEXTURE_BITS];

    light_texture_column(colours, sampler, column->hit.along, shading);
    for (int y = rows.first; y < rows.end; y++) {
        picture->pixels[y * width + x] =
            colours[int_clamp((int)v, 0, FIXED_ONE - 1) >> sampler.shift_down];
        v += step;
    }
}

/* A door or an exit shows its sign in the dark, and keeps its texture on a slow link. */
static bool has_sign(const Painter *painter, const Column *column)
{
    return column->hit.surface == SURFACE_DOOR ||
           (painter->lighting.mood.marks_exits &&
            level_tile(painter->textures->level, column->hit.coord)->exit != EXIT_NONE);
}

static ColumnShading shading_of(const Painter *painter, const Column *column)
{
    const bool is_flat = painter->cuts.flat_walls;
    const bool is_door = has_sign(painter, column);
    const bool is_shaded = is_door || painter->textures->level->art[column->hit.art].is_shaded;
    const int shade = is_shaded ? RGB_WHOLE : lighting_face_shade(column->hit.face);
    const Rgb light = painter_light_of(painter, column->distance, column->light);
    const int whole_cover = light_sample_is_lit(column->light) ? RGB_WHOLE : 0;

    return (ColumnShading){
        .light =
            lighting_compress(rgb_scale(light, is_flat ? shade : shade * WALL_SHADE / RGB_WHOLE)),
        .cover = is_flat ? whole_cover : column->light.cover,
        .dark = dark_tones_colour(&painter->lighting,
                                  is_door ? DARK_TONE_DOOR : dark_tones_of_wall(column)),
        .shows_glow = is_door};
}

/* A wall whose texture is collapsed in width keeps its courses, which cost little along a row. */
static Mip mip_of(const Painter *painter, const Column *column, int x)
{
    enum { MIN_DOOR_BITS = 2, MIN_ORNAMENT_BITS = 2 };
    static const float across_detail = 0.9F; /* each change along a row costs bytes, and shimmers */
    const DetailCuts *cuts = &painter->cuts;
    const int width = painter->view->size.width;
    const bool is_door = has_sign(painter, column);
    const int side_bias = is_door ? 0 : (cuts->side_mip_bias + 1) * abs(2 * x - width + 1) / width;
    const float rays_across = (is_door ? PAINTER_EXTRA_DETAIL : across_detail) * column->width /
                              (float)painter->view->projection.shape.strip_width;
    const float pixels_down = (is_door ? PAINTER_EXTRA_DETAIL : 1) * column->height;
    const int min_bits = is_door ? MIN_DOOR_BITS : 0;
    const int whole_bits = texture_mip_for_pixels(rays_across);

    /* An ornament may mark a secret, so it keeps enough columns to be seen. */
    const bool has_ornament = painter->textures->by_art[column->hit.art].ornament != 0;
    const int min_bits_across = has_ornament ? int_min(whole_bits, MIN_ORNAMENT_BITS) : 0;

    return (Mip){int_max(whole_bits - cuts->wall_mip_bias.across - side_bias,
                         int_max(min_bits, min_bits_across)),
                 int_max(texture_mip_for_pixels(pixels_down) - cuts->wall_mip_bias.down, min_bits)};
}

static void paint_column(const Painter *painter, Picture *picture, int ray)
{
    const Column *column = &painter->view->columns[ray];
    const int x = ray * painter->view->projection.shape.strip_width;
    const Span rows = wall_rows(painter, column);
    const bool is_door = has_sign(painter, column);
    const ColumnShading shading = shading_of(painter, column);

    if (shading.cover == 0 && !is_door) {
        picture_fill_column(picture, x, rows, shading.dark);
        return;
    }
    if (painter->cuts.flat_walls && !is_door) {
        flat_wall_paint(painter, picture, ray, rows);
        return;
    }

    const Texture *texture = level_textures_surface(painter->textures, column->hit.art);
    paint_texture_column(picture, x, rows, column,
                         texture_sampler(texture, mip_of(painter, column, x)), shading);
}

void wall_paint(const Painter *painter, Picture *picture)
{
    for (int ray = 0; ray < painter->view->projection.ray_count; ray++)
        paint_column(painter, picture, ray);
}
