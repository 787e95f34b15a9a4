#include "render/text/text_walls.h"

#include "cells/ui_colour.h"
#include "render/light/dark_joints.h"
#include "render/text/text_edges.h"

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
    const Slice *wall;
    int x;
    Span rows;
    Rgb colour;
    bool is_lit;
} Stroke;

/* The slice beside a cell, or the cell's own where the view ends. */
static const Slice *neighbour_of(const View *view, int x, int y, int step)
{
    return view_slice_at(view, int_clamp(x + step, 0, view->size.width - 1), y);
}

static Rgb colour_of(const TextPen *pen, const Slice *wall)
{
    /* The glyph shows distance, so the colour stays bright enough to be seen on black. */
    enum { SHADE = 200 };

    if (!light_sample_is_lit(wall->light))
        return TEXT_DARK_COLOUR;

    /* Of a few colours, all are needed for what stands before the walls. */
    if (palette_is_small(pen->palette))
        return rgb_scale(UI_COLOUR_TEXT, SHADE);

    return rgb_scale(painter_lit_wall_colour(pen->painter, wall),
                     SHADE *
                         (text_pen_has_tones(pen) ? painter_wall_shade(wall)
                                                  : lighting_face_shade(wall->hit.face)) /
                         RGB_WHOLE);
}

static Stroke stroke_of(const TextPen *pen, const Slice *wall, int x)
{
    const View *view = pen->view;
    const Span whole = span_between(text_edges_row_of(view, wall, wall->high),
                                    text_edges_row_of(view, wall, wall->low), view->size.height);

    return (Stroke){.wall = wall,
                    .x = x,
                    .rows = span_overlap(wall->rows, whole),
                    .colour = colour_of(pen, wall),
                    .is_lit = light_sample_is_lit(wall->light)};
}

/* Puts a glyph in those of some rows that the stroke has. */
static void put_rows(const TextPen *pen, const Stroke *stroke, Span rows, wchar_t glyph, Rgb colour)
{
    rows = span_overlap(stroke->rows, rows);
    for (int y = rows.first; y < rows.end; y++)
        text_pen_put(pen, stroke->x, y, glyph, colour);
}

static wchar_t upright(const TextPen *pen)
{
    return pen->has_blocks ? L'│' : L'|';
}

static const RampStep *ramp_step(const TextPen *pen, const Slice *wall)
{
    static const float moonlit_distance = 4;
    float distance = wall->distance;

    const RampStep *step = pen->has_blocks ? block_ramp : ascii_ramp;

    /* Under the sky views are twice as long, and moonlight does not fade. */
    if (pen->painter->textures->level->has_sky)
        distance /= 2;
    if (wall->light.is_cold)
        distance = fminf(distance, moonlit_distance);
    while (distance > step->distance)
        step++;
    return step;
}

/* True in the first column of each tile of a near wall. These joints show that one is moving. */
static bool is_joint(const TextPen *pen, const Stroke *stroke)
{
    static const float min_tile_cols = 7;
    const Slice *wall = stroke->wall;
    const int y = int_clamp((int)pen->view->horizon, wall->rows.first, wall->rows.end - 1);

    return wall->width >= min_tile_cols &&
           !coord_equal(wall->hit.coord, neighbour_of(pen->view, stroke->x, y, -1)->hit.coord);
}

/* The letter on a door or an exit. */
typedef struct {
    wchar_t glyph; /* 0 for a plain wall */
    Rgb colour;
    float across, half_size; /* shares of the face */
} Sign;

static Sign sign_of(const TextPen *pen, const Slice *wall)
{
    static const Sign door_signs[LOCK_COUNT] = {
        [LOCK_NONE] = {.glyph = L'o', .colour = UI_COLOUR_TEXT, .across = 0.84F},
        [LOCK_GOLD] = {L'G', UI_COLOUR_GOLD, 0.5F, 0.1F},
        [LOCK_SILVER] = {L'S', UI_COLOUR_BLUE, 0.5F, 0.1F},
        [LOCK_SHADOW] = {L'V', UI_COLOUR_VIOLET, 0.5F, 0.1F}};
    static const Sign open_exit = {L'>', UI_COLOUR_GREEN, 0.5F, 0.2F};
    static const Sign shut_exit = {L'X', UI_COLOUR_RED, 0.5F, 0.2F};
    const Tile *tile = level_tile(pen->painter->textures->level, wall->hit.coord);

    if (wall->is_exit)
        return wall->is_shut_exit ? shut_exit : open_exit;
    return wall->hit.surface == SURFACE_DOOR ? door_signs[tile->lock] : (Sign){0};
}

static bool is_between_planks(const Slice *wall)
{
    enum { PLANKS = 3, MIN_PLANK_COLS = 2 };
    const float plank_cols = wall->width / PLANKS;
    const float planks = fixed_to_float(wall->hit.along) * PLANKS;

    return wall->hit.surface == SURFACE_DOOR && plank_cols >= MIN_PLANK_COLS && planks >= 1 &&
           (planks - floorf(planks)) * plank_cols < 1;
}

/* A door has planks, two bars and a sign, which show in the dark too. An exit has no planks. */
static void fill_door(const TextPen *pen, const Stroke *stroke, Sign sign)
{
    static const float bar_offset = 0.28F; /* from the middle, as a share of the height */
    static const float min_rows_for_bars = 5;
    const Slice *wall = stroke->wall;
    const float middle = view_y_of(pen->view, (wall->low + wall->high) / 2, wall->height);
    const float rows = fixed_to_float(wall->high - wall->low) * wall->height;
    const float half_rows = fmaxf(sign.half_size * rows, 0.5F);
    const bool has_sign = fabsf(fixed_to_float(wall->hit.along) - sign.across) <=
                          fmaxf(sign.half_size, 0.6F / wall->width);

    put_rows(pen, stroke, stroke->rows, is_between_planks(wall) ? upright(pen) : L' ',
             stroke->colour);
    for (int side = -1; side <= 1 && rows >= min_rows_for_bars; side += 2) {
        const int y = (int)floorf(middle + (float)side * bar_offset * rows);

        put_rows(pen, stroke, (Span){y, y + 1}, pen->has_blocks ? L'═' : L'=', stroke->colour);
    }
    if (has_sign)
        put_rows(pen, stroke,
                 span_between(middle - half_rows, middle + half_rows, pen->view->size.height),
                 sign.glyph, sign.colour);
}

/* How far down its art a row of a wall lies, in tiles, which may be more than one. */
static float art_down(const TextPen *pen, const Slice *wall, int y)
{
    const View *view = pen->view;

    return fixed_to_float(wall->art_top - view->eye) +
           ((float)y + 0.5F - view->horizon) / wall->height;
}

static bool is_ornament(const TextPen *pen, const Slice *wall, int y)
{
    static const float min_cols = 8;
    const Fixed down =
        int_clamp((int)(art_down(pen, wall, y) * FIXED_ONE), 0, wall->art_top - wall->low - 1);

    return wall->width >= min_cols &&
           ornament_covers(pen->painter->textures->by_art[wall->hit.art].ornament, wall->hit.along,
                           fixed_fraction(down));
}

/*
 * Among heights the outlines carry the picture, and a ramp of glyphs would drown them. So a lit
 * wall is drawn as courses of stone: in lines if it faces north or south, and else in a few dots,
 * so that corners show.
 */
static wchar_t masonry_at(const TextPen *pen, const Slice *wall, int y)
{
    static const float min_stone_cols = 3.9F;
    static const float min_course_rows = 2;
    const bool runs_east = wall->hit.face == NORTH || wall->hit.face == SOUTH;
    const float top = fixed_to_float(wall->art_top);
    float course_tiles = 0.25F;
    float stone_tiles = 0.5F;

    while (!runs_east && course_tiles * wall->height < min_course_rows)
        course_tiles *= 2;
    while (stone_tiles * wall->width < min_stone_cols && stone_tiles < 4)
        stone_tiles *= 2;

    /* Lines that would be under two rows apart are drawn in every row. */
    const bool is_far = course_tiles * wall->height < min_course_rows;
    const int course = is_far ? y : (int)floorf((top - art_down(pen, wall, y)) / course_tiles);
    const bool is_bed =
        is_far || course != (int)floorf((top - art_down(pen, wall, y + 1)) / course_tiles);
    const float stones = fixed_to_float(wall->position.x) / stone_tiles + (float)(course & 1) / 2;

    if (!runs_east)
        return is_bed ? L'.' : L' ';
    if ((stones - floorf(stones)) * stone_tiles * wall->width < 1)
        return L'|';
    return is_bed ? L'_' : L' ';
}

static wchar_t glyph_of_wall(const TextPen *pen, const Stroke *stroke, int y)
{
    /* Every wall's foot gets a line from text_edges.c. */
    static const wchar_t dark_joints[JOINT_COUNT] = {
        [JOINT_NONE] = L' ', [JOINT_BED] = L'.', [JOINT_UPRIGHT] = L':', [JOINT_FOOT] = L' '};
    const Slice *wall = stroke->wall;
    const bool is_drawing = !pen->has_blocks && level_has_heights(pen->painter->textures->level);

    if (!stroke->is_lit)
        return dark_joints[dark_joints_show(wall) ? dark_joints_at(pen->view, wall, y)
                                                  : JOINT_NONE];
    if (is_drawing && slice_is_stair(wall))
        return L' ';
    if (!is_drawing && is_joint(pen, stroke))
        return pen->has_blocks ? L'░' : L' ';
    if (is_ornament(pen, wall, y))
        return pen->has_blocks ? L'╬' : L'%';
    return is_drawing ? masonry_at(pen, wall, y) : ramp_step(pen, wall)->glyph;
}

static void fill_wall(const TextPen *pen, const Stroke *stroke)
{
    for (int y = stroke->rows.first; y < stroke->rows.end; y++)
        text_pen_put(pen, stroke->x, y, glyph_of_wall(pen, stroke, y), stroke->colour);
}

/* The wall in a neighbouring column that goes on from a row of this one, or NULL. */
static const Slice *find_sequel(const TextPen *pen, const Stroke *stroke, int y, int step)
{
    const View *view = pen->view;
    const Slice *wall = stroke->wall;
    const Span slices =
        view_column_at(view, int_clamp(stroke->x + step, 0, view->size.width - 1))->slices;
    const Fixed height = int_clamp(wall->art_top - (Fixed)(art_down(pen, wall, y) * FIXED_ONE),
                                   wall->low + 1, wall->high - 1);

    for (const Slice *other = &view->slices.items[slices.first];
         other < &view->slices.items[slices.end]; other++) {
        const bool spans_height = (other->low <= height || other->is_cut_below) &&
                                  (other->high >= height || other->is_cut_above);

        if (other->kind == SLICE_WALL && spans_height && text_edges_are_in_plane(wall, other))
            return other;
    }
    return NULL;
}

/* A corner belongs to the nearer of its two columns. */
static bool has_corner(const TextPen *pen, const Stroke *stroke, int y, int step)
{
    const Slice *wall = stroke->wall;
    const Slice *beside = neighbour_of(pen->view, stroke->x, y, step);
    const bool goes_on = beside->kind == SLICE_WALL && text_edges_are_in_plane(wall, beside);
    const Slice *sequel = goes_on ? beside : find_sequel(pen, stroke, y, step);
    const float distance = sequel != NULL ? sequel->distance : beside->distance;

    if (sequel != NULL && sign_of(pen, wall).glyph ==
                              sign_of(pen, beside->kind == SLICE_WALL ? beside : sequel).glyph)
        return false;
    return step < 0 ? wall->distance <= distance : wall->distance < distance;
}

static void draw_wall(const TextPen *pen, const Slice *wall, int x)
{
    const Stroke stroke = stroke_of(pen, wall, x);
    const Sign sign = sign_of(pen, wall);

    if (sign.glyph != 0)
        fill_door(pen, &stroke, sign);
    else
        fill_wall(pen, &stroke);
    for (int y = stroke.rows.first; y < stroke.rows.end; y++) {
        if (has_corner(pen, &stroke, y, -1) || has_corner(pen, &stroke, y, 1))
            text_pen_put(pen, x, y, upright(pen), stroke.colour);
    }
    if (text_pen_has_tones(pen) && stroke.is_lit && sign.glyph == 0)
        text_edges_draw_blocks(pen, wall, x, rgb_scale(stroke.colour, ramp_step(pen, wall)->ink));
    else
        text_edges_draw_lines(pen, wall, x, stroke.colour);
}

void text_walls_draw(const TextPen *pen)
{
    for (int x = 0; x < pen->view->size.width; x++) {
        const Span slices = view_column_at(pen->view, x)->slices;

        /* An edge may lie in the row beyond its wall, so the nearer is drawn later. */
        for (int i = slices.end - 1; i >= slices.first; i--) {
            const Slice *slice = &pen->view->slices.items[i];

            if (slice->kind == SLICE_WALL)
                draw_wall(pen, slice, x);
            else if (slice->has_edge)
                text_edges_draw_lines(pen, slice, x,
                                      light_sample_is_lit(slice->light) ? UI_COLOUR_TEXT
                                                                        : TEXT_DARK_COLOUR);
        }
    }
}

void text_walls_draw_grate(const TextPen *pen, const Slice *grate)
{
    enum { BARS = 4, MIN_BAR_COLS = 2 };
    const int strip_width = pen->view->projection.shape.strip_width;
    const Stroke stroke = stroke_of(pen, grate, grate->ray * strip_width);
    const float bar_cols = grate->width / BARS;
    const float bars = fixed_to_float(grate->hit.along) * BARS + 0.5F;
    const bool is_bar = bar_cols >= MIN_BAR_COLS
                            ? (bars - floorf(bars)) * bar_cols < (float)strip_width
                            : grate->ray % 2 == 0;
    const int rail = (int)floorf(text_edges_row_of(pen->view, grate, grate->high) + 0.5F);

    if (is_bar)
        put_rows(pen, &stroke, stroke.rows, upright(pen), stroke.colour);
    put_rows(pen, &stroke, (Span){rail, rail + 1}, is_bar ? L'+' : L'-', stroke.colour);
    if (grate->is_gate)
        put_rows(pen, &stroke, (Span){stroke.rows.end - 1, stroke.rows.end}, is_bar ? L'V' : L'=',
                 stroke.colour);
}
