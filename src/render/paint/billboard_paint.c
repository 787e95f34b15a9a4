#include "render/paint/billboard_paint.h"

#include "render/art/eyes.h"
#include "render/light/dark_tones.h"

#include <math.h>

typedef enum { TONES_ALL, TONES_THREE, TONES_ONE } ToneCount;

/* A rectangle of pixels, lined up with the cells, that share one texel. */
typedef struct {
    int width, height;
} BlockSize;

/* How one billboard is painted. */
typedef struct {
    Sampler sampler;
    BlockSize block;
    ToneCount tones;
    const Sprite *sprite;
    Rgb mean; /* of the texture */
    Rgb light;
    Rgb tint;     /* added after lighting */
    Rgb flags;    /* ORed into each pixel */
    bool is_dark; /* it is all of one tone, but for what glows */
    bool shows_glow;
    Rgb dark_tone;
} Shading;

static ToneCount tones_for(const DetailCuts *cuts, const Sprite *sprite)
{
    if (cuts->silhouettes && sprite->role != SPRITE_OPPONENT)
        return TONES_ONE;

    /* An opponent is sent exactly, so only fewer tones can make it cheaper. */
    const bool is_simplified = cuts->is_flat || sprite->role == SPRITE_OPPONENT;
    return cuts->shade_count > 0 && is_simplified ? TONES_THREE : TONES_ALL;
}

/* Every change of colour along a row costs bytes, so a large sprite is drawn in large blocks. */
static BlockSize block_for(const Painter *painter, const Billboard *billboard, ToneCount tones)
{
    const CellResolution cell = painter->view->size.per_cell;
    const int max_blocks = painter->cuts.max_sprite_blocks;
    const float across = max_blocks > 0 ? billboard->width / (float)(max_blocks * cell.across) : 0;

    if (across < 1 && tones != TONES_ONE)
        return (BlockSize){1, 1};

    const int cols = int_max((int)ceilf(across), tones == TONES_ONE ? 2 : 1);
    return (BlockSize){cols * cell.across, (cols + 1) / 2 * cell.down};
}

static Rgb flags_for(const Sprite *sprite)
{
    if (sprite->role == SPRITE_OPPONENT)
        return PIXEL_EXACT | PIXEL_SALIENT;
    return sprite->role == SPRITE_ITEM ? PIXEL_SALIENT : 0;
}

static Shading shading_for(const Painter *painter, const Billboard *billboard)
{
    enum { MIN_PLAYER_LUMA = 150, HURT_LIGHT = 0xFF6050, HURT_TINT = 0x700000 };
    const Sprite *sprite = &billboard->sprite;
    const ToneCount tones = tones_for(&painter->cuts, sprite);
    const BlockSize block = block_for(painter, billboard, tones);
    const Mip mip = {
        texture_mip_for_pixels(PAINTER_EXTRA_DETAIL * billboard->width / (float)block.width),
        texture_mip_for_pixels(PAINTER_EXTRA_DETAIL * billboard->height / (float)block.height)};
    const LightSample lamps = game_light_sample(&painter->view->light, sprite->position);
    const Rgb surrounding_light = painter_light_of(
        painter, billboard->distance, sprite->is_moonlit ? light_sample_with_moon(lamps) : lamps);
    Shading shading = {
        .sampler = texture_sampler(billboard->texture, mip),
        .block = block,
        .tones = tones,
        .sprite = sprite,
        .mean = billboard->texture->mean,
        .light =
            lighting_of_sprite(&painter->lighting, surrounding_light, sprite->role >= SPRITE_ITEM),
        .flags = flags_for(sprite),
        .is_dark = sprite->is_dark && !sprite->is_moonlit && !(sprite->is_hurt && painter->flashes),
        .shows_glow = !sprite->hides_glow,
        .dark_tone = dark_tones_colour(&painter->lighting, dark_tones_of_sprite(sprite))};

    if (sprite->is_dark && sprite->is_moonlit)
        shading.light = rgb_multiply(
            shading.light, lighting_tint(&painter->lighting, (LightSample){.is_cold = true}));
    if (sprite->is_player)
        shading.light = rgb_grey(int_max(rgb_luma(shading.light), MIN_PLAYER_LUMA));
    if (sprite->is_hurt && painter->flashes) {
        shading.light = HURT_LIGHT;
        shading.tint = HURT_TINT;
    }
    return shading;
}

/* A light and a dark tone of the sprite's own colour, and one for flashes and flames. */
static Texel in_three_tones(Texel texel, Rgb mean)
{
    enum { DARK = 150, LIGHT = 360, FLAME = 0xFFD040 };

    if (texel_glows(texel) && rgb_red(texel) > rgb_blue(texel))
        return IMAGE_OPAQUE | FLAME;
    return rgb_scale(mean, rgb_luma(texel) < rgb_luma(mean) ? DARK : LIGHT);
}

static Rgb colour_of(const Shading *shading, Texel texel, Fixed down)
{
    if (shading->is_dark && !(shading->shows_glow && texel_glows(texel)))
        return shading->dark_tone | shading->flags;

    const Rgb flags = shading->flags | (texel_glows(texel) ? PIXEL_SALIENT : 0);
    if (shading->tones == TONES_ONE)
        texel = shading->mean;
    else if (shading->tones == TONES_THREE)
        texel = in_three_tones(texel, shading->mean);
    texel = sprites_tint_texel(shading->sprite, texel, down);
    return rgb_add(texel_lit(texel, shading->light), shading->tint) | flags;
}

static Span whole_blocks(Span span, int block, int limit)
{
    return (Span){span.first / block * block,
                  int_min((span.end + block - 1) / block * block, limit)};
}

/* On the slowest links only opponents, and near items and obstacles, are worth their bytes. */
static bool is_left_out(const Painter *painter, const Billboard *billboard)
{
    static const float max_distance[] = {
        [SPRITE_DECOR] = 0, [SPRITE_PROP] = 3, [SPRITE_ITEM] = 8, [SPRITE_OPPONENT] = INFINITY};

    /* Decor that has a sketch tells the player something, as a guide or a body does. */
    if (painter->cuts.is_flat && billboard->sprite.role == SPRITE_DECOR &&
        level_textures_sketch(painter->textures, billboard->sprite.art)->drawing_count == 0)
        return true;
    return painter->cuts.silhouettes && billboard->distance > max_distance[billboard->sprite.role];
}

/* An opponent that shows through is dimmed, to keep it behind, and has a black line round it. */
static Rgb colour_over(const Billboard *billboard, const OpponentMask *mask, int x, int y,
                       Rgb colour, Rgb under)
{
    enum { SEEN_THROUGH = 208 };

    if (billboard_gives_way_at(billboard, mask, x, y))
        return rgb_scale(under & RGB_WHITE, SEEN_THROUGH) | PIXEL_EXACT;
    if (billboard_gives_way_at(billboard, mask, x - 1, y) ||
        billboard_gives_way_at(billboard, mask, x + 1, y))
        return RGB_BLACK;
    return colour;
}

void billboard_paint(const Painter *painter, Picture *picture, const Billboard *billboard,
                     const OpponentMask *mask)
{
    if (is_left_out(painter, billboard))
        return;

    const View *view = painter->view;
    const Shading shading = shading_for(painter, billboard);
    const BlockSize block = shading.block;
    const Span across =
        whole_blocks(view_billboard_columns(view, billboard), block.width, view->size.width);
    const Span down =
        whole_blocks(view_billboard_rows(view, billboard), block.height, view->size.height);

    /* With no heights, a column that shows a sprite at all shows the whole of it. */
    const bool is_flat = !level_has_heights(painter->textures->level);

    const int row_stride = sprite_is_immune(&billboard->sprite) ? 2 : 1;

    /* Each column of texels is a line of the processor's cache, which would else come one by one.
     */
    for (int x = across.first; x < across.end; x++)
        __builtin_prefetch(
            texture_locate(shading.sampler, view_billboard_u(billboard, x), FIXED_HALF));
    for (int x = across.first; x < across.end; x++) {
        if (!view_may_show_billboard(view, billboard, x))
            continue;

        const Fixed u = view_billboard_u(billboard, x - x % block.width + block.width / 2);
        for (int top = down.first; top < down.end; top += block.height) {
            const Fixed v = view_billboard_v(billboard, top + block.height / 2);
            const Texel texel = texture_sample(shading.sampler, u, v);

            if (texel == 0)
                continue;

            const Rgb colour = colour_of(&shading, texel, v);
            for (int y = top; y < int_min(top + block.height, down.end); y++) {
                Rgb *pixel = &picture_row(picture, y)[x];

                if (!is_flat && !view_shows_billboard_at(view, billboard, x, y))
                    continue;
                billboard_claim(billboard, mask, x, y);
                if (y % row_stride == 0)
                    *pixel = colour_over(billboard, mask, x, y, colour, *pixel);
                else if (billboard->sprite.ward == WARD_UP)
                    *pixel = RGB_BLACK | shading.flags;
            }
        }
    }
    eyes_paint(view, billboard, picture);
}
