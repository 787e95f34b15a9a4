#include "ui/status.h"

#include <stdio.h>

enum { LINE_CAPACITY = 96, GAP = 2 };

static const char *heading_name(Angle facing)
{
    static const char *const names[] = {"E", "SE", "S", "SW", "W", "NW", "N", "NE"};
    const Angle eighth = ANGLE_QUARTER / 2;

    return names[(Angle)(facing + eighth / 2) / eighth];
}

void status_draw(const Quill *quill, const Level *level, const Player *player, const char *look,
                 const char *hint)
{
    const int cols = quill->grid->cols;
    const int row = quill->grid->rows - STATUS_ROWS;
    const int hint_col = cols - 1 - quill_width(hint);
    char place[LINE_CAPACITY];
    int col = 1;

    snprintf(place, sizeof place, "%5.1f,%-5.1f %-2s", (double)fixed_to_float(player->position.x),
             (double)fixed_to_float(player->position.y), heading_name(player->facing));
    quill_fill(quill, (Area){0, row, cols, STATUS_ROWS}, FACE_PLAIN);
    col = quill_write(quill, col, row, level->name, FACE_STRONG) + 1;
    col = quill_write(quill, col, row, place, FACE_PLAIN) + GAP;
    col = quill_write(quill, col, row, look, FACE_FAINT) + GAP;
    if (col <= hint_col)
        quill_write(quill, hint_col, row, hint, FACE_FAINT);
}

void status_draw_link(const Quill *quill, LinkFigures figures)
{
    enum { KILO = 1000 };
    char round_trip[LINE_CAPACITY / 4] = "?";
    char line[LINE_CAPACITY];

    if (figures.round_trip != NEVER)
        snprintf(round_trip, sizeof round_trip, "%d", (int)(figures.round_trip / MILLISECONDS(1)));
    snprintf(line, sizeof line, " %2d fps %6.1f kB/s %4s ms  %-12s ", figures.fps,
             (double)figures.bytes_per_second / KILO, round_trip, figures.quality);
    quill_write(quill, 0, 0, line, FACE_PLAIN);
}

void status_draw_crosshair(const Quill *quill, int view_rows, bool firing)
{
    enum { BRIGHT = 150 };
    Cell *cell = &grid_row(quill->grid, view_rows / 2)[quill->grid->cols / 2];
    const Rgb ink = rgb_luma(quill->palette->colours[cell->bg]) > BRIGHT ? RGB_BLACK : INK_TEXT;

    *cell = cell_text(firing ? L'X' : L'+', palette_nearest(quill->palette, ink), cell->bg);
}

void status_draw_too_small(const Quill *quill)
{
    char needed[LINE_CAPACITY];

    snprintf(needed, sizeof needed, "need %dx%d", LEAST_COLS, LEAST_ROWS);
    quill_fill(quill, (Area){0, 0, quill->grid->cols, quill->grid->rows}, FACE_PLAIN);
    quill_write(quill, 0, 0, "Too small", FACE_STRONG);
    quill_write(quill, 0, 1, needed, FACE_PLAIN);
}
