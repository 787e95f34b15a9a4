#include "app/event_feedback.h"

#include "game/rules.h"
#include "session/event_sounds.h"

#include <stdio.h>

static const struct {
    const char *news;
    int hit_stop_ms;
    bool rings;
    bool alarms;   /* it ends a journey, and puts the map away */
    bool personal; /* the others in a room are not told */
} reactions[GAME_EVENT_COUNT] = {
    [GAME_EVENT_EMPTY] = {"Out of shot: the pole must do", .personal = true},
    [GAME_EVENT_KILL] = {.hit_stop_ms = 90},
    [GAME_EVENT_ALERT] = {.rings = true, .alarms = true},
    [GAME_EVENT_HURT] = {.rings = true, .alarms = true, .personal = true},
    [GAME_EVENT_LOCKED] = {.personal = true},
    [GAME_EVENT_PICKUP] = {.personal = true},
    [GAME_EVENT_NOTE] = {.personal = true},
    [GAME_EVENT_SECRET] = {"A secret!"},
    [GAME_EVENT_LIFE] = {"Another life"},
    [GAME_EVENT_TUMBLER] = {.hit_stop_ms = 150, .personal = true},
    [GAME_EVENT_MISS] = {.hit_stop_ms = 150, .rings = true, .personal = true},
    [GAME_EVENT_UNLOCKED] = {"The vault opens"},
};

void tidings_note(Play *play, const char *text)
{
    char note[HUD_MESSAGE_CAPACITY];

    bindings_expand(&play->settings.bindings, text, note, sizeof note);
    hud_messages_set_note(&play->messages, note);
}

void tidings_welcome(Play *play)
{
    char line[FEED_LINE_CAPACITY];

    snprintf(line, sizeof line, "You are %s, in the room %s",
             play->client.names[play->run->seat].text, play->client.room);
    feed_add(&play->feed, play->run->seat, line);
}

static const char *news_of(const GameEvent *event)
{
    static const char *const locks[LOCK_COUNT] = {[LOCK_GOLD] = "This door needs the gold key",
                                                  [LOCK_SILVER] = "This door needs the silver key",
                                                  [LOCK_SHADOW] =
                                                      "A shadow lock: stand close and press {use}"};

    if (event->kind == GAME_EVENT_LOCKED)
        return locks[event->detail];
    return event->kind == GAME_EVENT_PICKUP ? item_defs[event->detail].title
                                            : reactions[event->kind].news;
}

/* What the feed says of a player's doings. */
static void report(Play *play, const GameEvent *event)
{
    const PlayerName *names = play->client.names;
    const bool fights = play->run->game.mode == GAME_DEATHMATCH;
    char line[FEED_LINE_CAPACITY];

    if (event->kind == GAME_EVENT_FRAG)
        snprintf(line, sizeof line, "%s put out %s", names[event->seat].text,
                 names[event->detail].text);
    else if (event->kind == GAME_EVENT_DEATH && !fights)
        snprintf(line, sizeof line, "%s has fallen", names[event->seat].text);
    else if (event->kind == GAME_EVENT_PICKUP && item_keys((ItemKind)event->detail) != 0 && !fights)
        snprintf(line, sizeof line, "%s has found a key for everyone", names[event->seat].text);
    else
        return;
    feed_add(&play->feed, event->seat, line);
}

/* Another player's purse, or their fight in another part of the level, must not disturb this one.
 */
static bool concerns(const Play *play, const GameEvent *event)
{
    static const Fixed near = 8 * FIXED_ONE;

    if (reactions[event->kind].personal)
        return event->seat == play->run->seat;
    return !reactions[event->kind].alarms ||
           vec_gap(run_player(play->run)->position, event->where) < near;
}

static void deliver(Play *play, const GameEvent *event)
{
    const Player *player = run_player(play->run);
    const char *news = news_of(event);
    char expanded[HUD_MESSAGE_CAPACITY];

    play->text_changed = true;
    if (play_is_shared(play))
        report(play, event);
    if (play_is_shared(play) && !concerns(play, event))
        return;
    if (news != NULL) {
        bindings_expand(&play->settings.bindings, news, expanded, sizeof expanded);
        hud_messages_set_news(&play->messages, expanded);
    }
    if (event->kind == GAME_EVENT_NOTE)
        tidings_note(play, play->run->level.notes[event->detail].text);
    if (reactions[event->kind].alarms && play->role == ROLE_PLAYER) {
        route_stop(&play->follower);
        play->shows_map = false;
    }
    hud_messages_mark(&play->messages, event, player);
    event_sounds_play(&play->audio, &play->run->level, event, player);
    if (!play_is_shared(play))
        play->hit_stop =
            micros_max(play->hit_stop, MILLISECONDS(reactions[event->kind].hit_stop_ms));
    play->wants_bell |= reactions[event->kind].rings;
}

void tidings_deliver(Play *play, bool was_picking)
{
    const Game *game = &play->run->game;
    const bool picking = run_player(play->run)->shadow_lock.state != SHADOW_LOCK_NONE;

    /* A note would hide the falling shape. */
    if (picking && !was_picking) {
        hud_messages_set_note(&play->messages, "");
        controls_release_all(&play->controls);
        play->shows_map = false;
    }
    for (int i = 0; i < game->event_count; i++)
        deliver(play, &game->events[i]);
}
