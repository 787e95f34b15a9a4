#include "ui/status_bar.h"

#include "game/player/weapons.h"
#include "level/rules/rule_set.h"
#include "ui/goal_line.h"

#include <stdio.h>

enum { LINE_CAPACITY = 96, GAP = 2, MIN_CUT_NAME_COLS = 20 };

enum { GAUGE_COLS = 8, LOW_HEALTH = 25, FAIR_HEALTH = 50, LOW_AMMO = 5, MIN_WIDE_COLS = 60 };

/* Writes text at `*col` if all of it fits, and advances `*col` past it either way. */
static void add_field(const TextWriter *writer, int *col, int row, const char *text,
                      TextStyle style)
{
    if (*col + text_width(text) <= writer->grid->cols)
        text_draw(writer, *col, row, text, style);
    *col += text_width(text) + 1;
}

static void draw_health(const TextWriter *writer, int *col, int row, const StatusBar *status)
{
    const int health = status->player->inventory.health;
    const TextStyle healthy_style = health > FAIR_HEALTH ? TEXT_GREEN : TEXT_STRONG;
    const TextStyle style = health > LOW_HEALTH ? healthy_style : TEXT_RED;
    char text[LINE_CAPACITY];

    snprintf(text, sizeof text, "%3d", health);
    add_field(writer, col, row, writer->grid->cols >= MIN_WIDE_COLS ? "Health" : "HP", TEXT_FAINT);
    add_field(writer, col, row, text, status->hurt ? TEXT_ALARM : style);
    if (writer->grid->cols >= MIN_WIDE_COLS) {
        text_draw_gauge(writer, (Area){.col = *col, .row = row, .cols = GAUGE_COLS, .rows = 1},
                        health, MAX_HEALTH, style);
        *col += GAUGE_COLS + 1;
    }
}

static void draw_inventory(const TextWriter *writer, int row, const StatusBar *status)
{
    const Player *player = status->player;
    const ModeDef *mode = game_mode(status->game);
    const KeyRing keys = mode->players_fight ? 0 : player->keys;
    const bool wide = writer->grid->cols >= MIN_WIDE_COLS;
    char text[LINE_CAPACITY];
    int col = 1;

    draw_health(writer, &col, row, status);
    snprintf(text, sizeof text, "%2d", player->inventory.ammo);
    add_field(writer, &col, row, "Shot", TEXT_FAINT);
    add_field(writer, &col, row, text, player->inventory.ammo > LOW_AMMO ? TEXT_BLUE : TEXT_RED);
    if (game_has_darkness(status->game)) {
        snprintf(text, sizeof text, "%d", player->inventory.oil);
        add_field(writer, &col, row, "Oil", TEXT_FAINT);
        add_field(writer, &col, row, text, player->inventory.oil > 0 ? TEXT_STRONG : TEXT_RED);
    }
    snprintf(text, sizeof text, "%s", weapon_info[weapons_in_hand(player)].title);
    if (wide)
        add_field(writer, &col, row, text, TEXT_PLAIN);
    if (lock_opens_with(LOCK_GOLD, keys))
        add_field(writer, &col, row, "Gold", TEXT_STRONG);
    if (lock_opens_with(LOCK_SILVER, keys))
        add_field(writer, &col, row, "Silver", TEXT_BLUE);

    if (!mode->is_shared && player->inventory.lives == 0)
        snprintf(text, sizeof text, "%sScore %d", player_is_alive(player) ? "One life  " : "",
                 player->inventory.score);
    else if (!mode->is_shared)
        snprintf(text, sizeof text, "Lives %d  Score %d", player->inventory.lives,
                 player->inventory.score);
    else if (!mode->players_fight)
        snprintf(text, sizeof text, "Score %d", player->inventory.score);
    else
        snprintf(text, sizeof text, "Frags %d", player->frags);
    col = int_max(col, writer->grid->cols - 1 - text_width(text));
    add_field(writer, &col, row, text, TEXT_PLAIN);
}

/* Returns the column after it. */
static int draw_ongoing(const TextWriter *writer, int col, int row, const char *ongoing)
{
    char text[LINE_CAPACITY];

    if (ongoing[0] == '\0')
        return col;
    snprintf(text, sizeof text, " %s ", ongoing);
    return text_draw(writer, col, row, text, TEXT_CHOSEN) + 1;
}

/* The level's name gives way to the rest, and the hint to all but the name. */
static void draw_second_row(const TextWriter *writer, int row, const StatusBar *status)
{
    static const char *const headings[HEADING_COUNT] = {"E ", "SE", "S ", "SW",
                                                        "W ", "NW", "N ", "NE"};
    char name[LEVEL_NAME_CAPACITY];
    char goal[GOAL_LINE_CAPACITY];
    int col = 1;

    goal_line_describe(status->game, goal);

    const int goal_gap = goal[0] != '\0';
    const int hint_col = writer->grid->cols - 1 - text_width(status->hint);
    const int tag_cols = text_width(goal) + goal_gap + text_width(status->modes) +
                         text_width(status->ongoing) + 4 * GAP;
    const bool has_hint = hint_col >= tag_cols;
    const int name_cols = (has_hint ? hint_col : writer->grid->cols) - tag_cols;
    snprintf(name, sizeof name, "%s", status->game->world.level->name);
    text_cut(name, name_cols >= int_min(text_width(name), MIN_CUT_NAME_COLS) ? name_cols : 0);
    if (name[0] != '\0')
        col = text_draw(writer, col, row, name, TEXT_STRONG) + 1;
    col = text_draw(writer, col, row, headings[angle_heading(status->player->facing)], TEXT_FAINT) +
          1;
    col = text_draw(writer, col, row, goal, status->has_new_goal ? TEXT_CHOSEN : TEXT_GREEN) +
          goal_gap;
    col = text_draw(writer, col, row, status->modes, TEXT_PLAIN);
    draw_ongoing(writer, col, row, status->ongoing);
    if (has_hint)
        text_draw(writer, hint_col, row, status->hint, TEXT_FAINT);
}

void status_bar_draw(const TextWriter *writer, const StatusBar *status)
{
    const int rows = status_bar_rows(writer->grid->rows);
    const int first = writer->grid->rows - rows;

    text_draw_fill(writer, (Area){.col = 0, .row = first, .cols = writer->grid->cols, .rows = rows},
                   TEXT_PLAIN);
    draw_inventory(writer, first, status);
    if (rows > 1)
        draw_second_row(writer, first + 1, status);
    else
        draw_ongoing(writer, writer->grid->cols - text_width(status->ongoing) - GAP, first,
                     status->ongoing);
}
