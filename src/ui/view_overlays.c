#include "ui/view_overlays.h"

#include "cells/ui_colour.h"

#include <assert.h>
#include <stdio.h>

enum { LINE_CAPACITY = 96 };

void view_overlays_draw_link(const TextWriter *writer, LinkFigures figures)
{
    enum { KILO = 1000 };
    char round_trip[LINE_CAPACITY / 4] = "?";
    char line[LINE_CAPACITY];

    if (figures.round_trip != NEVER)
        snprintf(round_trip, sizeof round_trip, "%d", (int)(figures.round_trip / MILLISECONDS(1)));
    snprintf(line, sizeof line, " %2d fps %6.1f kB/s %4s ms  %-12s ", figures.fps,
             (double)figures.bytes_per_second / KILO, round_trip, figures.quality);
    text_draw(writer, 0, 0, line, TEXT_PLAIN);
}

void view_overlays_draw_position(const TextWriter *writer, const Player *player, const char *look)
{
    enum { FULL_TURN_DEGREES = 360 };
    const Angle degree = ANGLE_DEGREES(1);
    char line[LINE_CAPACITY];

    snprintf(line, sizeof line, " %.1f,%.1f  %d deg  %s ",
             (double)fixed_to_float(player->position.x), (double)fixed_to_float(player->position.y),
             (int)((player->facing + degree / 2) / degree) % FULL_TURN_DEGREES, look);
    text_draw(writer, 0, 1, line, TEXT_PLAIN);
}

static void draw_on_picture(const TextWriter *writer, int col, int row, wchar_t glyph)
{
    enum { MAX_DARK_LUMA = 150 };
    const uint8_t bg = grid_row(writer->grid, row)[col].bg;
    const Rgb colour =
        rgb_luma(writer->palette->colours[bg]) > MAX_DARK_LUMA ? RGB_BLACK : UI_COLOUR_TEXT;

    text_draw_cell(writer->grid, col, row,
                   cell_text(glyph, palette_nearest(writer->palette, colour), bg));
}

/* The horizon's row of cells, or the nearest in view. */
static int row_of_horizon(const View *view)
{
    return int_clamp((int)view->horizon, 0, view->size.height - 1) / view->size.per_cell.down;
}

/* A target that is out of view is marked in the middle. A fixture is marked where its art is. */
static void mark_target(const TextWriter *writer, const View *view, Vec position)
{
    int x = view->size.width / 2;
    int row = row_of_horizon(view);

    for (int i = 0; i < view->billboard_count; i++) {
        const Billboard *billboard = &view->billboards[i];

        if (vec_equal(billboard->sprite.position, position)) {
            const Texture *texture = billboard->texture;
            const float share = billboard->sprite.role == SPRITE_OPPONENT
                                    ? 0.5F
                                    : (texture->top + texture->bottom) / 2;

            x = int_clamp((int)billboard->centre, 0, view->size.width - 1);
            row = view_billboard_row(view, billboard, share) / view->size.per_cell.down;
        }
    }
    draw_on_picture(writer, x / view->size.per_cell.across, row, L'X');
}

/* In the dark a hunter's eyes say as much, and a mark would show one whose back is turned. */
void view_overlays_draw_moods(const TextWriter *writer, const View *view)
{
    for (int i = 0; i < view->billboard_count; i++) {
        const Billboard *billboard = &view->billboards[i];
        const Sprite *sprite = &billboard->sprite;
        const bool is_suspicious = sprite->eyes == EYES_SUSPICIOUS;
        const int x = (int)billboard->centre;

        if (!(is_suspicious || (sprite->eyes == EYES_HUNTING && !sprite->is_dark)) || x < 0 ||
            x >= view->size.width)
            continue;

        const int eyes = view_billboard_row(view, billboard, (float)sprite->eye_percent / 100);
        const int crown = view_billboard_row(view, billboard, billboard->texture->top);
        if (view_shows_billboard_at(view, billboard, x, eyes))
            text_draw(writer, x / view->size.per_cell.across,
                      int_max(crown / view->size.per_cell.down - 1, 0), is_suspicious ? "?" : "!",
                      is_suspicious ? TEXT_STRONG : TEXT_RED);
    }
}

void view_overlays_draw_crosshair(const TextWriter *writer, const View *view, const Vec *target)
{
    const int row = row_of_horizon(view);

    assert(writer->grid->cols > 0 && row < writer->grid->rows);
    draw_on_picture(writer, writer->grid->cols / 2, row, L'+');
    if (target != NULL)
        mark_target(writer, view, *target);
}
