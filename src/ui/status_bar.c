#include "ui/status_bar.h"

#include "game/rules.h"
#include "game/weapons.h"

#include <stdio.h>

enum { LINE_CAPACITY = 96, GAP = 2 };

enum { GAUGE_COLS = 10, LOW_HEALTH = 25, FAIR_HEALTH = 50, LOW_AMMO = 5, WIDE = 60 };

/* Writes at `*col` and moves it on, if all of the text fits. */
static void add_field(const Quill *quill, int *col, int row, const char *text, Face face)
{
    if (*col + quill_width(text) <= quill->grid->cols)
        quill_write(quill, *col, row, text, face);
    *col += quill_width(text) + 1;
}

static void draw_health(const Quill *quill, int *col, int row, const Status *status)
{
    const int health = status->player->kit.health;
    const Face sound = health > FAIR_HEALTH ? FACE_GREEN : FACE_STRONG;
    const Face face = health > LOW_HEALTH ? sound : FACE_RED;
    char text[LINE_CAPACITY];

    snprintf(text, sizeof text, "%3d", health);
    add_field(quill, col, row, quill->grid->cols >= WIDE ? "Health" : "HP", FACE_FAINT);
    add_field(quill, col, row, text, status->hurt ? FACE_ALARM : face);
    if (quill->grid->cols >= WIDE) {
        quill_gauge(quill, (Area){*col, row, GAUGE_COLS, 1}, health, MOST_HEALTH, face);
        *col += GAUGE_COLS + GAP;
    }
}

static void draw_kit(const Quill *quill, int row, const Status *status)
{
    const Player *player = status->player;
    const KeyRing keys = status->game->mode == GAME_DEATHMATCH ? 0 : player->keys;
    const bool wide = quill->grid->cols >= WIDE;
    char text[LINE_CAPACITY];
    int col = 1;

    draw_health(quill, &col, row, status);
    snprintf(text, sizeof text, "%2d", player->kit.ammo);
    add_field(quill, &col, row, "Shot", FACE_FAINT);
    add_field(quill, &col, row, text, player->kit.ammo > LOW_AMMO ? FACE_BLUE : FACE_RED);
    snprintf(text, sizeof text, "%-9s", weapons[weapons_in_hand(player)].title);
    if (wide)
        add_field(quill, &col, row, text, FACE_PLAIN);
    add_field(quill, &col, row, lock_yields_to(LOCK_GOLD, keys) ? "Gold" : "    ", FACE_STRONG);
    add_field(quill, &col, row, lock_yields_to(LOCK_SILVER, keys) ? "Silver" : "      ", FACE_BLUE);

    if (status->game->mode == GAME_ALONE)
        snprintf(text, sizeof text, "Lives %d  Score %d", player->kit.lives, player->kit.score);
    else if (status->game->mode == GAME_COOP)
        snprintf(text, sizeof text, "Score %d", player->kit.score);
    else
        snprintf(text, sizeof text, "Frags %d", player->frags);
    col = int_max(col, quill->grid->cols - 1 - quill_width(text));
    add_field(quill, &col, row, text, FACE_PLAIN);
}

static void draw_place(const Quill *quill, int row, const Status *status)
{
    static const char *const headings[HEADING_COUNT] = {"E", "SE", "S", "SW", "W", "NW", "N", "NE"};
    const Player *player = status->player;
    const int hint_col = quill->grid->cols - 1 - quill_width(status->hint);
    char place[LINE_CAPACITY];
    int col = 1;

    snprintf(place, sizeof place, "%5.1f,%-5.1f %-2s", (double)fixed_to_float(player->position.x),
             (double)fixed_to_float(player->position.y), headings[angle_heading(player->facing)]);
    col = quill_write(quill, col, row, status->game->world.level->name, FACE_STRONG) + 1;
    col = quill_write(quill, col, row, place, FACE_FAINT) + GAP;
    col = quill_write(quill, col, row, status->look, FACE_FAINT) + GAP;
    if (col <= hint_col)
        quill_write(quill, hint_col, row, status->hint, FACE_FAINT);
}

void status_draw(const Quill *quill, const Status *status)
{
    const int rows = status_rows(quill->grid->rows);
    const int first = quill->grid->rows - rows;

    quill_fill(quill, (Area){0, first, quill->grid->cols, rows}, FACE_PLAIN);
    draw_kit(quill, first, status);
    if (rows > 1)
        draw_place(quill, first + 1, status);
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

void status_draw_crosshair(const Quill *quill, int view_rows, bool on_target)
{
    enum { BRIGHT = 150 };
    Cell *cell = &grid_row(quill->grid, view_rows / 2)[quill->grid->cols / 2];
    const Rgb ink = rgb_luma(quill->palette->colours[cell->bg]) > BRIGHT ? RGB_BLACK : INK_TEXT;

    *cell = cell_text(on_target ? L'X' : L'+', palette_nearest(quill->palette, ink), cell->bg);
}

void status_draw_too_small(const Quill *quill)
{
    char needed[LINE_CAPACITY];

    snprintf(needed, sizeof needed, "need %dx%d", LEAST_COLS, LEAST_ROWS);
    quill_fill(quill, (Area){0, 0, quill->grid->cols, quill->grid->rows}, FACE_PLAIN);
    quill_write(quill, 0, 0, "Too small", FACE_STRONG);
    quill_write(quill, 0, 1, needed, FACE_PLAIN);
}
