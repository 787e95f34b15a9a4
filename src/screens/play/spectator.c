#include "screens/play/spectator.h"

#include "base/date.h"
#include "base/string_append.h"
#include "screens/widgets/dialog.h"
#include "screens/widgets/menu.h"
#include "session/flow/game_switch.h"
#include "session/sources/replay_source.h"
#include "session/sources/watch_source.h"

enum { LINE_CAPACITY = 128, GAP = 2 };

/* Draws it at the right, and returns its first column. It is left out unless it clears `min_col`.
 */
static int draw_keys(const GameFlow *flow, const TextWriter *writer, int row, int min_col,
                     const char *keys)
{
    const int col = writer->grid->cols - 1 - text_width(keys);

    if (flow->options.lacks_keyboard || col < min_col)
        return writer->grid->cols;
    text_draw(writer, col, row, keys, TEXT_FAINT);
    return col;
}

static void describe_pace(const Replay *replay, char text[LINE_CAPACITY])
{
    if (replay->is_at_end || replay->is_paused)
        snprintf(text, LINE_CAPACITY, "%s", replay->is_at_end ? " THE END " : " PAUSED ");
    else if (replay->speed < REPLAY_NORMAL_SPEED)
        snprintf(text, LINE_CAPACITY, " REPLAY 1/%d ", REPLAY_NORMAL_SPEED / replay->speed);
    else
        snprintf(text, LINE_CAPACITY, " REPLAY %dx ", replay->speed / REPLAY_NORMAL_SPEED);
}

static void draw_replay(const GameFlow *flow, const TextWriter *writer, int row)
{
    enum { MIN_GAUGE_COLS = 6 };
    const Replay *replay = flow->session.source.replay;
    const Playback *playback = &replay->playback;
    char text[LINE_CAPACITY];
    char now[DATE_TEXT_CAPACITY];
    char total[DATE_TEXT_CAPACITY];

    describe_pace(replay, text);

    int col = text_draw(writer, 0, row, text, TEXT_CHOSEN) + 1;
    col = text_draw(writer, col, row, playback->player.text, TEXT_STRONG) + 1;
    date_format_duration(playback->cursor.tick / GAME_TICKS_PER_SECOND, now);
    date_format_duration(playback->end.tick / GAME_TICKS_PER_SECOND, total);
    snprintf(text, sizeof text, "%s/%s", now, total);
    col = text_draw(writer, col, row, text, TEXT_PLAIN) + 1;

    const int end = draw_keys(flow, writer, row, col, "Left Right seek  Up Down speed") - GAP;
    if (end - col >= MIN_GAUGE_COLS)
        text_draw_gauge(writer, (Area){.col = col, .row = row, .cols = end - col, .rows = 1},
                        playback->cursor.tick / GAME_TICKS_PER_SECOND,
                        int_max(playback->end.tick / GAME_TICKS_PER_SECOND, 1), TEXT_STRONG);
}

static void draw_watched(const GameFlow *flow, const TextWriter *writer, int row)
{
    static const char *const states[PHASE_COUNT] = {
        [PHASE_PLAYING] = "", [PHASE_WON] = ": floor cleared", [PHASE_LOST] = ": has died"};
    const Presence *watched = &flow->watched;
    char text[LINE_CAPACITY] = "";
    int col = text_draw(writer, 0, row, " WATCHING ", TEXT_CHOSEN) + 1;

    col = text_draw(writer, col, row, watched->player.text, TEXT_STRONG) + 1;
    string_append(text, sizeof text, "%s%s", watched->game,
                  watched->room[0] == '\0' ? states[flow->session.run->game.phase] : "");
    col = text_draw(writer, col, row, text, TEXT_PLAIN);
    draw_keys(flow, writer, row, col + GAP, "Left Right other players");
}

void spectator_bar_draw(const GameFlow *flow, const TextWriter *writer, int row)
{
    text_draw_fill(writer, (Area){.row = row, .cols = writer->grid->cols, .rows = 1}, TEXT_PLAIN);
    if (flow->session.role == ROLE_REPLAY)
        draw_replay(flow, writer, row);
    else
        draw_watched(flow, writer, row);
}

Hash spectator_bar_signature(const GameFlow *flow)
{
    const Replay *replay = flow->session.source.replay;
    const Hash phase = hash_add(HASH_START, flow->session.run->game.phase);

    if (flow->session.role != ROLE_REPLAY)
        return flow->session.role == ROLE_WATCHER ? phase : 0;
    return hash_add(hash_add(phase, replay->is_at_end),
                    replay->playback.cursor.tick / GAME_TICKS_PER_SECOND);
}

enum { SEEK_TICKS = 10 * GAME_TICKS_PER_SECOND };

static void seek(const ScreenContext *context, int tick)
{
    Error error;

    if (!replay_source_seek(&context->flow->session, tick, &error))
        dialog_tell_fault(context, error.text);
    audio_stop_sounds(context->audio);
    hud_clear_messages(&context->flow->hud);
    hud_forget_notes(&context->flow->hud);
}

/* Back from just inside a floor is to the floor before, as on a music player. */
static void seek_floor(const ScreenContext *context, const Playback *playback, int step)
{
    enum { GRACE_TICKS = 3 * GAME_TICKS_PER_SECOND };
    const int tick = playback->cursor.tick;
    const int chapter = step > 0 ? playback_chapter_at(playback, tick) + 1
                                 : playback_chapter_at(playback, tick - GRACE_TICKS);

    seek(context,
         chapter < playback->chapter_count ? playback->chapters[chapter].tick : playback->end.tick);
}

static void toggle_pause(const ScreenContext *context, Replay *replay)
{
    if (replay->is_at_end) {
        seek(context, 0);
        replay->is_paused = false;
    } else {
        replay->is_paused = !replay->is_paused;
    }
}

/* -1, 0 or 1, for the arrows and for the keys that turn or sidestep. */
static int sideways_step(const ScreenKey *key)
{
    const MoveAxis axis = action_axis(key->action);

    if (key->event.key == KEY_ARROW_LEFT || key->event.key == KEY_ARROW_RIGHT)
        return key->event.key == KEY_ARROW_LEFT ? -1 : 1;
    return axis != AXIS_NONE && axis != AXIS_WALK ? action_defs[key->action].direction : 0;
}

static bool take_fresh_replay_key(const ScreenContext *context, Replay *replay,
                                  const ScreenKey *key)
{
    const Key pressed = key->event.key;

    if (pressed == ' ' || key->action == ACTION_PAUSE)
        toggle_pause(context, replay);
    else if (pressed == KEY_ARROW_UP || key->action == ACTION_FORWARD)
        replay->speed = int_min(replay->speed * 2, REPLAY_MAX_SPEED);
    else if (pressed == KEY_ARROW_DOWN || key->action == ACTION_BACK)
        replay->speed = int_max(replay->speed / 2, REPLAY_MIN_SPEED);
    else if (menu_key_is_letter(key, '[') || menu_key_is_letter(key, ']'))
        seek_floor(context, &replay->playback, menu_key_is_letter(key, '[') ? -1 : 1);
    else
        return false;
    return true;
}

static bool take_replay_key(const ScreenContext *context, const ScreenKey *key)
{
    Replay *replay = context->flow->session.source.replay;
    const int step = sideways_step(key);

    hud_invalidate(&context->flow->hud);
    if (step == 0)
        return key->is_fresh && take_fresh_replay_key(context, replay, key);
    seek(context, replay->playback.cursor.tick + step * SEEK_TICKS);
    return true;
}

/* The process that comes `step` after the one being watched, round and round; or 0. */
static int find_next_player(const ScreenContext *context, int step)
{
    PresenceList list = presence_list_games(context->paths);
    int at = 0;
    int pid = 0;

    while (at < list.count && list.presences[at].pid != context->flow->watched.pid)
        at++;
    for (int i = 1; i <= list.count && pid == 0; i++) {
        const Presence *other = &list.presences[(at + list.count + i * step) % list.count];

        if (watch_source_is_allowed(other) && other->pid != context->flow->watched.pid &&
            game_switch_may_watch(context->flow, other, &(Error){0}))
            pid = other->pid;
    }
    presence_list_free(&list);
    return pid;
}

static bool take_watcher_key(const ScreenContext *context, const ScreenKey *key)
{
    const int step = sideways_step(key);

    if (step == 0 || !key->is_fresh)
        return false;

    const int pid = find_next_player(context, step);
    if (pid != 0)
        game_switch_to_watching(context->flow, pid);
    else
        hud_set_news(&context->flow->hud, "Nobody else can be watched");
    return true;
}

bool spectator_keys_take(const ScreenContext *context, const ScreenKey *key)
{
    if (key->is_chord || key->event.phase == KEY_RELEASED)
        return false;
    if (context->flow->session.role == ROLE_REPLAY)
        return take_replay_key(context, key);
    return take_watcher_key(context, key);
}
