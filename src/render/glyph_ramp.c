#include "render/glyph_ramp.h"

#include <math.h>
#include <stdlib.h>

typedef struct {
    const wchar_t *lit, *shaded; /* the two directions of wall, near to far */
    const wchar_t *floor;        /* near to far */
    const wchar_t *prop;         /* dark to bright */
    wchar_t top_edge, bottom_edge, corner;
    wchar_t door_post, door_rail, door_plank, door_handle;
} Alphabet;

static const Alphabet ascii = {L"@@##%%**++", L"HHXXxx==::", L"~--...  ", L"ao08&M", L'_', L'"',
                               L'|',          L'|',          L'=',        L'/',      L'O'};
static const Alphabet blocks = {L"███▓▓▓▒▒▒▒", L"▓▒▒▒▒░░░░░", L"~--···  ", L"▒▓▓███", L'▄', L'▀',
                                L'│',          L'║',          L'═',        L'│',      L'■'};

typedef struct {
    const Painter *painter;
    const View *view;
    const Palette *palette;
    const Alphabet *alphabet;
    bool coloured;
    uint8_t black;
    Grid *grid;
} Scribe;

/* `amount` runs from 0 to RGB_WHOLE along the ramp. */
static wchar_t pick(const wchar_t *ramp, int amount)
{
    const int length = (int)wcslen(ramp);

    return ramp[int_min(amount * length / RGB_WHOLE, length - 1)];
}

static int farness(float distance)
{
    return RGB_WHOLE - lighting_nearness(distance);
}

/* The glyph already shows distance, so the ink stays bright enough to be seen on black. */
static uint8_t ink_for(const Scribe *scribe, Rgb colour)
{
    if (!scribe->coloured)
        return palette_nearest(scribe->palette, INK_TEXT);
    if (palette_is_small(scribe->palette))
        return palette_tone(scribe->palette, colour).ink;
    return palette_nearest(scribe->palette, colour);
}

static void put(const Scribe *scribe, int x, int y, wchar_t glyph, uint8_t ink)
{
    grid_row(scribe->grid, y)[x] = cell_text(glyph, ink, scribe->black);
}

static void draw_floor_and_ceiling(const Scribe *scribe)
{
    const PictureSize frame = scribe->view->frame;
    const uint8_t ink = ink_for(scribe, INK_FAINT);

    for (int y = 0; y < frame.height; y++) {
        const float below_horizon = ((float)y + 0.5F) * 2 / (float)frame.height - 1;
        const wchar_t glyph = below_horizon > 0 ? pick(scribe->alphabet->floor,
                                                       (int)((1 - below_horizon) * RGB_WHOLE))
                                                : L' ';

        for (int x = 0; x < frame.width; x++)
            put(scribe, x, y, glyph, ink);
    }
}

/* True unless both columns show one unbroken plane. */
static bool is_corner(const Column *a, const Column *b)
{
    const bool upright = a->hit.face == EAST || a->hit.face == WEST;
    const Fixed step = upright ? a->point.x - b->point.x : a->point.y - b->point.y;

    return a->hit.face != b->hit.face || abs(step) > FIXED_ONE / 8;
}

/* `down` is the share of the door's height above this cell's centre. */
static wchar_t door_glyph(const Alphabet *alphabet, const Column *column, float down)
{
    static const float enemy_spawn = 0.12F;
    static const float handle = 0.72F;
    const float across = fixed_to_float(column->hit.along);
    const float half_row = 0.5F / column->height;
    const float half_column = fmaxf(0.5F / column->width, enemy_spawn / 2);

    if (across < enemy_spawn || across > 1 - enemy_spawn)
        return alphabet->door_post;
    if (down < 2 * half_row || down > 1 - 2 * half_row)
        return alphabet->door_rail;
    if (fabsf(across - handle) <= half_column &&
        fabsf(down - 0.52F) <= fmaxf(half_row, enemy_spawn / 2))
        return alphabet->door_handle;
    return alphabet->door_plank;
}

static void draw_wall(const Scribe *scribe, int x)
{
    const Alphabet *alphabet = scribe->alphabet;
    const PictureSize frame = scribe->view->frame;
    const Column *column = view_column_at(scribe->view, x);
    const bool lit = lighting_of_face(column->hit.face) == RGB_WHOLE;
    const bool corner = x > 0 && is_corner(view_column_at(scribe->view, x - 1), column);
    const wchar_t glyph =
        corner ? alphabet->corner
               : pick(lit ? alphabet->lit : alphabet->shaded, farness(column->distance));
    const Rgb colour = paint_hue(scribe->painter, column->hit.art);
    const uint8_t ink = ink_for(scribe, paint_plain(scribe->painter, colour, column->distance / 2));
    const float top = ((float)frame.height - fmaxf(column->height, 1)) / 2;

    /* Counted in half cells, so that an edge can be drawn half way down one. */
    const int first_half = span_between(2 * top, 0, 2 * frame.height).first;
    const int first = (first_half + 1) / 2;
    for (int y = first; y < frame.height - first; y++) {
        const float down = ((float)y + 0.5F - top) / column->height;

        put(scribe, x, y,
            column->hit.surface == SURFACE_DOOR ? door_glyph(alphabet, column, down) : glyph, ink);
    }
    if (first_half % 2 != 0) {
        put(scribe, x, first - 1, alphabet->top_edge, ink);
        put(scribe, x, frame.height - first, alphabet->bottom_edge, ink);
    }
}

/* With `margin` it blanks the cells on each side, which parts a thing from the wall behind. */
static void draw_billboard(const Scribe *scribe, const Billboard *billboard, bool margin)
{
    const View *view = scribe->view;
    const Span across = billboard_across(billboard, view);
    const Span down = billboard_down(billboard, view);
    const Mip mip = {mip_for_pixels(billboard->width), mip_for_pixels(2 * billboard->height)};
    const Sampler sampler = texture_sampler(billboard->texture, mip);
    const bool is_hurt = billboard->sprite.is_hurt && scribe->painter->flashes;

    for (int x = across.first; x < across.end; x++) {
        for (int y = down.first; y < down.end && billboard_shows_at(billboard, view, x); y++) {
            const Texel texel =
                sampler_at(sampler, billboard_u(billboard, x), billboard_v(billboard, view, y));

            if (texel != 0 && margin) {
                put(scribe, int_max(x - 1, 0), y, L' ', 0);
                put(scribe, int_min(x + 1, view->frame.width - 1), y, L' ', 0);
            } else if (texel != 0) {
                put(scribe, x, y, is_hurt ? L'*' : pick(scribe->alphabet->prop, rgb_peak(texel)),
                    ink_for(scribe, is_hurt ? INK_RED : sprite_dye(&billboard->sprite, texel)));
            }
        }
    }
}

static void draw_foreground(const Scribe *scribe, const Picture *picture)
{
    enum { DARK = 56 };
    const int last = picture->frame.width - 1;

    for (int y = 0; y < picture->frame.height; y++) {
        const Rgb *row = picture_row(picture, y);

        for (int x = 0; x <= last; x++) {
            if (rgb_peak(row[x]) >= DARK)
                put(scribe, x, y, pick(scribe->alphabet->prop, rgb_luma(row[x])),
                    ink_for(scribe, row[x]));
            else if ((row[int_max(x - 1, 0)] | row[x] | row[int_min(x + 1, last)]) != RGB_BLACK)
                put(scribe, x, y, L' ', 0);
        }
    }
}

void ramp_draw(const Painter *painter, const Picture *foreground, const Palette *palette,
               RampStyle style, Grid *grid)
{
    const View *view = painter->view;
    const Scribe scribe = {.painter = painter,
                           .view = view,
                           .palette = palette,
                           .alphabet = style.blocks ? &blocks : &ascii,
                           .coloured = style.coloured,
                           .black = palette_nearest(palette, RGB_BLACK),
                           .grid = grid};

    draw_floor_and_ceiling(&scribe);
    for (int x = 0; x < view->frame.width; x++)
        draw_wall(&scribe, x);
    for (int i = 0; i < view->billboard_count; i++) {
        draw_billboard(&scribe, &view->billboards[i], true);
        draw_billboard(&scribe, &view->billboards[i], false);
    }
    draw_foreground(&scribe, foreground);
}
