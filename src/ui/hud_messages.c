#include "ui/hud_messages.h"

#include "game/shadow_lock.h"

#include <stdio.h>
#include <stdlib.h>

enum {
    NEWS_TICKS = 2 * GAME_TICKS_PER_SECOND,
    NOTE_TICKS = 3 * GAME_TICKS_PER_SECOND,
    HEARING_CELLS = 14
};

static const struct {
    const char *text; /* beside the arrow */
    TextStyle face;
    int ticks;
} mark_styles[GAME_EVENT_COUNT] = {
    [GAME_EVENT_ALERT] = {"!", TEXT_CHOSEN, 40},
    [GAME_EVENT_WIND_UP] = {"!", TEXT_CHOSEN, 25},
    [GAME_EVENT_ENEMY_SHOT] = {"*", TEXT_RED, 15},
    [GAME_EVENT_BITE] = {"*", TEXT_RED, 15},
    [GAME_EVENT_FIREBALL] = {"*", TEXT_RED, 25},
    [GAME_EVENT_HURT] = {"HIT", TEXT_ALARM, 35},
    [GAME_EVENT_SHOT] = {"*", TEXT_RED, 15},
    [GAME_EVENT_DOOR_OPEN] = {"door", TEXT_FAINT, 30},
    [GAME_EVENT_DOOR_SHUT] = {"door", TEXT_FAINT, 15},
};

void hud_messages_set_note(HudMessages *messages, const char *text)
{
    const int length = snprintf(messages->note, sizeof messages->note, "%s", text);

    messages->note_ticks = length > 0 ? NOTE_TICKS + length : 0;
}

void hud_messages_set_news(HudMessages *messages, const char *text)
{
    messages->news_ticks = NEWS_TICKS + snprintf(messages->news, sizeof messages->news, "%s", text);
}

void hud_messages_mark(HudMessages *messages, const GameEvent *event, const Player *player)
{
    const Vec seen = vec_seen_from(player->position, player->facing, event->where);
    const bool in_view = 2 * abs(seen.y) < seen.x;
    const bool in_earshot = vec_gap(player->position, event->where) < HEARING_CELLS * FIXED_ONE;
    HudMark *oldest = &messages->marks[0];

    /* What is in view shows itself, unless it is an enemy waking behind a wall. */
    if (mark_styles[event->kind].ticks == 0 ||
        (event->kind == GAME_EVENT_SHOT && vec_gap(player->position, event->where) < FIXED_HALF) ||
        (event->kind != GAME_EVENT_HURT && event->kind != GAME_EVENT_ALERT &&
         (in_view || !in_earshot)))
        return;
    for (int i = 1; i < HUD_MAX_MARKS; i++) {
        if (messages->marks[i].ticks_left < oldest->ticks_left)
            oldest = &messages->marks[i];
    }
    *oldest = (HudMark){event->kind, event->where, mark_styles[event->kind].ticks};
}

static bool runs_out(int *ticks_left)
{
    return *ticks_left > 0 && --*ticks_left == 0;
}

bool hud_messages_tick(HudMessages *messages, bool player_is_active)
{
    bool changed = runs_out(&messages->news_ticks);

    changed |= player_is_active && runs_out(&messages->note_ticks);
    for (int i = 0; i < HUD_MAX_MARKS; i++)
        changed |= runs_out(&messages->marks[i].ticks_left);
    return changed;
}

bool hud_messages_show_hurt(const HudMessages *messages)
{
    bool hurt = false;

    for (int i = 0; i < HUD_MAX_MARKS; i++)
        hurt |= messages->marks[i].ticks_left > 0 && messages->marks[i].kind == GAME_EVENT_HURT;
    return hurt;
}

/* On a ring round the crosshair: ahead is up, and behind is down. */
static void draw_mark(const HudMark *mark, const TextWriter *writer, int view_rows,
                      const Player *player)
{
    static const char *const arrows[COMPASS_COUNT][2] = {
        {"^ ", " ^"}, {" ", " >>"}, {"v ", " v"}, {"<< ", " "}};
    const Angle bearing = vec_angle(vec_between(player->position, mark->source)) - player->facing;
    const Vec way = vec_from_angle((Angle)angle_heading(bearing) * ANGLE_EIGHTH);
    const char *const *arrow = arrows[compass_nearest(bearing)];
    const int cols = writer->grid->cols;
    char text[HUD_MESSAGE_CAPACITY];

    snprintf(text, sizeof text, "%s%s%s", arrow[0], mark_styles[mark->kind].text, arrow[1]);
    text_draw(writer, (cols - text_width(text) + 1) / 2 + fixed_mul(way.y, cols * 3 / 10),
              view_rows / 2 - fixed_mul(way.x, view_rows * 2 / 5), text,
              mark_styles[mark->kind].face);
}

static void draw_prose(const TextWriter *writer, int row, const char *text, TextStyle face)
{
    enum { MEASURE = 76 };
    char line[HUD_MESSAGE_CAPACITY];

    while (text_wrap(&text, int_min(writer->grid->cols - 2, MEASURE), line, sizeof line))
        text_draw_centred(writer, row++, line, face);
}

/* The first boss that is awake, or NULL. */
static const Enemy *find_awake_boss(const Game *game)
{
    for (int i = 0; i < game->enemy_count; i++) {
        const Enemy *enemy = &game->enemies[i];

        if (enemy_defs[enemy->kind].is_boss && enemy_is_awake(enemy))
            return enemy;
    }
    return NULL;
}

/* Takes the top row of the view. */
static void draw_boss_health(const TextWriter *writer, const Enemy *boss, int skill)
{
    enum { GAUGE_COLS = 24 };
    const char *title = enemy_defs[boss->kind].title;
    const int title_cols = text_width(title) + 1;
    const int col = int_max((writer->grid->cols - title_cols - GAUGE_COLS) / 2, 1);
    const Area background = {.col = col - 1, .cols = title_cols + GAUGE_COLS + 2, .rows = 1};
    const Area gauge = {.col = col + title_cols, .cols = GAUGE_COLS, .rows = 1};

    text_draw_fill(writer, background, TEXT_PLAIN);
    text_draw(writer, col, 0, title, TEXT_STRONG);
    text_draw_gauge(writer, gauge, boss->health, enemy_full_health(boss->kind, skill), TEXT_RED);
}

static void draw_tumblers(const TextWriter *writer, int row, const ShadowLock *shadow_lock,
                          const char *hint)
{
    const int set = shadow_lock->tumbler + (shadow_lock->state == SHADOW_LOCK_CAUGHT);
    char text[HUD_MESSAGE_CAPACITY];

    snprintf(text, sizeof text, "%s: %d of %d", hint, set, SHADOW_TUMBLERS);
    if (shadow_lock->state == SHADOW_LOCK_MISSED)
        text_draw_centred(writer, row, "Missed!", TEXT_ALARM);
    else
        text_draw_centred(writer, row, text,
                          shadow_lock->state == SHADOW_LOCK_CAUGHT ? TEXT_CHOSEN : TEXT_PLAIN);
}

void hud_messages_draw(const HudMessages *messages, const TextWriter *writer, int view_rows,
                       const Game *game, const Player *player, const char *lock_hint)
{
    enum { MIN_ROWS_FOR_NOTES = 8 };
    const Enemy *boss = find_awake_boss(game);
    const int first_row = boss != NULL ? 1 : 0;

    if (boss != NULL)
        draw_boss_health(writer, boss, game->skill);
    if (messages->note_ticks > 0 && view_rows >= MIN_ROWS_FOR_NOTES)
        draw_prose(writer, first_row, messages->note, TEXT_PLAIN);
    if (player->shadow_lock.state != SHADOW_LOCK_NONE)
        draw_tumblers(writer, view_rows - 1, &player->shadow_lock, lock_hint);
    else if (messages->news_ticks > 0)
        text_draw_centred(writer, view_rows - 1, messages->news, TEXT_STRONG);

    /* Wounds last, so that nothing covers them. */
    for (int i = 0; i < 2 * HUD_MAX_MARKS; i++) {
        const HudMark *mark = &messages->marks[i % HUD_MAX_MARKS];

        if (mark->ticks_left > 0 && (mark->kind == GAME_EVENT_HURT) == (i >= HUD_MAX_MARKS))
            draw_mark(mark, writer, view_rows, player);
    }
}
