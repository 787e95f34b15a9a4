#include "ui/hud_messages.h"

#include "game/rules.h"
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
    Face face;
    int ticks;
} mark_styles[ON_COUNT] = {
    [ON_ALERT] = {"!", FACE_CHOSEN, 40},       [ON_WIND_UP] = {"!", FACE_CHOSEN, 25},
    [ON_ENEMY_SHOT] = {"*", FACE_RED, 15},     [ON_BITE] = {"*", FACE_RED, 15},
    [ON_FIREBALL] = {"*", FACE_RED, 25},       [ON_HURT] = {"HIT", FACE_ALARM, 35},
    [ON_SHOT] = {"*", FACE_RED, 15},           [ON_DOOR_OPEN] = {"door", FACE_FAINT, 30},
    [ON_DOOR_SHUT] = {"door", FACE_FAINT, 15},
};

void cues_set_note(Cues *cues, const char *text)
{
    const int length = snprintf(cues->note, sizeof cues->note, "%s", text);

    cues->note_ticks = length > 0 ? NOTE_TICKS + length : 0;
}

void cues_set_news(Cues *cues, const char *text)
{
    cues->news_ticks = NEWS_TICKS + snprintf(cues->news, sizeof cues->news, "%s", text);
}

void cues_mark(Cues *cues, const GameEvent *event, const Player *player)
{
    const Vec seen = vec_seen_from(player->position, player->facing, event->where);
    const bool in_view = 2 * abs(seen.y) < seen.x;
    const bool in_earshot = vec_gap(player->position, event->where) < HEARING_CELLS * FIXED_ONE;
    Mark *oldest = &cues->marks[0];

    /* What is in view shows itself, unless it is an enemy waking behind a wall. */
    if (mark_styles[event->kind].ticks == 0 ||
        (event->kind == ON_SHOT && vec_gap(player->position, event->where) < FIXED_HALF) ||
        (event->kind != ON_HURT && event->kind != ON_ALERT && (in_view || !in_earshot)))
        return;
    for (int i = 1; i < CUES_MOST_MARKS; i++) {
        if (cues->marks[i].ticks_left < oldest->ticks_left)
            oldest = &cues->marks[i];
    }
    *oldest = (Mark){event->kind, event->where, mark_styles[event->kind].ticks};
}

static bool runs_out(int *ticks_left)
{
    return *ticks_left > 0 && --*ticks_left == 0;
}

bool cues_tick(Cues *cues, bool player_is_active)
{
    bool changed = runs_out(&cues->news_ticks);

    changed |= player_is_active && runs_out(&cues->note_ticks);
    for (int i = 0; i < CUES_MOST_MARKS; i++)
        changed |= runs_out(&cues->marks[i].ticks_left);
    return changed;
}

bool cues_show_hurt(const Cues *cues)
{
    bool hurt = false;

    for (int i = 0; i < CUES_MOST_MARKS; i++)
        hurt |= cues->marks[i].ticks_left > 0 && cues->marks[i].kind == ON_HURT;
    return hurt;
}

/* On a ring round the crosshair: ahead is up, and behind is down. */
static void draw_mark(const Mark *mark, const Quill *quill, int view_rows, const Player *player)
{
    static const char *const arrows[COMPASS_COUNT][2] = {
        {"^ ", " ^"}, {" ", " >>"}, {"v ", " v"}, {"<< ", " "}};
    const Angle bearing = vec_angle(vec_between(player->position, mark->source)) - player->facing;
    const Vec way = vec_from_angle((Angle)angle_heading(bearing) * ANGLE_EIGHTH);
    const char *const *arrow = arrows[compass_nearest(bearing)];
    const int cols = quill->grid->cols;
    char text[CUE_CAPACITY];

    snprintf(text, sizeof text, "%s%s%s", arrow[0], mark_styles[mark->kind].text, arrow[1]);
    quill_write(quill, (cols - quill_width(text) + 1) / 2 + fixed_mul(way.y, cols * 3 / 10),
                view_rows / 2 - fixed_mul(way.x, view_rows * 2 / 5), text,
                mark_styles[mark->kind].face);
}

static void draw_prose(const Quill *quill, int row, const char *text, Face face)
{
    enum { MEASURE = 76 };
    char line[CUE_CAPACITY];

    while (quill_wrap(&text, int_min(quill->grid->cols - 2, MEASURE), line, sizeof line))
        quill_write_centred(quill, row++, line, face);
}

static bool draw_boss(const Quill *quill, const Game *game)
{
    enum { GAUGE_COLS = 24 };
    const Breed *breed = &breeds[ENEMY_CASTELLAN];
    const int title_cols = quill_width(breed->title) + 1;
    const int col = int_max((quill->grid->cols - title_cols - GAUGE_COLS) / 2, 1);

    for (int i = 0; i < game->enemy_count; i++) {
        const Enemy *boss = &game->enemies[i];

        if (boss->kind != ENEMY_CASTELLAN || !enemy_is_awake(boss))
            continue;
        quill_fill(quill, (Area){col - 1, 0, title_cols + GAUGE_COLS + 2, 1}, FACE_PLAIN);
        quill_write(quill, col, 0, breed->title, FACE_STRONG);
        quill_gauge(quill, (Area){col + title_cols, 0, GAUGE_COLS, 1}, boss->health,
                    breed->health[game->skill - SKILL_LEAST], FACE_RED);
        return true;
    }
    return false;
}

static void draw_tumblers(const Quill *quill, int row, const Puzzle *puzzle, const char *hint)
{
    const int set = puzzle->tumbler + (puzzle->state == PUZZLE_CAUGHT);
    char text[CUE_CAPACITY];

    snprintf(text, sizeof text, "%s: %d of %d", hint, set, SHADOW_TUMBLERS);
    if (puzzle->state == PUZZLE_MISSED)
        quill_write_centred(quill, row, "Missed!", FACE_ALARM);
    else
        quill_write_centred(quill, row, text,
                            puzzle->state == PUZZLE_CAUGHT ? FACE_CHOSEN : FACE_PLAIN);
}

void cues_draw(const Cues *cues, const Quill *quill, int view_rows, const Game *game,
               const Player *player, const char *lock_hint)
{
    enum { LEAST_ROWS_FOR_NOTES = 8 };
    const int first_row = draw_boss(quill, game) ? 1 : 0;

    if (cues->note_ticks > 0 && view_rows >= LEAST_ROWS_FOR_NOTES)
        draw_prose(quill, first_row, cues->note, FACE_PLAIN);
    if (player->puzzle.state != PUZZLE_NONE)
        draw_tumblers(quill, view_rows - 1, &player->puzzle, lock_hint);
    else if (cues->news_ticks > 0)
        quill_write_centred(quill, view_rows - 1, cues->news, FACE_STRONG);

    /* Wounds last, so that nothing covers them. */
    for (int i = 0; i < 2 * CUES_MOST_MARKS; i++) {
        const Mark *mark = &cues->marks[i % CUES_MOST_MARKS];

        if (mark->ticks_left > 0 && (mark->kind == ON_HURT) == (i >= CUES_MOST_MARKS))
            draw_mark(mark, quill, view_rows, player);
    }
}
