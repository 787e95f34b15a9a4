#include "ui/status_bar.h"

#include "game/rules.h"
#include "game/weapons.h"

#include <stdio.h>

enum { LINE_CAPACITY = 96, GAP = 2 };

enum { GAUGE_COLS = 10, LOW_HEALTH = 25, FAIR_HEALTH = 50, LOW_AMMO = 5, WIDE = 60 };

/* Writes at `*col` and moves it on, if all of the text fits. */
static void add_field(const TextWriter *writer, int *col, int row, const char *text, TextStyle face)
{
    if (*col + text_width(text) <= writer->grid->cols)
        text_draw(writer, *col, row, text, face);
    *col += text_width(text) + 1;
}

static void draw_health(const TextWriter *writer, int *col, int row, const Status *status)
{
    const int health = status->player->inventory.health;
    const TextStyle sound = health > FAIR_HEALTH ? TEXT_GREEN : TEXT_STRONG;
    const TextStyle face = health > LOW_HEALTH ? sound : TEXT_RED;
    char text[LINE_CAPACITY];

    snprintf(text, sizeof text, "%3d", health);
    add_field(writer, col, row, writer->grid->cols >= WIDE ? "Health" : "HP", TEXT_FAINT);
    add_field(writer, col, row, text, status->hurt ? TEXT_ALARM : face);
    if (writer->grid->cols >= WIDE) {
        text_draw_gauge(writer, (Area){*col, row, GAUGE_COLS, 1}, health, MAX_HEALTH, face);
        *col += GAUGE_COLS + GAP;
    }
}

static void draw_inventory(const TextWriter *writer, int row, const Status *status)
{
    const Player *player = status->player;
    const KeyRing keys = status->game->mode == GAME_DEATHMATCH ? 0 : player->keys;
    const bool wide = writer->grid->cols >= WIDE;
    char text[LINE_CAPACITY];
    int col = 1;

    draw_health(writer, &col, row, status);
    snprintf(text, sizeof text, "%2d", player->inventory.ammo);
    add_field(writer, &col, row, "Shot", TEXT_FAINT);
    add_field(writer, &col, row, text, player->inventory.ammo > LOW_AMMO ? TEXT_BLUE : TEXT_RED);
    snprintf(text, sizeof text, "%-9s", weapons[weapons_in_hand(player)].title);
    if (wide)
        add_field(writer, &col, row, text, TEXT_PLAIN);
    add_field(writer, &col, row, lock_yields_to(LOCK_GOLD, keys) ? "Gold" : "    ", TEXT_STRONG);
    add_field(writer, &col, row, lock_yields_to(LOCK_SILVER, keys) ? "Silver" : "      ",
              TEXT_BLUE);

    if (status->game->mode == GAME_SOLO)
        snprintf(text, sizeof text, "Lives %d  Score %d", player->inventory.lives,
                 player->inventory.score);
    else if (status->game->mode == GAME_COOP)
        snprintf(text, sizeof text, "Score %d", player->inventory.score);
    else
        snprintf(text, sizeof text, "Frags %d", player->frags);
    col = int_max(col, writer->grid->cols - 1 - text_width(text));
    add_field(writer, &col, row, text, TEXT_PLAIN);
}

static void draw_place(const TextWriter *writer, int row, const Status *status)
{
    static const char *const headings[HEADING_COUNT] = {"E", "SE", "S", "SW", "W", "NW", "N", "NE"};
    const Player *player = status->player;
    const int hint_col = writer->grid->cols - 1 - text_width(status->hint);
    char location[LINE_CAPACITY];
    int col = 1;

    snprintf(location, sizeof location, "%5.1f,%-5.1f %-2s",
             (double)fixed_to_float(player->position.x), (double)fixed_to_float(player->position.y),
             headings[angle_heading(player->facing)]);
    col = text_draw(writer, col, row, status->game->world.level->name, TEXT_STRONG) + 1;
    col = text_draw(writer, col, row, location, TEXT_FAINT) + GAP;
    col = text_draw(writer, col, row, status->look, TEXT_FAINT) + GAP;
    if (col <= hint_col)
        text_draw(writer, hint_col, row, status->hint, TEXT_FAINT);
}

void status_draw(const TextWriter *writer, const Status *status)
{
    const int rows = status_rows(writer->grid->rows);
    const int first = writer->grid->rows - rows;

    text_draw_fill(writer, (Area){0, first, writer->grid->cols, rows}, TEXT_PLAIN);
    draw_inventory(writer, first, status);
    if (rows > 1)
        draw_place(writer, first + 1, status);
}

void status_draw_link(const TextWriter *writer, LinkFigures figures)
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

void status_draw_crosshair(const TextWriter *writer, int view_rows, bool on_target)
{
    enum { BRIGHT = 150 };
    Cell *cell = &grid_row(writer->grid, view_rows / 2)[writer->grid->cols / 2];
    const Rgb ink = rgb_luma(writer->palette->colours[cell->bg]) > BRIGHT ? RGB_BLACK : INK_TEXT;

    *cell = cell_text(on_target ? L'X' : L'+', palette_nearest(writer->palette, ink), cell->bg);
}

void status_draw_too_small(const TextWriter *writer)
{
    char needed[LINE_CAPACITY];

    snprintf(needed, sizeof needed, "need %dx%d", MIN_WINDOW_COLS, MIN_WINDOW_ROWS);
    text_draw_fill(writer, (Area){0, 0, writer->grid->cols, writer->grid->rows}, TEXT_PLAIN);
    text_draw(writer, 0, 0, "Too small", TEXT_STRONG);
    text_draw(writer, 0, 1, needed, TEXT_PLAIN);
}
