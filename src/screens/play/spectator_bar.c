#include "screens/play/spectator_bar.h"

#include "base/date.h"
#include "base/string_append.h"
#include "session/sources/replay_source.h"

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
