#include "render/text/text_walls.h"

#include "cells/ui_colour.h"

#include <stdlib.h>

/* A glyph for walls up to a distance, in tiles. */
typedef struct {
    wchar_t glyph;
    float distance;
    int ink; /* how much of its cell a block covers, out of RGB_WHOLE */
} RampStep;

static const RampStep ascii_ramp[] = {{.glyph = L'#', .distance = 1.3F},
                                      {.glyph = L'+', .distance = 2.2F},
                                      {.glyph = L'=', .distance = 3.4F},
                                      {.glyph = L':', .distance = 7},
                                      {.glyph = L'.', .distance = INFINITY}};
static const RampStep block_ramp[] = {{.glyph = L'█', .distance = 1.5F, .ink = 256},
                                      {.glyph = L'▓', .distance = 3, .ink = 208},
                                      {.glyph = L'▒', .distance = 6, .ink = 152},
                                      {.glyph = L'░', .distance = INFINITY, .ink = 96}};

/* One column of a wall, as it is drawn. */
typedef struct {
    const Column *column;
    int x;
    float left_top, right_top; /* the row of its top edge, at each side of the column */
    Rgb colour;
    bool is_lit;
} Slice;

static bool is_same_plane(const Column *a, const Column *b)
{
    const bool faces_along_x = a->hit.face == EAST || a->hit.face == WEST;
    const Fixed step =
        faces_along_x ? a->position.x - b->position.x : a->position.y - b->position.y;

    return a->hit.face == b->hit.face && abs(step) <= FIXED_ONE / 8;
}

/* The column beside `x`, or that at `x` where the view ends. */
static const Column *neighbour_of(const View *view, int x, int step)
{
    return view_column_at(view, int_clamp(x + step, 0, view->size.width - 1));
}

static float top_of(const View *view, const Column *column)
{
    return ((float)view->size.height - fmaxf(column->height, 1)) / 2;
}

/* The row of the top edge where a column meets its neighbour. Where the wall ends, it runs on. */
static float top_at_side(const View *view, int x, int step)
{
    const Column *column = view_column_at(view, x);
    const Column *ahead = neighbour_of(view, x, step);
    const Column *behind = neighbour_of(view, x, -step);
    const float top = top_of(view, column);

    if (ahead != column && is_same_plane(column, ahead))
        return (top + top_of(view, ahead)) / 2;
    return is_same_plane(column, behind) ? top + (top - top_of(view, behind)) / 2 : top;
}

static Rgb colour_of(const TextPen *pen, const Column *column)
{
    /* The glyph shows distance, so the colour stays bright enough to be seen on black. */
    enum { SHADE = 200 };
    const Painter *painter = pen->painter;
    const Rgb flat = painter_wall_colour(painter, column->hit.art);

    /* Of a few colours, all are needed for what stands before the walls. */
    if (palette_is_small(pen->palette))
        return rgb_scale(UI_COLOUR_TEXT, SHADE);

    return rgb_scale(lighting_warm(&painter->lighting, flat),
                     SHADE * lighting_face_shade(column->hit.face) / RGB_WHOLE);
}

static Slice slice_at(const TextPen *pen, int x)
{
    const Column *column = view_column_at(pen->view, x);
    const bool is_lit = light_sample_is_lit(column->light);

    return (Slice){.column = column,
                   .x = x,
                   .left_top = top_at_side(pen->view, x, -1),
                   .right_top = top_at_side(pen->view, x, 1),
                   .colour = is_lit ? colour_of(pen, column) : TEXT_DARK_COLOUR,
                   .is_lit = is_lit};
}

static Span rows_of(const TextPen *pen, const Slice *slice)
{
    const float top = top_of(pen->view, slice->column);

    return span_between(top, (float)pen->view->size.height - top, pen->view->size.height);
}

static wchar_t upright(const TextPen *pen)
{
    return pen->has_blocks ? L'│' : L'|';
}

static const RampStep *ramp_step(const TextPen *pen, float distance)
{
    const RampStep *step = pen->has_blocks ? block_ramp : ascii_ramp;

    while (distance > step->distance)
        step++;
    return step;
}

/* True in the first column of each tile of a near wall. These joints show that one is moving. */
static bool is_joint(const TextPen *pen, const Slice *slice)
{
    static const float min_tile_cols = 7;

    return slice->column->width >= min_tile_cols &&
           !coord_equal(slice->column->hit.coord, neighbour_of(pen->view, slice->x, -1)->hit.coord);
}

/* The letter on a door or an exit. */
typedef struct {
    wchar_t glyph; /* 0 for a plain wall */
    Rgb colour;
    float across, half_size; /* shares of the face */
} Sign;

static Sign sign_of(const TextPen *pen, const Column *column)
{
    static const Sign door_signs[LOCK_COUNT] = {
        [LOCK_NONE] = {.glyph = L'o', .colour = UI_COLOUR_TEXT, .across = 0.84F},
        [LOCK_GOLD] = {L'G', UI_COLOUR_GOLD, 0.5F, 0.1F},
        [LOCK_SILVER] = {L'S', UI_COLOUR_BLUE, 0.5F, 0.1F},
        [LOCK_SHADOW] = {L'V', UI_COLOUR_VIOLET, 0.5F, 0.1F}};
    static const Sign open_exit = {L'>', UI_COLOUR_GREEN, 0.5F, 0.2F};
    static const Sign shut_exit = {L'X', UI_COLOUR_RED, 0.5F, 0.2F};
    const Tile *tile = level_tile(pen->painter->textures->level, column->hit.coord);

    if (tile->exit != EXIT_NONE)
        return column->is_shut_exit ? shut_exit : open_exit;
    return column->hit.surface == SURFACE_DOOR ? door_signs[tile->lock] : (Sign){0};
}

static bool is_between_planks(const Column *column)
{
    enum { PLANKS = 3, MIN_PLANK_COLS = 2 };
    const float plank_cols = column->width / PLANKS;
    const float planks = fixed_to_float(column->hit.along) * PLANKS;

    return column->hit.surface == SURFACE_DOOR && plank_cols >= MIN_PLANK_COLS && planks >= 1 &&
           (planks - floorf(planks)) * plank_cols < 1;
}

/* A door has planks, two bars and a sign, which show in the dark too. An exit has no planks. */
static void fill_door(const TextPen *pen, const Slice *slice, Sign sign)
{
    static const float bar_offset = 0.28F; /* from the middle, as a share of the height */
    static const float min_rows_for_bars = 5;
    const Column *column = slice->column;
    const Span rows = rows_of(pen, slice);
    const float middle = (float)pen->view->size.height / 2;
    const float half_rows = fmaxf(sign.half_size * column->height, 0.5F);
    const Span sign_rows =
        span_between(middle - half_rows, middle + half_rows, pen->view->size.height);
    const bool has_sign = fabsf(fixed_to_float(column->hit.along) - sign.across) <=
                          fmaxf(sign.half_size, 0.6F / column->width);

    for (int y = rows.first; y < rows.end; y++)
        text_pen_put(pen, slice->x, y, is_between_planks(column) ? upright(pen) : L' ',
                     slice->colour);
    for (int side = -1; side <= 1 && column->height >= min_rows_for_bars; side += 2)
        text_pen_put(pen, slice->x, (int)floorf(middle + (float)side * bar_offset * column->height),
                     pen->has_blocks ? L'═' : L'=', slice->colour);
    for (int y = sign_rows.first; y < sign_rows.end && has_sign; y++)
        text_pen_put(pen, slice->x, y, sign.glyph, sign.colour);
}

static bool is_ornament(const TextPen *pen, const Column *column, int y)
{
    static const float min_cols = 8;
    const float down =
        0.5F + ((float)y + 0.5F - (float)pen->view->size.height / 2) / column->height;

    return column->width >= min_cols &&
           ornament_covers(pen->painter->textures->by_art[column->hit.art].ornament,
                           column->hit.along, int_clamp((int)(down * FIXED_ONE), 0, FIXED_ONE - 1));
}

static void fill_wall(const TextPen *pen, const Slice *slice)
{
    const Span rows = rows_of(pen, slice);
    const bool is_blank = !slice->is_lit || is_joint(pen, slice);
    const wchar_t ornament = pen->has_blocks ? L'╬' : L'%';
    const wchar_t blank = slice->is_lit && pen->has_blocks ? L'░' : L' ';
    const wchar_t glyph = is_blank ? blank : ramp_step(pen, slice->column->distance)->glyph;

    for (int y = rows.first; y < rows.end; y++)
        text_pen_put(pen, slice->x, y,
                     !is_blank && is_ornament(pen, slice->column, y) ? ornament : glyph,
                     slice->colour);
}

/* Draws the part of an edge that crosses a column from row `left` to row `right`. */
static void draw_edge(const TextPen *pen, const Slice *slice, float left, float right)
{
    static const float min_slope_for_slashes = 0.15F;
    const int from = (int)lroundf(left);
    const int to = (int)lroundf(right);
    const int half_rows = (int)lroundf(left + right);

    if (fabsf(right - left) < min_slope_for_slashes) {
        if (half_rows > 0)
            text_pen_put(pen, slice->x, (half_rows - 1) / 2, half_rows % 2 == 0 ? L'_' : L'-',
                         slice->colour);
        return;
    }
    if (from == to)
        text_pen_put(pen, slice->x, from - 1, L'_', slice->colour);
    for (int y = int_min(from, to); y < int_max(from, to); y++)
        text_pen_put(pen, slice->x, y, to > from ? L'\\' : L'/', slice->colour);
}

/* A corner belongs to the nearer of its two columns. */
static bool has_corner(const TextPen *pen, const Slice *slice, int step)
{
    const Column *column = slice->column;
    const Column *other = neighbour_of(pen->view, slice->x, step);
    const bool is_nearer =
        step < 0 ? column->distance <= other->distance : column->distance < other->distance;
    const bool is_one_face =
        is_same_plane(column, other) && sign_of(pen, column).glyph == sign_of(pen, other).glyph;

    return is_nearer && !is_one_face;
}

/* Half blocks meet the shade blocks with no gap, which a line would leave. */
static void draw_block_edges(const TextPen *pen, const Slice *slice)
{
    const int last = pen->view->size.height - 1;
    const int half_rows = (int)lroundf(slice->left_top + slice->right_top);
    const Rgb colour = rgb_scale(slice->colour, ramp_step(pen, slice->column->distance)->ink);

    if (half_rows <= 0 || half_rows % 2 == 0)
        return;
    text_pen_put(pen, slice->x, half_rows / 2, L'▄', colour);
    text_pen_put(pen, slice->x, last - half_rows / 2, L'▀', colour);
}

static void draw_slice(const TextPen *pen, const Slice *slice)
{
    const float height = (float)pen->view->size.height;
    const Sign sign = sign_of(pen, slice->column);
    const Span rows = rows_of(pen, slice);
    const bool is_corner = has_corner(pen, slice, -1) || has_corner(pen, slice, 1);

    if (sign.glyph != 0)
        fill_door(pen, slice, sign);
    else
        fill_wall(pen, slice);
    for (int y = rows.first; y < rows.end && is_corner; y++)
        text_pen_put(pen, slice->x, y, upright(pen), slice->colour);
    if (text_pen_has_tones(pen) && slice->is_lit && sign.glyph == 0) {
        draw_block_edges(pen, slice);
        return;
    }
    draw_edge(pen, slice, slice->left_top, slice->right_top);
    draw_edge(pen, slice, height - slice->left_top, height - slice->right_top);
}

void text_walls_draw(const TextPen *pen)
{
    for (int x = 0; x < pen->view->size.width; x++) {
        const Slice slice = slice_at(pen, x);

        draw_slice(pen, &slice);
    }
}
