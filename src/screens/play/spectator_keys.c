#include "screens/play/spectator_keys.h"

#include "screens/widgets/menu.h"
#include "screens/widgets/notice_screen.h"
#include "session/flow/game_switch.h"
#include "session/sources/replay_source.h"
#include "session/sources/watch_source.h"

enum { SEEK_TICKS = 10 * GAME_TICKS_PER_SECOND };

static void seek(const ScreenContext *context, int tick)
{
    Error error;

    if (!replay_source_seek(&context->flow->session, tick, &error))
        notice_screen_open(context, error.text);
    audio_stop_sounds(context->audio);
    hud_clear_messages(&context->flow->hud);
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

        if (watch_source_is_allowed(other) && other->pid != context->flow->watched.pid)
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
