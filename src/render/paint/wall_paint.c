#include "render/paint/wall_paint.h"

#include "render/light/dark_joints.h"
#include "render/light/dark_tones.h"
#include "render/paint/flat_wall_paint.h"

#include <stdlib.h>

/* An amount for rgb_scale, which brightens textured walls. */
enum { WALL_SHADE = 292 };

/* How the texels of one column are lit. */
typedef struct {
    Rgb light;
    int cover;       /* as in LightSample */
    Rgb dark;        /* what shows where the cover is not whole */
    bool shows_glow; /* in the dark */
    Rgb chill;       /* as from lighting_chill_of */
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
    for (; shading.chill != RGB_BLACK && done < count; done++)
        colours[done] = texel_lit(lighting_chill(texels[done], shading.chill), shading.light);
    for (; done + TEXEL_BATCH <= count; done += TEXEL_BATCH)
        texels_lit(&colours[done], &texels[done], lights, RGB_WHOLE);
    for (; done < count; done++)
        colours[done] = texel_lit(texels[done], shading.light);
    for (int i = 0; i < count && shading.cover < RGB_WHOLE; i++) {
        if (!shading.shows_glow || !texel_glows(texels[i]))
            colours[i] = rgb_mix(shading.dark, colours[i], shading.cover);
    }
}

/* Where the rows of a slice fall on its art. */
typedef struct {
    float v, step; /* at its first row, and for each row; it wraps at FIXED_ONE */
    int min, max;  /* of `v`, so that no row at an end of the slice shows the art's other end */
} TextureRun;

/* A wall's art repeats, and a door's is made to fit. */
static TextureRun run_of(const View *view, const Slice *wall)
{
    const bool fits = wall->hit.surface == SURFACE_DOOR || wall->is_gate;
    const Fixed top = wall->hit.surface == SURFACE_DOOR ? wall->high : wall->art_top;
    const float scale = fits ? FIXED_ONE / (float)(top - wall->low) : 1;
    const float step = scale * FIXED_ONE / wall->height;
    const float above_horizon = view->horizon - (float)wall->rows.first - 0.5F;

    /* The + 1 keeps the horizon off a texel's edge. */
    return (TextureRun){.v = scale * (float)(top - view->eye) + 1 - above_horizon * step,
                        .step = step,
                        .min = fits ? 0 : top - wall->high,
                        .max = fits ? FIXED_ONE - 1 : top - wall->low - 1};
}

/* The index of the texel in the next row. */
static inline int run_next(TextureRun *run, Sampler sampler)
{
    const Fixed v = fixed_fraction(int_clamp((int)run->v, run->min, run->max));

    run->v += run->step;
    return v >> sampler.shift_down;
}

/* A door or an exit shows its sign in the dark, and keeps its texture on a slow link. */
static bool has_sign(const Painter *painter, const Slice *wall)
{
    return wall->hit.surface == SURFACE_DOOR ||
           (painter->lighting.mood.marks_exits && wall->is_exit);
}

static ColumnShading shading_of(const Painter *painter, const Slice *wall, LightSample sample)
{
    const bool is_flat = painter->cuts.is_flat;
    const bool is_door = has_sign(painter, wall);
    const bool is_shaded = is_door || painter->textures->level->art[wall->hit.art].is_shaded;
    const int shade = is_shaded ? RGB_WHOLE : painter_wall_shade(wall);
    const Rgb light = painter_light_of(painter, wall->distance, sample);
    const int whole_cover = light_sample_is_lit(sample) ? RGB_WHOLE : 0;

    return (ColumnShading){
        .light =
            lighting_compress(rgb_scale(light, is_flat ? shade : shade * WALL_SHADE / RGB_WHOLE)),
        .cover = is_flat ? whole_cover : sample.cover,
        .dark = dark_tones_colour(&painter->lighting,
                                  is_door ? DARK_TONE_DOOR : dark_tones_of_wall(wall)),
        .shows_glow = is_door,
        .chill = is_door ? RGB_BLACK : lighting_chill_of(&painter->lighting, sample)};
}

static Mip mip_of(const Painter *painter, const Slice *wall)
{
    enum { MIN_DOOR_BITS = 2 };
    static const float across_detail = 0.9F; /* each change along a row costs bytes, and shimmers */
    const bool is_door = has_sign(painter, wall);
    const float rays_across = (is_door ? PAINTER_EXTRA_DETAIL : across_detail) * wall->width /
                              (float)painter->view->projection.shape.strip_width;
    const float pixels_down = (is_door ? PAINTER_EXTRA_DETAIL : 1) * wall->height;
    const int min_bits = is_door ? MIN_DOOR_BITS : 0;
    const int bias = painter->cuts.door_mip_bias * is_door;

    return (Mip){int_max(texture_mip_for_pixels(rays_across) - bias, min_bits),
                 int_max(texture_mip_for_pixels(pixels_down) - bias, min_bits)};
}

/* High on a wall, the lamplight gives way to the dark or to the moon. */
static void fade_upwards(const Painter *painter, Picture *picture, const Slice *wall,
                         Sampler sampler)
{
    const View *view = painter->view;
    const int x = wall->ray * view->projection.shape.strip_width;
    const float top = view_y_of(view, wall->light_top, wall->height);
    const int end =
        int_min(span_first_pixel_from(top + wall->height, view->size.height), wall->rows.end);
    TextureRun run = run_of(view, wall);
    Rgb colours[1 << MAX_TEXTURE_BITS];

    light_texture_column(colours, sampler, wall->hit.along,
                         shading_of(painter, wall, wall->upper_light));
    for (int y = wall->rows.first; y < end; y++) {
        Rgb *pixel = &picture_row(picture, y)[x];

        *pixel = rgb_mix(colours[run_next(&run, sampler)], *pixel,
                         light_share_below_reach((Fixed)(((float)y + 0.5F - top) * run.step)));
    }
}

static void paint_wall(const Painter *painter, Picture *picture, const Slice *wall)
{
    const int x = wall->ray * painter->view->projection.shape.strip_width;
    const bool is_door = has_sign(painter, wall);
    const ColumnShading shading = shading_of(painter, wall, wall->light);

    if (shading.cover == 0 && !is_door) {
        picture_fill_column(picture, x, wall->rows, shading.dark);
        return;
    }
    if (painter->cuts.is_flat && !is_door) {
        flat_wall_paint(painter, picture, wall);
        return;
    }

    const Sampler sampler = texture_sampler(
        level_textures_surface(painter->textures, wall->hit.art), mip_of(painter, wall));
    const int width = picture->size.width;
    const Rgb flags = is_door ? PIXEL_SALIENT : 0;
    TextureRun run = run_of(painter->view, wall);
    Rgb colours[1 << MAX_TEXTURE_BITS];

    light_texture_column(colours, sampler, wall->hit.along, shading);
    for (int y = wall->rows.first, end = wall->rows.end; y < end; y++)
        picture->pixels[y * width + x] = colours[run_next(&run, sampler)] | flags;
    if (!is_door && wall->high + FIXED_ONE > wall->light_top)
        fade_upwards(painter, picture, wall, sampler);
}

/* They are drawn only where no light falls, and not over a door's sign. */
static void paint_dark_joints(const Painter *painter, Picture *picture, const Slice *wall)
{
    static const DarkTone tones[JOINT_COUNT] = {[JOINT_BED] = DARK_TONE_JOINT,
                                                [JOINT_UPRIGHT] = DARK_TONE_JOINT,
                                                [JOINT_FOOT] = DARK_TONE_PROP};
    const Rgb dark = shading_of(painter, wall, wall->light).dark;
    const int x = wall->ray * painter->view->projection.shape.strip_width;

    for (int y = wall->rows.first; y < wall->rows.end; y++) {
        Rgb *pixel = &picture_row(picture, y)[x];
        const Joint joint = *pixel == dark ? dark_joints_at(painter->view, wall, y) : JOINT_NONE;

        if (joint != JOINT_NONE)
            *pixel = dark_tones_colour(&painter->lighting, tones[joint]);
    }
}

void wall_paint(const Painter *painter, Picture *picture)
{
    const SliceList *slices = &painter->view->slices;

    for (int i = 0; i < slices->count; i++) {
        const Slice *wall = &slices->items[i];

        if (wall->kind != SLICE_WALL)
            continue;
        paint_wall(painter, picture, wall);
        if (!light_sample_is_lit(wall->light) && dark_joints_show(wall))
            paint_dark_joints(painter, picture, wall);
    }
}

/* The mean of what is opaque at a few points of a pixel, and in `count` how many that is. */
static Rgb sample_bars(Sampler sampler, Vec middle, Vec size, int *count)
{
    static const Vec eighths[] = {{-3, -1}, {-1, 3}, {1, -3}, {3, 1}};
    enum { EIGHTHS = 8 };
    RgbSum sum = {0};

    for (int i = 0; i < COUNT_OF(eighths); i++) {
        /* Art does not wrap downwards here, or its foot would show as a line above its top. */
        const Texel texel =
            texture_sample(sampler, fixed_fraction(middle.x + size.x / EIGHTHS * eighths[i].x),
                           int_clamp(middle.y + size.y / EIGHTHS * eighths[i].y, 0, FIXED_ONE - 1));

        rgb_sum_add(&sum, texel, texel != 0);
    }
    *count = sum.count;
    return rgb_sum_mean(sum);
}

/* A mipmap would lose thin bars, so far ones are blended in by how much of a pixel they cover. */
void wall_paint_grate(const Painter *painter, Picture *picture, const Slice *grate)
{
    enum { COVER_PER_SAMPLE = RGB_WHOLE * 3 / 8 };
    const int strip_width = painter->view->projection.shape.strip_width;
    const Span across = {grate->ray * strip_width,
                         int_min((grate->ray + 1) * strip_width, picture->size.width)};
    const Texture *texture = level_textures_surface(painter->textures, grate->hit.art);
    const Sampler sampler = texture_sampler(texture, texture->finest);
    const ColumnShading shading = shading_of(painter, grate, grate->light);
    const Rgb dark = dark_tones_colour(&painter->lighting, DARK_TONE_EDGE);
    const bool blends = !painter->cuts.is_flat;
    TextureRun run = run_of(painter->view, grate);
    const Vec size = {(Fixed)(FIXED_ONE / fmaxf(grate->width / (float)strip_width, 1)),
                      (Fixed)fminf(run.step, FIXED_ONE)};

    for (int y = grate->rows.first; y < grate->rows.end; y++) {
        const Vec middle = {grate->hit.along, run_next(&run, sampler) << sampler.shift_down};
        int count = 0;
        const Rgb bars = sample_bars(sampler, middle, size, &count);
        const Rgb colour =
            rgb_mix(dark, texel_lit(blends ? bars : texture->mean, shading.light), shading.cover);
        const int cover =
            blends ? int_min(count * COVER_PER_SAMPLE, RGB_WHOLE) : (count >= 2) * RGB_WHOLE;

        for (int x = across.first; x < across.end && cover > 0; x++)
            picture_row(picture, y)[x] = rgb_mix(picture_row(picture, y)[x], colour, cover) |
                                         (grate->is_gate ? PIXEL_SALIENT : 0);
    }
}
