#include "ui/boss_bar.h"

#include "game/enemy/boss.h"

#include <stdio.h>

bool boss_bar_tick(BossBar *bar, const Game *game)
{
    enum { LINGER_TICKS = 3 * GAME_TICKS_PER_SECOND / 2 };
    const Enemy *boss = boss_find_awake(game);
    const BossBar before = *bar;

    bar->health = boss != NULL ? boss->health : 0;
    bar->is_immune = boss != NULL && !boss_can_be_hurt(game, boss);
    if (bar->health < before.health) {
        bar->lost += before.health - bar->health;
        bar->linger_ticks = LINGER_TICKS;
    } else if (bar->linger_ticks > 0) {
        bar->linger_ticks--;
    } else {
        bar->lost = 0;
    }
    return bar->health != before.health || bar->lost != before.lost ||
           bar->is_immune != before.is_immune;
}

/* The loss takes a cell at least, so that the slightest hit shows. */
static void draw_loss(const TextWriter *writer, Area gauge, int health, int lost, int full_health)
{
    const int end =
        int_min(((health + lost) * gauge.cols + full_health - 1) / full_health, gauge.cols);
    const int first = int_min((health * gauge.cols + full_health - 1) / full_health, end - 1);

    for (int i = first; i < end && gauge.cols > 0; i++)
        text_draw_glyph(writer, gauge.col + i, gauge.row, L'*', TEXT_CHOSEN);
}

static const char *why_immune(const Game *game)
{
    return game->boss_phase == BOSS_PHASE_CHARGE
               ? "CANNOT BE HURT unless stunned, or beside a lit brazier"
               : "CANNOT BE HURT unless beside a lit brazier";
}

int boss_bar_draw(const BossBar *bar, const TextWriter *writer, const Game *game)
{
    enum { MAX_GAUGE_COLS = 50, FIGURE_COLS = 11, MARGINS = 2, FIGURE_CAPACITY = 16 };
    const Enemy *boss = boss_find_awake(game);
    char figure[FIGURE_CAPACITY];

    if (boss == NULL)
        return 0;

    const bool is_immune = !boss_can_be_hurt(game, boss);
    const int full_health = enemy_full_health(game, boss->kind);
    const char *title = rules_enemy_info(game->rules, boss->kind).title;
    const int text_cols = text_width(title) + 1 + FIGURE_COLS;
    const int gauge_cols = int_clamp(writer->grid->cols - text_cols - MARGINS, 0, MAX_GAUGE_COLS);
    int col = int_max((writer->grid->cols - text_cols - gauge_cols) / 2, 1);

    text_draw_fill(writer,
                   (Area){.col = col - 1, .cols = text_cols + gauge_cols + MARGINS, .rows = 1},
                   TEXT_PLAIN);
    col = text_draw(writer, col, 0, title, TEXT_STRONG) + 1;

    const Area gauge = {.col = col, .cols = gauge_cols, .rows = 1};
    text_draw_gauge(writer, gauge, boss->health, full_health, is_immune ? TEXT_FAINT : TEXT_RED);
    snprintf(figure, sizeof figure, " %d ", boss->health);
    col = text_draw(writer, col + gauge_cols, 0, figure, TEXT_PLAIN);
    if (bar->lost > 0) {
        draw_loss(writer, gauge, boss->health, bar->lost, full_health);
        snprintf(figure, sizeof figure, "-%d", bar->lost);
        text_draw(writer, col, 0, figure, TEXT_CHOSEN);
    }
    if (is_immune)
        text_draw_centred(writer, 1, why_immune(game), TEXT_BLUE);
    return is_immune ? 2 : 1;
}
