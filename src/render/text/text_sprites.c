#include "render/text/text_sprites.h"

#include "cells/ui_colour.h"
#include "render/billboards.h"
#include "render/light/dark_tones.h"
#include "render/text/text_walls.h"

#include <stdlib.h>
#include <string.h>

/* How a drawing is put on the screen. */
typedef struct {
    const Sketch *sketch;
    const Drawing *drawing;
    int left, top;
    const Billboard *billboard; /* which says what hides it; NULL if nothing does */
    const OpponentMask *mask;   /* set with `billboard` */
    int stretch;                /* times that its middle row is repeated */
    Rgb colour, accent, eye_colour;
    char eye;
    bool is_mirrored;
    bool is_dressed;    /* a player, whose colour goes by the row and not by the sketch */
    bool is_silhouette; /* all but its eyes are one glyph */
    bool is_striped;    /* only every second row is drawn, but for its eyes */
} Stamp;

/* The cells of a row from its first glyph to its last. */
static Span inked_span(const Stamp *stamp, int y)
{
    Span span = {0, stamp->drawing->width};

    while (span.first < span.end &&
           drawing_glyph(stamp->drawing, span.first, y, stamp->is_mirrored) == ' ')
        span.first++;
    while (span.first < span.end &&
           drawing_glyph(stamp->drawing, span.end - 1, y, stamp->is_mirrored) == ' ')
        span.end--;
    return span;
}

/* False if something hides the stamp at a cell, or must show through it. */
static bool take_cell(const TextPen *pen, const Stamp *stamp, int col, int row)
{
    if (col < 0 || col >= pen->view->size.width)
        return false;
    if (stamp->billboard == NULL)
        return true;
    if (!view_shows_billboard_at(pen->view, stamp->billboard, col, row) ||
        billboard_gives_way_at(stamp->billboard, stamp->mask, col, row))
        return false;
    billboard_claim(stamp->billboard, stamp->mask, col, row);
    return true;
}

/* One more cell is blanked on each side, to set the drawing off from the wall. */
static void draw_row(const TextPen *pen, const Stamp *stamp, int y, int row)
{
    const Span inked = inked_span(stamp, y);
    const Rgb colour =
        stamp->is_dressed ? sprites_dress_colour(&stamp->billboard->sprite,
                                                 FIXED_RATIO(2 * y + 1, 2 * stamp->drawing->height))
                          : stamp->colour;

    for (int x = inked.first - 1; x <= inked.end; x++) {
        const int col = stamp->left + x;

        if (!take_cell(pen, stamp, col, row))
            continue;

        const char glyph = drawing_glyph(stamp->drawing, x, y, stamp->is_mirrored);
        const bool is_accent = strchr(stamp->sketch->accent_glyphs, glyph) != NULL;

        if (glyph == SKETCH_EYE)
            text_pen_put(pen, col, row, stamp->eye, stamp->eye_colour);
        else if (glyph == ' ' || (stamp->is_striped && y % 2 != 0))
            text_pen_put(pen, col, row, L' ', RGB_BLACK);
        else if (stamp->is_silhouette)
            text_pen_put(pen, col, row, L';', stamp->colour);
        else
            text_pen_put(pen, col, row, glyph,
                         is_accent && !stamp->is_dressed ? stamp->accent : colour);
    }
}

static void draw_stamp(const TextPen *pen, const Stamp *stamp)
{
    const int middle = stamp->drawing->height / 2;
    const Span rows =
        span_overlap((Span){0, pen->view->size.height},
                     (Span){stamp->top, stamp->top + stamp->drawing->height + stamp->stretch});

    for (int row = rows.first; row < rows.end; row++) {
        const int y = row - stamp->top;

        draw_row(pen, stamp, y - int_clamp(y - middle, 0, stamp->stretch), row);
    }
}

static const Sketch *sketch_of(const LevelTextures *textures, const Sprite *sprite)
{
    const Sketch *own = level_textures_sketch(textures, sprite->art);

    if (sprite->mimics_prop && sprite->is_dark)
        return sprite->eye_percent > 0 ? &textures->stock_sketches[STOCK_SKETCH_STATUE] : NULL;
    if (own->drawing_count > 0)
        return own;
    if (sprite->role == SPRITE_DECOR)
        return NULL;
    return &textures->stock_sketches[sprite->role == SPRITE_PROP ? STOCK_SKETCH_PROP
                                                                 : STOCK_SKETCH_ITEM];
}

static void set_eyes(Stamp *stamp, const Billboard *billboard)
{
    static const struct {
        char glyph;
        Rgb colour;
    } looks[EYES_COUNT] = {[EYES_NONE] = {'o', UI_COLOUR_TEXT},
                           [EYES_UNAWARE] = {'-', UI_COLOUR_FAINT},
                           [EYES_SUSPICIOUS] = {'?', UI_COLOUR_TEXT},
                           [EYES_HUNTING] = {'o', UI_COLOUR_GOLD},
                           [EYES_STRIKING] = {'!', UI_COLOUR_RED}};
    const bool is_from_behind = abs(billboard->side - IMAGE_VIEWS / 2) <= 1;

    stamp->eye = looks[billboard->sprite.eyes].glyph;
    stamp->eye_colour = looks[billboard->sprite.eyes].colour;
    if (is_from_behind)
        stamp->eye = ' ';
}

static void set_colours(Stamp *stamp, const TextPen *pen, const Sprite *sprite)
{
    enum { DARK_OPPONENT = 0x8787D7 };

    stamp->colour = stamp->sketch->colour;
    stamp->accent = stamp->sketch->accent;
    if (sprite->is_hurt && pen->painter->flashes) {
        stamp->colour = UI_COLOUR_RED;
        stamp->eye = '*';
    } else if (sprite->is_dark && !sprite->is_moonlit && sprite->item != NULL) {
        stamp->colour = dark_tones_colour(&pen->painter->lighting, dark_tones_of_sprite(sprite));
        stamp->accent = stamp->colour;
    } else if (sprite->is_dark && !sprite->is_lamp && !sprite->is_moonlit) {
        stamp->colour = sprite->role == SPRITE_OPPONENT ? DARK_OPPONENT : TEXT_DARK_COLOUR;
        stamp->accent = sprite->hides_glow ? stamp->colour : stamp->accent;
        stamp->is_silhouette = pen->palette->mode == COLOURS_NONE &&
                               (sprite->role == SPRITE_OPPONENT || sprite->role == SPRITE_PROP);
        stamp->is_striped = sprite_is_immune(sprite);
    } else {
        stamp->is_dressed = sprite->is_player;
    }
}

static void draw_billboard(const void *context, const Billboard *billboard,
                           const OpponentMask *mask)
{
    /* Smaller than this, all but opponents and lamps would only be specks on the far wall. */
    static const float min_rows = 0.8F;
    const TextPen *pen = context;
    const Sprite *sprite = &billboard->sprite;
    const Texture *texture = billboard->texture;
    const float rows = (texture->bottom - texture->top) * billboard->height;
    const float middle =
        billboard->middle + (texture->top + texture->bottom - 1) * billboard->height / 2;
    Stamp stamp = {.sketch = sketch_of(pen->painter->textures, sprite),
                   .billboard = billboard,
                   .mask = mask,
                   .stretch = (int)lroundf(billboard->stretch),
                   .is_mirrored = sprite->is_second_step};

    if (stamp.sketch == NULL ||
        (rows < min_rows && sprite->role != SPRITE_OPPONENT && !sprite->is_lamp))
        return;
    stamp.drawing = sketch_nearest_drawing(stamp.sketch, rows);
    stamp.left = (int)lroundf(billboard->centre - (float)stamp.drawing->width / 2);
    stamp.top = (int)lroundf(middle - (float)(stamp.drawing->height + stamp.stretch) / 2);
    set_eyes(&stamp, billboard);
    set_colours(&stamp, pen, sprite);
    draw_stamp(pen, &stamp);
}

static void draw_grate(const void *context, const Slice *grate)
{
    text_walls_draw_grate(context, grate);
}

void text_sprites_draw(const TextPen *pen)
{
    billboards_draw_in_order(pen->view, pen, draw_grate, draw_billboard);
}

void text_sprites_draw_held(const TextPen *pen, HeldSketch held)
{
    enum { ROWS_PER_HELD_ROW = 6 };
    static const float height_share = 0.18F;
    const PictureSize size = pen->view->size;
    const Sketch *sketch = level_textures_sketch(pen->painter->textures, held.art);

    if (sketch->drawing_count == 0)
        return;

    const Drawing *drawing = sketch_nearest_drawing(sketch, height_share * (float)size.height);

    /* In a small window even the least drawing is too tall, so the wrist is below the view. */
    const int rows = int_min(drawing->height, int_max(size.height / ROWS_PER_HELD_ROW, 2));

    /* It is placed by its height, so that poses of different widths do not make it jump. */
    draw_stamp(pen, &(Stamp){.sketch = sketch,
                             .drawing = drawing,
                             .left = (int)(held.across * (float)size.width) - drawing->height,
                             .top = size.height - rows,
                             .colour = held.is_dark ? TEXT_DARK_COLOUR : sketch->colour,
                             .accent = sketch->accent});
}
