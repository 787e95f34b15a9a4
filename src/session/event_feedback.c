#include "session/event_feedback.h"

#include "session/bump.h"
#include "session/event_sounds.h"
#include "session/sources/room_source.h"

#include <stdio.h>

/* How often a hint about a key is given. */
enum { MAX_HINTS = 3 };

static const struct {
    const char *news;
    CueKind cue;
    int hit_stop_ms;
    bool rings_bell;
    bool interrupts;  /* it ends a route, and puts the map away */
    bool is_personal; /* the others in a room are not told */
} reactions[GAME_EVENT_COUNT] = {
    [GAME_EVENT_PLAYER_ATTACK] = {.cue = CUE_ATTACK},
    [GAME_EVENT_OUT_OF_AMMO] = {.news = "Out of shot: the pole must do", .is_personal = true},
    [GAME_EVENT_KILL] = {.hit_stop_ms = 90},
    [GAME_EVENT_WIND_UP] = {.cue = CUE_WIND_UP},
    [GAME_EVENT_ENEMY_SHOT] = {.cue = CUE_ATTACK},
    [GAME_EVENT_BITE] = {.cue = CUE_ATTACK},
    [GAME_EVENT_FIREBALL] = {.cue = CUE_FIRE},
    [GAME_EVENT_CHARGE] = {.cue = CUE_CHARGE},
    [GAME_EVENT_GIVE_UP] = {.cue = CUE_GIVE_UP},
    [GAME_EVENT_DOOR_OPEN] = {.cue = CUE_DOOR_OPEN},
    [GAME_EVENT_DOOR_SHUT] = {.cue = CUE_DOOR_SHUT},
    [GAME_EVENT_LAMP_OUT] = {.cue = CUE_LAMP_OUT},
    [GAME_EVENT_ALERT] = {.cue = CUE_ALERT, .rings_bell = true, .interrupts = true},
    [GAME_EVENT_PLAYER_HURT] = {.cue = CUE_WOUND,
                                .rings_bell = true,
                                .interrupts = true,
                                .is_personal = true},
    [GAME_EVENT_LOCKED] = {.is_personal = true},
    [GAME_EVENT_PICKUP] = {.is_personal = true},
    [GAME_EVENT_NOTE] = {.is_personal = true},
    [GAME_EVENT_SECRET] = {.news = "A secret!"},
    [GAME_EVENT_LIFE] = {.news = "Another life"},
    [GAME_EVENT_TUMBLER_SET] = {.hit_stop_ms = 150, .is_personal = true},
    [GAME_EVENT_TUMBLER_MISSED] = {.hit_stop_ms = 150, .rings_bell = true, .is_personal = true},
    [GAME_EVENT_UNLOCKED] = {.news = "The vault opens"},
    [GAME_EVENT_LAMP_LIT] = {.hit_stop_ms = 120},
    [GAME_EVENT_CANNOT_LIGHT] = {.is_personal = true},
    [GAME_EVENT_SHUTTER] = {.is_personal = true},
    [GAME_EVENT_DOUSED] = {.news = "The water puts out your lantern", .is_personal = true},
    [GAME_EVENT_REKINDLED] = {.news = "Your lantern burns again", .is_personal = true},
    [GAME_EVENT_EXIT_SHUT] =
        {.news = "The stairs are shut until every great lamp is lit. {map} shows them",
         .is_personal = true},
    [GAME_EVENT_EXIT_OPEN] = {.news = "The stairs are open"},
    [GAME_EVENT_REINFORCEMENT] = {.news = "They come for the light!",
                                  .cue = CUE_REINFORCEMENT,
                                  .rings_bell = true,
                                  .interrupts = true},
    [GAME_EVENT_BLOCKED] = {.is_personal = true},
    [GAME_EVENT_SHIELD_BROKEN] = {.news = "His shield breaks", .hit_stop_ms = 120},
    [GAME_EVENT_BURST] = {.cue = CUE_FIRE, .hit_stop_ms = 90},
    [GAME_EVENT_STUNNED] = {.news = "He is stunned!", .hit_stop_ms = 150},
    [GAME_EVENT_BOSS_PHASE] = {.hit_stop_ms = 200, .rings_bell = true},
    [GAME_EVENT_LENS] = {.is_personal = true},
    [GAME_EVENT_BRINK] = {.news = "A drop. Stop, then press once more to go over",
                          .is_personal = true},
    [GAME_EVENT_DROP] = {.news = "", .is_personal = true},
};

/* NULL if the event has none. */
static const char *news_of(const GameEvent *event, const Run *run)
{
    enum { MAX_DETAILS = 4 };
    static const char *const news_by_detail[GAME_EVENT_COUNT][MAX_DETAILS] = {
        [GAME_EVENT_LOCKED] = {[LOCK_GOLD] = "This door needs the gold key",
                               [LOCK_SILVER] = "This door needs the silver key",
                               [LOCK_SHADOW] = "A shadow lock: stand close and press {use}"},
        [GAME_EVENT_LAMP_LIT] = {[LAMP_GREAT] =
                                     "The great lamp heals you. If you fall, you will wake here"},
        [GAME_EVENT_LAMP_OUT] = {[LAMP_SMALL] = "A lamp has been put out"},
        [GAME_EVENT_CANNOT_LIGHT] =
            {[LIGHTING_NO_OIL] = "You have no oil. Look for a golden flask",
             [LIGHTING_NO_FLAME] = "A lamp is lit from your lantern. {shutter} opens it",
             [LIGHTING_TOO_SOON] = "This lamp is still smoking: it will take a flame in a moment",
             [LIGHTING_WET] = "Your lantern is wet. It dries as time passes, out of the water"},
        [GAME_EVENT_BLOCKED] =
            {[BLOCKED_BY_SHIELD] =
                 "His shield stops it. Get round him, or use the pole ({weapon-1})",
             [BLOCKED_BY_DARK] = "Nothing hurts him away from a lit brazier"},
        [GAME_EVENT_BOSS_PHASE] = {[BOSS_PHASE_CHARGE] =
                                       "He lowers his head. Stand before a pillar, and dodge",
                                   [BOSS_PHASE_DARK] =
                                       "He smothers the light. Bring him to a brazier"},
    };

    if (event->kind == GAME_EVENT_LAMP_LIT && event->detail == LAMP_GREAT && run_is_descent(run))
        return "The great lamp heals you";
    if (event->kind == GAME_EVENT_PICKUP)
        return item_info[event->detail].title;
    if (event->kind == GAME_EVENT_LENS)
        return lens_info[event->detail].title;
    if (reactions[event->kind].news != NULL || event->detail >= MAX_DETAILS)
        return reactions[event->kind].news;
    return news_by_detail[event->kind][event->detail];
}

static void add_to_feed(EventFeedback *feedback, const GameEvent *event, const PlayerName names[])
{
    const Game *game = &feedback->session->run->game;
    const bool is_coop = game_mode(game)->is_shared && !game_mode(game)->players_fight;
    const bool is_key =
        event->kind == GAME_EVENT_PICKUP && item_keys(game->rules, (ItemKind)event->detail) != 0;
    char line[FEED_LINE_CAPACITY];

    if (event->kind == GAME_EVENT_FRAG)
        snprintf(line, sizeof line, "%s put out %s", names[event->seat].text,
                 names[event->detail].text);
    else if (event->kind == GAME_EVENT_DEATH && is_coop)
        snprintf(line, sizeof line, "%s has fallen", names[event->seat].text);
    else if (event->kind == GAME_EVENT_REVIVED)
        snprintf(line, sizeof line, "%s relit %s", names[event->seat].text,
                 names[event->detail].text);
    else if (is_key && is_coop)
        snprintf(line, sizeof line, "%s has found a key for everyone", names[event->seat].text);
    else
        return;
    hud_add_to_feed(feedback->hud, event->seat, line);
}

/* Another player's pickups, or their fight far away, must not disturb this one. */
static bool concerns_viewer(const Session *session, const GameEvent *event)
{
    static const Fixed near = 8 * FIXED_ONE;

    if (!session_is_multiplayer(session))
        return true;
    if (reactions[event->kind].is_personal)
        return event->seat == session->viewed_seat;
    if (reactions[event->kind].interrupts)
        return vec_chebyshev_distance(session_viewed_player(session)->position, event->position) <
               near;
    return true;
}

static void give_hint(EventFeedback *feedback, int *times_given, const char *text)
{
    if (feedback->session->role != ROLE_PLAYER || *times_given == MAX_HINTS)
        return;
    (*times_given)++;
    hud_set_news(feedback->hud, text);
}

/* Marks the source, and gives it to the key that faces it. True if that key would now turn. */
static bool warn(EventFeedback *feedback, CueKind kind, Vec source)
{
    const Session *session = feedback->session;
    const Player *viewer = session_viewed_player(session);

    /* A door that swings shut must not take the key from an attacker. */
    const bool gives_way = !cue_is_threat(kind) && cues_show_threat(&feedback->hud->messages.cues);

    return hud_add_cue(feedback->hud, kind, source, viewer) && !gives_way &&
           session->role == ROLE_PLAYER &&
           turn_round_warn(&feedback->keys->controls.turn_round, &session->run->game, viewer,
                           source);
}

static void warn_of_event(EventFeedback *feedback, const GameEvent *event)
{
    const CueKind kind = reactions[event->kind].cue;
    const bool is_own_attack =
        event->kind == GAME_EVENT_PLAYER_ATTACK && event->seat == feedback->session->viewed_seat;

    if (!is_own_attack && warn(feedback, kind, event->position) && kind == CUE_WOUND)
        give_hint(feedback, &feedback->turn_round_hints, "{turn-round} turns to face the attacker");
}

static void react(EventFeedback *feedback, const GameEvent *event)
{
    const Session *session = feedback->session;
    const Level *level = &session->run->level;
    const Player *viewer = session_viewed_player(session);
    const char *news = news_of(event, session->run);
    const Micros hit_stop = MILLISECONDS(reactions[event->kind].hit_stop_ms);

    if (news != NULL)
        hud_set_news(feedback->hud, news);
    if (event->kind == GAME_EVENT_NOTE)
        hud_set_note(feedback->hud, NOTE_HINT, level->notes[event->detail].text);
    if (reactions[event->kind].interrupts && session->role == ROLE_PLAYER) {
        route_stop(&feedback->keys->route);
        feedback->wants_view = true;
    }
    warn_of_event(feedback, event);
    event_sounds_play(feedback->audio, level, event, viewer);
    if (!session_has_own_clock(session) && !session_is_spectating(session))
        feedback->hit_stop = micros_max(feedback->hit_stop, hit_stop);
    feedback->wants_bell |= reactions[event->kind].rings_bell;
}

/* A note or the map would hide the falling shape, and a held key would leave the lock. */
static void clear_view_for_lock(EventFeedback *feedback)
{
    const Player *viewer = session_viewed_player(feedback->session);
    const bool is_picking_lock = viewer->shadow_lock.state != SHADOW_LOCK_NONE;

    if (is_picking_lock && !feedback->was_picking_lock) {
        for (NoteKind kind = 0; kind < NOTE_KIND_COUNT; kind++)
            hud_set_note(feedback->hud, kind, "");
        feedback->wants_view = true;
        controls_release_all(&feedback->keys->controls);
    }
    feedback->was_picking_lock = is_picking_lock;
}

/* The mark goes as soon as the player turns or gets free, which in step time may be the next tick.
 */
static void show_bump(EventFeedback *feedback, const Command *command)
{
    const Session *session = feedback->session;
    const Player *viewer = session_viewed_player(session);

    if (session->role != ROLE_PLAYER || (command_speed(command) == 0 && command->turn == 0))
        return;
    if (cues_remove(&feedback->hud->messages.cues, CUE_BUMP))
        hud_invalidate(feedback->hud);
    if (bump_is_felt(&session->run->game.world, viewer, command))
        hud_add_cue(feedback->hud, CUE_BUMP, bump_point(viewer, command), viewer);
}

void event_feedback_after_tick(EventFeedback *feedback, const Command *command)
{
    const Game *game = &feedback->session->run->game;
    const Client *client = feedback->session->source.client;

    if (feedback->keys->route_met_opponent) {
        feedback->wants_view = true;
        hud_set_news(feedback->hud, "An enemy is in sight");
    }
    if (tapped_keys_take_cut_walk(&feedback->keys->controls.tapped))
        give_hint(feedback, &feedback->cruise_hints, "{cruise} walks on while you turn");
    clear_view_for_lock(feedback);
    show_bump(feedback, command);
    for (int i = 0; i < game->event_count; i++) {
        const GameEvent *event = &game->events[i];

        hud_invalidate(feedback->hud);
        if (client != NULL)
            add_to_feed(feedback, event, client->names);
        if (concerns_viewer(feedback->session, event))
            react(feedback, event);
    }
}

Micros event_feedback_take_hit_stop(EventFeedback *feedback)
{
    const Micros hit_stop = feedback->hit_stop;

    feedback->hit_stop = 0;
    return hit_stop;
}

bool event_feedback_take_wants_view(EventFeedback *feedback)
{
    const bool wants_view = feedback->wants_view;

    feedback->wants_view = false;
    return wants_view;
}

bool event_feedback_take_bell(EventFeedback *feedback)
{
    const bool wants_bell = feedback->wants_bell;

    feedback->wants_bell = false;
    return wants_bell;
}
