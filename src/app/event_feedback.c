#include "app/event_feedback.h"

#include "app/event_sounds.h"
#include "game/rules.h"

#include <stdio.h>

static const struct {
    const char *news;
    int hit_stop_ms;
    bool rings;
    bool alarms;   /* it ends a journey, and puts the map away */
    bool personal; /* the others in a room are not told */
} reactions[ON_COUNT] = {
    [ON_EMPTY] = {"Out of shot: the pole must do", .personal = true},
    [ON_KILL] = {.hit_stop_ms = 90},
    [ON_ALERT] = {.rings = true, .alarms = true},
    [ON_HURT] = {.rings = true, .alarms = true, .personal = true},
    [ON_LOCKED] = {.personal = true},
    [ON_PICKUP] = {.personal = true},
    [ON_NOTE] = {.personal = true},
    [ON_SECRET] = {"A secret!"},
    [ON_LIFE] = {"Another life"},
    [ON_TUMBLER] = {.hit_stop_ms = 150, .personal = true},
    [ON_MISS] = {.hit_stop_ms = 150, .rings = true, .personal = true},
    [ON_UNLOCKED] = {"The vault opens"},
};

void tidings_note(Play *play, const char *text)
{
    char note[CUE_CAPACITY];

    bindings_expand(&play->settings.bindings, text, note, sizeof note);
    cues_set_note(&play->cues, note);
}

void tidings_welcome(Play *play)
{
    char line[FEED_LINE_CAPACITY];

    snprintf(line, sizeof line, "You are %s, in the room %s",
             play->member.names[play->quest->seat].text, play->member.room);
    feed_add(&play->feed, play->quest->seat, line);
}

static const char *news_of(const GameEvent *event)
{
    static const char *const locks[LOCK_COUNT] = {[LOCK_GOLD] = "This door needs the gold key",
                                                  [LOCK_SILVER] = "This door needs the silver key",
                                                  [LOCK_SHADOW] =
                                                      "A shadow lock: stand close and press {use}"};

    if (event->kind == ON_LOCKED)
        return locks[event->detail];
    return event->kind == ON_PICKUP ? gifts[event->detail].title : reactions[event->kind].news;
}

/* What the feed says of a player's doings. */
static void report(Play *play, const GameEvent *event)
{
    const Name *names = play->member.names;
    const bool fights = play->quest->game.mode == GAME_DEATHMATCH;
    char line[FEED_LINE_CAPACITY];

    if (event->kind == ON_FRAG)
        snprintf(line, sizeof line, "%s put out %s", names[event->seat].text,
                 names[event->detail].text);
    else if (event->kind == ON_DEATH && !fights)
        snprintf(line, sizeof line, "%s has fallen", names[event->seat].text);
    else if (event->kind == ON_PICKUP && item_keys((ItemKind)event->detail) != 0 && !fights)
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
        return event->seat == play->quest->seat;
    return !reactions[event->kind].alarms ||
           vec_gap(quest_player(play->quest)->position, event->where) < near;
}

static void deliver(Play *play, const GameEvent *event)
{
    const Player *player = quest_player(play->quest);
    const char *news = news_of(event);
    char expanded[CUE_CAPACITY];

    play->text_changed = true;
    if (play_is_shared(play))
        report(play, event);
    if (play_is_shared(play) && !concerns(play, event))
        return;
    if (news != NULL) {
        bindings_expand(&play->settings.bindings, news, expanded, sizeof expanded);
        cues_set_news(&play->cues, expanded);
    }
    if (event->kind == ON_NOTE)
        tidings_note(play, play->quest->level.notes[event->detail].text);
    if (reactions[event->kind].alarms && play->role == ROLE_PLAYER) {
        pilot_stop(&play->pilot);
        play->shows_map = false;
    }
    cues_mark(&play->cues, event, player);
    earshot_play(&play->audio, &play->quest->level, event, player);
    if (!play_is_shared(play))
        play->hit_stop =
            micros_max(play->hit_stop, MILLISECONDS(reactions[event->kind].hit_stop_ms));
    play->wants_bell |= reactions[event->kind].rings;
}

void tidings_deliver(Play *play, bool was_picking)
{
    const Game *game = &play->quest->game;
    const bool picking = quest_player(play->quest)->puzzle.state != PUZZLE_NONE;

    /* A note would hide the falling shape. */
    if (picking && !was_picking) {
        cues_set_note(&play->cues, "");
        controls_release_all(&play->controls);
        play->shows_map = false;
    }
    for (int i = 0; i < game->event_count; i++)
        deliver(play, &game->events[i]);
}
