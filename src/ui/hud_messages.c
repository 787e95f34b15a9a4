#include "ui/hud_messages.h"

#include "game/player/shadow_lock.h"
#include "game/world/raycast.h"

#include <stdio.h>
#include <stdlib.h>

enum {
    NEWS_TICKS = 2 * GAME_TICKS_PER_SECOND,
    NOTE_TICKS = 2 * GAME_TICKS_PER_SECOND,
    NOTE_TICKS_PER_BYTE = 3, /* about 180 words a minute */
    NOTE_ACTIVE_TICKS = GAME_TICKS_PER_SECOND,
    STEP_TIME_NOTE_TICKS = 5 * GAME_TICKS_PER_SECOND / 2,
};

void hud_messages_set_note(HudMessages *messages, NoteKind kind, const char *text)
{
    HudNote *note = &messages->notes[kind];
    const int length = snprintf(note->text, sizeof note->text, "%s", text);

    note->ticks_left = length > 0 ? NOTE_TICKS + length * NOTE_TICKS_PER_BYTE : 0;
    note->gives_way = false;
}

void hud_messages_set_news(HudMessages *messages, const char *text)
{
    const int length = snprintf(messages->news, sizeof messages->news, "%s", text);

    messages->news_ticks = length > 0 ? NEWS_TICKS + length : 0;
}

/* Counts one tick off a timer that is running. True if that was its last. */
static bool count_down(int *ticks_left)
{
    if (*ticks_left <= 0)
        return false;
    (*ticks_left)--;
    return *ticks_left == 0;
}

bool hud_messages_tick(HudMessages *messages, bool player_is_active)
{
    const bool is_in_play = player_is_active || cues_show_threat(&messages->cues);
    bool changed = count_down(&messages->news_ticks);

    for (NoteKind kind = 0; kind < NOTE_KIND_COUNT; kind++) {
        HudNote *note = &messages->notes[kind];

        if (note->gives_way && is_in_play)
            note->ticks_left = int_min(note->ticks_left, 1);
        if (messages->is_step_time)
            note->ticks_left = int_min(note->ticks_left, STEP_TIME_NOTE_TICKS);
        if (is_in_play || note->ticks_left > NOTE_ACTIVE_TICKS)
            changed |= count_down(&note->ticks_left);
    }
    changed |= cues_tick(&messages->cues);
    return changed;
}

/* Returns the row after them. */
static int draw_notes(const HudNote notes[NOTE_KIND_COUNT], const TextWriter *writer, int row)
{
    enum { MAX_LINE_COLS = 76 };
    static const TextStyle styles[NOTE_KIND_COUNT] = {
        [NOTE_STORY] = TEXT_PLAIN, [NOTE_HINT] = TEXT_STRONG};
    const int cols = int_min(writer->grid->cols - 2, MAX_LINE_COLS);
    char line[HUD_MESSAGE_CAPACITY];

    for (NoteKind kind = 0; kind < NOTE_KIND_COUNT; kind++) {
        const char *text = notes[kind].text;

        while (notes[kind].ticks_left > 0 && text_wrap(&text, cols, line, sizeof line))
            text_draw_centred(writer, row++, line, styles[kind]);
    }
    return row;
}

static void draw_tumblers(const TextWriter *writer, int row, int tumblers,
                          const ShadowLock *shadow_lock, const char *hint)
{
    const int set = shadow_lock->tumbler + (shadow_lock->state == SHADOW_LOCK_CAUGHT);
    char text[HUD_MESSAGE_CAPACITY];

    snprintf(text, sizeof text, "%s: %d of %d", hint, set, tumblers);
    if (shadow_lock->state == SHADOW_LOCK_MISSED)
        text_draw_centred(writer, row, "Missed!", TEXT_ALARM);
    else
        text_draw_centred(writer, row, text,
                          shadow_lock->state == SHADOW_LOCK_CAUGHT ? TEXT_CHOSEN : TEXT_PLAIN);
}

/* Of the lenses nearby, the one most nearly ahead; or NULL. */
static const Item *find_faced_lens(const Game *game, const Player *player)
{
    static const Fixed range = 5 * FIXED_ONE;
    Fixed min_slope = FIXED_HALF;
    const Item *faced = NULL;

    for (int i = 0; i < game->item_count; i++) {
        const Item *item = &game->items[i];
        const Vec position = coord_centre(item->coord);

        if (!game->rules->items[item->kind].gives_lens || item->taken ||
            !vec_is_within(player->position, position, range))
            continue;

        const Vec seen = vec_relative_to(player->position, player->facing, position);
        if (seen.x > FIXED_HALF && FIXED_RATIO(abs(seen.y), seen.x) < min_slope &&
            raycast_is_clear(&game->world, player->position, position)) {
            min_slope = FIXED_RATIO(abs(seen.y), seen.x);
            faced = item;
        }
    }
    return faced;
}

static void draw_lens_offer(const TextWriter *writer, int row, LensKind lens)
{
    char text[HUD_MESSAGE_CAPACITY];

    snprintf(text, sizeof text, "%s: %s", lens_info[lens].title, lens_info[lens].effect);
    text_draw_centred(writer, row - 1, text, TEXT_CHOSEN);
    text_draw_centred(writer, row, "Walk up to take it. The others will go.", TEXT_PLAIN);
}

void hud_messages_draw_news(const HudMessages *messages, const TextWriter *writer, int view_rows)
{
    if (messages->news_ticks > 0)
        text_draw_centred(writer, view_rows - 1, messages->news, TEXT_STRONG);
}

void hud_messages_draw(const HudMessages *messages, const TextWriter *writer, int view_rows,
                       const Game *game, const Player *player, const char *use_prompt)
{
    enum { MIN_ROWS_FOR_NOTES = 8 };
    const Item *lens = player_is_alive(player) ? find_faced_lens(game, player) : NULL;
    int free_row = boss_bar_draw(&messages->boss_bar, writer, game);

    if (view_rows >= MIN_ROWS_FOR_NOTES)
        free_row = draw_notes(messages->notes, writer, free_row);
    if (player->shadow_lock.state != SHADOW_LOCK_NONE)
        draw_tumblers(writer, view_rows - 1, game->rules->tumblers, &player->shadow_lock,
                      use_prompt);
    else if (lens != NULL)
        draw_lens_offer(writer, view_rows - 1, lens->lens);
    else if (messages->news_ticks == 0 && use_prompt[0] != '\0')
        text_draw_centred(writer, view_rows - 1, use_prompt, TEXT_PLAIN);
    else
        hud_messages_draw_news(messages, writer, view_rows);
    cues_draw(&messages->cues, writer, (Span){free_row, view_rows}, player);
}
