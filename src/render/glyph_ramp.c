#include "render/glyph_ramp.h"

#include "render/eyes.h"
#include "render/ui_colour.h"

#include <assert.h>
#include <math.h>
#include <stdlib.h>

typedef struct {
    const wchar_t *lit, *shaded; /* walls that face north or south, and east or west; near to far */
    const wchar_t *floor;        /* near to far */
    const wchar_t *sprite;       /* dark to bright */
    wchar_t top_edge, bottom_edge, corner;
    wchar_t door_post, door_rail, door_plank, door_handle;
    wchar_t dark_wall, dark_edge, lit_floor;
    const wchar_t *dark_sprite; /* by SpriteRole */
} RampGlyphs;

static const RampGlyphs ascii_glyphs = {
    .lit = L"@@##%%**++",
    .shaded = L"HHXXxx==::",
    .floor = L"~--...  ",
    .sprite = L"ao08&M",
    .top_edge = L'_',
    .bottom_edge = L'"',
    .corner = L'|',
    .door_post = L'|',
    .door_rail = L'=',
    .door_plank = L'/',
    .door_handle = L'O',
    .dark_wall = L'.',
    .dark_edge = L'-',
    .dark_sprite = L",;iB",
    .lit_floor = L'-',
};
static const RampGlyphs block_glyphs = {
    .lit = L"███▓▓▓▒▒▒▒",
    .shaded = L"▓▒▒▒▒░░░░░",
    .floor = L"~--···  ",
    .sprite = L"▒▓▓███",
    .top_edge = L'▄',
    .bottom_edge = L'▀',
    .corner = L'│',
    .door_post = L'║',
    .door_rail = L'═',
    .door_plank = L'│',
    .door_handle = L'■',
    .dark_wall = L'·',
    .dark_edge = L'─',
    .dark_sprite = L"·░▒▓",
    .lit_floor = L'-',
};

enum { DARK_COLOUR = 0x5068A8, LIT_FLOOR_COLOUR = 0xB08850 };

typedef struct {
    const Painter *painter;
    const View *view;
    const Palette *palette;
    const RampGlyphs *glyphs;
    const BrightnessCurve *brightness;
    bool coloured;
    uint8_t black;
    Grid *grid;
} RampContext;

/* `amount` runs from 0 to RGB_WHOLE along the ramp. */
static wchar_t ramp_glyph(const wchar_t *ramp, int amount)
{
    const int length = (int)wcslen(ramp);

    return ramp[int_min(amount * length / RGB_WHOLE, length - 1)];
}

/* Brighter makes walls look nearer, since their glyphs are then denser. */
static int farness(const RampContext *context, float distance)
{
    return RGB_WHOLE -
           context->brightness->levels[int_min(lighting_nearness(distance), CHANNEL_MAX)];
}

/* The glyph already shows distance, so its colour stays bright enough to be seen on black. */
static uint8_t colour_number_for(const RampContext *context, Rgb colour)
{
    if (!context->coloured)
        return palette_nearest(context->palette, UI_COLOUR_TEXT);
    colour = brightness_apply(context->brightness, colour);
    if (palette_is_small(context->palette))
        return palette_halftone(context->palette, colour).colour;
    return palette_nearest(context->palette, colour);
}

static void put_glyph(const RampContext *context, int x, int y, wchar_t glyph, uint8_t fg)
{
    grid_row(context->grid, y)[x] = cell_text(glyph, fg, context->black);
}

/* With darkness, only the floor that is lit is drawn. Water and lava always are. */
static void mark_floor(const RampContext *context, int y)
{
    static const struct {
        wchar_t glyph;
        Rgb colour;
    } hazards[HAZARD_COUNT] = {
        [HAZARD_WATER] = {L'~', UI_COLOUR_BLUE}, [HAZARD_LAVA] = {L'^', UI_COLOUR_RED}};
    const View *view = context->view;
    const float distance =
        view_floor_distance(view, (float)y + 0.5F - (float)view->size.height / 2);
    const uint8_t lit_fg = colour_number_for(context, LIT_FLOOR_COLOUR);
    LightPatch patch = {0};

    for (int x = 0; x < view->size.width; x++) {
        const Column *column = view_column_at(view, x);
        const Vec point = distance < column->distance
                              ? view_floor_point(view, column, (Fixed)(distance * FIXED_ONE))
                              : column->position;
        const Hazard hazard =
            (Hazard)level_tile(context->painter->textures->level, coord_of(point))->hazard;

        if (hazard != HAZARD_NONE)
            put_glyph(context, x, y, hazards[hazard].glyph,
                      colour_number_for(context, hazards[hazard].colour));
        else if (view_has_darkness(view))
            put_glyph(context, x, y,
                      light_sample_is_lit(game_light_sample(&view->light, &patch, point))
                          ? context->glyphs->lit_floor
                          : L' ',
                      lit_fg);
    }
}

static void draw_floor_and_ceiling(const RampContext *context)
{
    const PictureSize size = context->view->size;
    const uint8_t fg = colour_number_for(context, UI_COLOUR_FAINT);
    const bool has_marks =
        view_has_darkness(context->view) || context->painter->textures->has_hazards;

    for (int y = 0; y < size.height; y++) {
        const float below_horizon = ((float)y + 0.5F) * 2 / (float)size.height - 1;
        const wchar_t glyph = below_horizon > 0 ? ramp_glyph(context->glyphs->floor,
                                                             (int)((1 - below_horizon) * RGB_WHOLE))
                                                : L' ';

        for (int x = 0; x < size.width; x++)
            put_glyph(context, x, y, glyph, fg);
        if (below_horizon > 0 && has_marks)
            mark_floor(context, y);
    }
}

/* True unless both columns show one unbroken plane. */
static bool is_corner(const Column *a, const Column *b)
{
    const bool faces_along_x = a->hit.face == EAST || a->hit.face == WEST;
    const Fixed step =
        faces_along_x ? a->position.x - b->position.x : a->position.y - b->position.y;

    return a->hit.face != b->hit.face || abs(step) > FIXED_ONE / 8;
}

/* `down` is the share of the door's height above this cell's centre. */
static wchar_t door_glyph(const RampGlyphs *glyphs, const Column *column, float down)
{
    /* Shares of the door's side. */
    static const float post_width = 0.12F;
    static const float handle_across = 0.72F;
    static const float handle_down = 0.52F;
    const float across = fixed_to_float(column->hit.along);
    const float half_row = 0.5F / column->height;
    const float half_column = fmaxf(0.5F / column->width, post_width / 2);

    if (across < post_width || across > 1 - post_width)
        return glyphs->door_post;
    if (down < 2 * half_row || down > 1 - 2 * half_row)
        return glyphs->door_rail;
    if (fabsf(across - handle_across) <= half_column &&
        fabsf(down - handle_down) <= fmaxf(half_row, post_width / 2))
        return glyphs->door_handle;
    return glyphs->door_plank;
}

static wchar_t wall_glyph(const RampContext *context, int x)
{
    const RampGlyphs *glyphs = context->glyphs;
    const Column *column = view_column_at(context->view, x);
    const bool faces_light = lighting_face_shade(column->hit.face) == RGB_WHOLE;

    /* With darkness, a lit wall is never so far that it could be taken for a dark one. */
    const float distance =
        view_has_darkness(context->view) ? column->distance / 2 : column->distance;

    if (x > 0 && is_corner(view_column_at(context->view, x - 1), column))
        return glyphs->corner;
    if (!light_sample_is_lit(column->light))
        return glyphs->dark_wall;
    return ramp_glyph(faces_light ? glyphs->lit : glyphs->shaded, farness(context, distance));
}

static Rgb wall_colour(const RampContext *context, const Column *column)
{
    const Painter *painter = context->painter;
    Rgb flat = painter_wall_colour(painter, column->hit.art);

    if (!light_sample_is_lit(column->light))
        return DARK_COLOUR;
    if (view_has_darkness(context->view))
        flat = lighting_warm(&painter->lighting, flat);
    return painter_dim_for_distance(painter, flat, column->distance / 2);
}

static void draw_wall(const RampContext *context, int x)
{
    const RampGlyphs *glyphs = context->glyphs;
    const PictureSize size = context->view->size;
    const Column *column = view_column_at(context->view, x);
    const bool is_dark = !light_sample_is_lit(column->light);
    const wchar_t glyph = wall_glyph(context, x);
    const uint8_t fg = colour_number_for(context, wall_colour(context, column));
    const float top = ((float)size.height - fmaxf(column->height, 1)) / 2;

    /* Counted in half cells, so that an edge can be drawn half way down one. */
    const int first_half = span_between(2 * top, 0, 2 * size.height).first;
    const int first = (first_half + 1) / 2;
    for (int y = first; y < size.height - first; y++) {
        const float down = ((float)y + 0.5F - top) / column->height;

        put_glyph(context, x, y,
                  column->hit.surface == SURFACE_DOOR ? door_glyph(glyphs, column, down) : glyph,
                  fg);
    }
    if (is_dark && first_half > 0) {
        put_glyph(context, x, first_half / 2, glyphs->dark_edge, fg);
        put_glyph(context, x, size.height - 1 - first_half / 2, glyphs->dark_edge, fg);
    } else if (first_half % 2 != 0) {
        put_glyph(context, x, first - 1, glyphs->top_edge, fg);
        put_glyph(context, x, size.height - first, glyphs->bottom_edge, fg);
    }
}

static void draw_texel(const RampContext *context, const Sprite *sprite, Texel texel, int x, int y)
{
    const bool shows = !sprite->is_dark || (texel_glows(texel) && !sprite->hides_glow);

    if (sprite->is_hurt && context->painter->flashes)
        put_glyph(context, x, y, L'*', colour_number_for(context, UI_COLOUR_RED));
    else if (shows)
        put_glyph(context, x, y, ramp_glyph(context->glyphs->sprite, rgb_max_channel(texel)),
                  colour_number_for(context, sprites_tint_texel(sprite, texel)));
    else
        put_glyph(
            context, x, y,
            sprite->is_ghostly
                ? L'\''
                : context->glyphs->dark_sprite[sprite->mimics_prop ? SPRITE_PROP : sprite->role],
            colour_number_for(context, DARK_COLOUR));
}

static void draw_eyes(const RampContext *context, const Billboard *billboard)
{
    static const wchar_t glyphs[EYES_COUNT] = {
        [EYES_UNAWARE] = L'-', [EYES_HUNTING] = L'o', [EYES_STRIKING] = L'!'};
    const View *view = context->view;
    EyePlacement eyes;

    if (!eyes_place(view, billboard, &eyes))
        return;
    for (int i = 0; i < COUNT_OF(eyes.left); i++) {
        const int x = eyes.left[i] + eyes.width / 2;
        const int y = int_clamp(eyes.top + eyes.height / 2, 0, view->size.height - 1);

        if (x >= 0 && x < view->size.width && view_shows_billboard_at(view, billboard, x))
            put_glyph(context, x, y, glyphs[billboard->sprite.eyes],
                      colour_number_for(context, eyes.colour));
    }
}

/* With `margin` it only blanks the cells on each side, to set the sprite off from the wall. */
static void draw_billboard(const RampContext *context, const Billboard *billboard, bool margin)
{
    const View *view = context->view;
    const Span across = view_billboard_columns(view, billboard);
    const Span down = view_billboard_rows(view, billboard);
    const Mip mip = {texture_mip_for_pixels(billboard->width),
                     texture_mip_for_pixels(2 * billboard->height)};
    const Sampler sampler = texture_sampler(billboard->texture, mip);

    for (int x = across.first; x < across.end; x++) {
        for (int y = down.first; y < down.end && view_shows_billboard_at(view, billboard, x); y++) {
            const Texel texel = texture_sample(sampler, view_billboard_u(billboard, x),
                                               view_billboard_v(view, billboard, y));

            if (texel != 0 && margin) {
                put_glyph(context, int_max(x - 1, 0), y, L' ', 0);
                put_glyph(context, int_min(x + 1, view->size.width - 1), y, L' ', 0);
            } else if (texel != 0) {
                draw_texel(context, &billboard->sprite, texel, x, y);
            }
        }
    }
}

static void draw_foreground(const RampContext *context, const Picture *picture)
{
    enum { MIN_DRAWN_PEAK = 56 };
    const int last = picture->size.width - 1;

    for (int y = 0; y < picture->size.height; y++) {
        const Rgb *row = picture_row(picture, y);

        for (int x = 0; x <= last; x++) {
            if (rgb_max_channel(row[x]) >= MIN_DRAWN_PEAK)
                put_glyph(context, x, y, ramp_glyph(context->glyphs->sprite, rgb_luma(row[x])),
                          colour_number_for(context, row[x]));
            else if ((row[int_max(x - 1, 0)] | row[x] | row[int_min(x + 1, last)]) != RGB_BLACK)
                put_glyph(context, x, y, L' ', 0);
        }
    }
}

void glyph_ramp_draw(const Painter *painter, const Picture *foreground, const Palette *palette,
                     GlyphRampStyle style, Grid *grid)
{
    const View *view = painter->view;
    const RampContext context = {.painter = painter,
                                 .view = view,
                                 .palette = palette,
                                 .glyphs = style.blocks ? &block_glyphs : &ascii_glyphs,
                                 .brightness = style.brightness,
                                 .coloured = style.coloured,
                                 .black = palette_nearest(palette, RGB_BLACK),
                                 .grid = grid};

    assert(view->size.width == grid->cols && view->size.height <= grid->rows);
    assert(foreground->size.width == view->size.width &&
           foreground->size.height == view->size.height);
    draw_floor_and_ceiling(&context);
    for (int x = 0; x < view->size.width; x++)
        draw_wall(&context, x);
    for (int i = 0; i < view->billboard_count; i++) {
        draw_billboard(&context, &view->billboards[i], true);
        draw_billboard(&context, &view->billboards[i], false);
        draw_eyes(&context, &view->billboards[i]);
    }
    draw_foreground(&context, foreground);
}
