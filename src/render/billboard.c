#include "render/billboard.h"

#include <math.h>

typedef enum { TONES_ALL, TONES_THREE, TONES_ONE } Tones;

/* How one billboard is painted. */
typedef struct {
    Sampler sampler;
    TileCoord block; /* so many pixels, lined up with the cells, share one texel */
    Tones tones;
    Rgb mean, light, tint, flags;
} Brush;

static Tones tones_for(const DetailCuts *cuts, const Sprite *sprite)
{
    if (cuts->silhouettes && sprite->role != SPRITE_OPPONENT)
        return TONES_ONE;
    return cuts->shades > 0 ? TONES_THREE : TONES_ALL;
}

/* Every change of colour along a row costs bytes, so a large sprite is drawn in large blocks. */
static TileCoord block_for(const Painter *painter, const Billboard *billboard, Tones tones)
{
    const Division cell = painter->view->frame.division;
    const int max = painter->cuts.sprite_blocks;
    const float across = max > 0 ? billboard->width / (float)(max * cell.across) : 0;

    if (across < 1 && tones != TONES_ONE)
        return (TileCoord){1, 1};

    const int cols = int_max((int)ceilf(across), tones == TONES_ONE ? 2 : 1);
    return (TileCoord){cols * cell.across, (cols + 1) / 2 * cell.down};
}

static Brush brush_for(const Painter *painter, const Billboard *billboard)
{
    /* Things stay readable in the dark, where a wall may fade. */
    enum {
        MIN_LIGHT = 0x303030,
        PLAYER_LIGHT = 150,
        STING_LIGHT = 0xFF6050,
        STING_TINT = 0x700000
    };
    const Sprite *sprite = &billboard->sprite;
    const Tones tones = tones_for(&painter->cuts, sprite);
    const TileCoord block = block_for(painter, billboard, tones);
    const Mip mip = {mip_for_pixels(PAINT_OUTLINE_DETAIL * billboard->width / (float)block.x),
                     mip_for_pixels(PAINT_OUTLINE_DETAIL * billboard->height / (float)block.y)};
    const Rgb around = paint_light(painter, billboard->distance, sprite->position);
    Brush brush = {.sampler = texture_sampler(billboard->texture, mip),
                   .block = block,
                   .tones = tones,
                   .mean = sprite_dye(sprite, billboard->texture->mean),
                   .light = rgb_add(rgb_scale(around, RGB_WHOLE * 2 / 3), MIN_LIGHT),
                   .flags = sprite->role == SPRITE_OPPONENT ? PIXEL_EXACT : 0};

    if (sprite->is_player)
        brush.light = rgb_grey(int_max(rgb_luma(brush.light), PLAYER_LIGHT));
    if (sprite->is_hurt && painter->flashes) {
        brush.light = STING_LIGHT;
        brush.tint = STING_TINT;
    }
    return brush;
}

/* A light and a dark tone of the sprite's own colour, and one for flashes and flames. */
static Texel in_three_tones(Texel texel, Rgb mean)
{
    enum { DARK = 150, LIGHT = 360, FLAME = 0xFFD040 };

    if (texel_glows(texel) && rgb_red(texel) > rgb_blue(texel))
        return IMAGE_OPAQUE | FLAME;
    return rgb_scale(mean, rgb_luma(texel) < rgb_luma(mean) ? DARK : LIGHT);
}

static Rgb colour_of(const Brush *brush, Texel texel)
{
    if (brush->tones != TONES_ALL)
        texel = brush->tones == TONES_ONE ? brush->mean : in_three_tones(texel, brush->mean);
    return rgb_add(texel_lit(texel, brush->light), brush->tint) | brush->flags;
}

static Span whole_blocks(Span span, int block, int limit)
{
    return (Span){span.first / block * block,
                  int_min((span.end + block - 1) / block * block, limit)};
}

/* On the slowest links, only what is in the way, to be taken or to be feared is worth its bytes. */
static bool is_left_out(const Painter *painter, const Billboard *billboard)
{
    static const float farthest[] = {[SPRITE_DECOR] = 0,
                                     [SPRITE_PROP] = 3,
                                     [SPRITE_ITEM] = INFINITY,
                                     [SPRITE_OPPONENT] = INFINITY};

    return painter->cuts.silhouettes && billboard->distance > farthest[billboard->sprite.role];
}

void billboard_paint(const Painter *painter, Picture *picture, const Billboard *billboard)
{
    const View *view = painter->view;
    const Brush brush = brush_for(painter, billboard);
    const TileCoord block = brush.block;
    const Span across = whole_blocks(billboard_across(billboard, view), block.x, view->frame.width);
    const Span down = whole_blocks(billboard_down(billboard, view), block.y, view->frame.height);

    for (int x = across.first; x < across.end && !is_left_out(painter, billboard); x++) {
        const Fixed u = billboard_u(billboard, x - x % block.x + block.x / 2);

        for (int top = down.first; top < down.end && billboard_shows_at(billboard, view, x);
             top += block.y) {
            const Texel texel =
                sampler_at(brush.sampler, u, billboard_v(billboard, view, top + block.y / 2));

            for (int y = top; texel != 0 && y < int_min(top + block.y, down.end); y++)
                picture_row(picture, y)[x] =
                    colour_of(&brush, sprite_dye(&billboard->sprite, texel));
        }
    }
}
