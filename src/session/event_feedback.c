#include "session/event_feedback.h"

#include "game/player/opponents.h"
#include "session/bump.h"
#include "session/event_sounds.h"
#include "session/signal_news.h"
#include "session/sources/room_source.h"
#include "ui/cause_text.h"

#include <stdio.h>

/* What each event says is in event_news.c. */
static const struct {
    CueKind cue;
    int hit_stop_ms;
    bool rings_bell;
    bool interrupts;  /* it ends a route, and puts the map away */
    bool is_personal; /* the others in a room are not told */
} reactions[GAME_EVENT_COUNT] = {
    [GAME_EVENT_PLAYER_ATTACK] = {.cue = CUE_PLAYER_ATTACK},
    [GAME_EVENT_OUT_OF_AMMO] = {.is_personal = true},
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
    [GAME_EVENT_TUMBLER_SET] = {.hit_stop_ms = 150, .is_personal = true},
    [GAME_EVENT_TUMBLER_MISSED] = {.hit_stop_ms = 150, .rings_bell = true, .is_personal = true},
    [GAME_EVENT_LAMP_LIT] = {.hit_stop_ms = 120},
    [GAME_EVENT_CANNOT_LIGHT] = {.is_personal = true},
    [GAME_EVENT_SHUTTER] = {.is_personal = true},
    [GAME_EVENT_DOUSED] = {.is_personal = true},
    [GAME_EVENT_REKINDLED] = {.is_personal = true},
    [GAME_EVENT_EXIT_SHUT] = {.is_personal = true},
    [GAME_EVENT_REINFORCEMENT] = {.cue = CUE_REINFORCEMENT, .rings_bell = true, .interrupts = true},
    [GAME_EVENT_BLOCKED] = {.is_personal = true},
    [GAME_EVENT_SHIELD_BROKEN] = {.hit_stop_ms = 120},
    [GAME_EVENT_BURST] = {.cue = CUE_FIRE, .hit_stop_ms = 90},
    [GAME_EVENT_STUNNED] = {.hit_stop_ms = 150},
    [GAME_EVENT_BOSS_PHASE] = {.hit_stop_ms = 200, .rings_bell = true},
    [GAME_EVENT_LENS] = {.is_personal = true},
    [GAME_EVENT_BRINK] = {.is_personal = true},
    [GAME_EVENT_DROP] = {.is_personal = true},
    [GAME_EVENT_GATE] = {.cue = CUE_DOOR_OPEN},
    [GAME_EVENT_NEEDS_SIGNAL] = {.interrupts = true, .is_personal = true},
    [GAME_EVENT_BARRICADE] = {.cue = CUE_BLAZE},
    [GAME_EVENT_NEEDS_FIRE] = {.is_personal = true},
    [GAME_EVENT_POUR] = {.is_personal = true},
    [GAME_EVENT_CANNOT_POUR] = {.is_personal = true},
    [GAME_EVENT_IGNITE] = {.cue = CUE_BLAZE},
    [GAME_EVENT_CASK] = {.is_personal = true},
    [GAME_EVENT_LAMP_FELL] = {.cue = CUE_BLAZE, .hit_stop_ms = 90},
    [GAME_EVENT_SNUFF] = {.is_personal = true},
    [GAME_EVENT_CLATTER] = {.cue = CUE_CLATTER},
    [GAME_EVENT_LOUD_STEP] = {.is_personal = true},
    [GAME_EVENT_SUSPICION] = {.cue = CUE_SUSPICION},
};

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

static void give_hint(EventFeedback *feedback, KeyHint hint)
{
    static const char *const texts[KEY_HINT_COUNT] = {
        [KEY_HINT_FACE_THREAT] = "{turn-round} turns to face a warning",
        [KEY_HINT_FACE_WOUND] = "{turn-round} turns to face the attacker",
        [KEY_HINT_CRUISE] = "{cruise} walks on while you turn"};

    if (feedback->session->role != ROLE_PLAYER || feedback->has_hinted[hint])
        return;
    feedback->has_hinted[hint] = true;
    hud_set_news(feedback->hud, texts[hint]);
}

/* `label` may be NULL. */
static Cue cue_labelled(CueKind kind, Vec source, const char *label)
{
    Cue cue = {.kind = kind, .source = source};

    snprintf(cue.label, sizeof cue.label, "%s", label != NULL ? label : "");
    return cue;
}

/* Marks the source, and gives it to the key that faces it. True if that key would now turn. */
static bool warn(EventFeedback *feedback, Cue cue)
{
    const Session *session = feedback->session;
    const Player *viewer = session_viewed_player(session);

    /* A door that swings shut must not take the key from an attacker. */
    const bool gives_way =
        !cue_is_threat(cue.kind) && cues_show_threat(&feedback->hud->messages.cues);

    return hud_add_cue(feedback->hud, cue, viewer) && !gives_way && session->role == ROLE_PLAYER &&
           turn_round_warn(&feedback->keys->controls.turn_round, &session->run->game, viewer,
                           cue.source);
}

static void warn_of_event(EventFeedback *feedback, const GameEvent *event)
{
    const CueKind kind = reactions[event->kind].cue;
    const bool is_own_attack =
        event->kind == GAME_EVENT_PLAYER_ATTACK && event->seat == feedback->session->viewed_seat;
    const Cause wound = session_viewed_player(feedback->session)->last_wound;
    const Cue cue = cue_labelled(
        kind, event->position,
        kind == CUE_WOUND ? cause_text_label(&feedback->session->run->game, wound) : NULL);

    if (!is_own_attack && warn(feedback, cue) && cue_is_threat(kind))
        give_hint(feedback, kind == CUE_WOUND ? KEY_HINT_FACE_WOUND : KEY_HINT_FACE_THREAT);
}

static void tell_what_ended_journey(EventFeedback *feedback, const char *name, Vec position)
{
    const bool key_turns = warn(feedback, (Cue){.kind = CUE_SIGHTING, .source = position});
    char news[HUD_MESSAGE_CAPACITY];

    snprintf(news, sizeof news, "%s %s%s", name,
             cues_name_way(session_viewed_player(feedback->session), position),
             key_turns ? ". {turn-round} turns to face it" : "");
    hud_set_news(feedback->hud, news);
    feedback->has_hinted[KEY_HINT_FACE_THREAT] |= key_turns;
    feedback->wants_view = true;
}

static void tell_of_met_opponent(EventFeedback *feedback, int number)
{
    const Session *session = feedback->session;
    const Game *game = &session->run->game;

    tell_what_ended_journey(feedback,
                            game_mode(game)->players_fight
                                ? session->source.client->names[number].text
                                : rules_enemy_info(game->rules, game->enemies[number].kind).title,
                            opponents_get(game, session_viewed_player(session), number).position);
}

static void interrupt(EventFeedback *feedback, const GameEvent *event)
{
    if (event->kind == GAME_EVENT_ALERT && key_source_is_on_journey(feedback->keys))
        tell_what_ended_journey(
            feedback,
            rules_enemy_info(feedback->session->run->game.rules, (EnemyKind)event->detail).title,
            event->position);
    key_source_end_journey(feedback->keys);
    feedback->wants_view = true;
}

static void tell_of_signal(EventFeedback *feedback, const GameEvent *event)
{
    const SignalNews news = signal_news_of(&feedback->session->run->game,
                                           session_viewed_player(feedback->session), event->detail);

    if (!news.is_in_sight)
        warn(feedback, cue_labelled(CUE_SIGNAL, event->position, news.name));
    hud_set_news(feedback->hud, news.text);
}

static void tell_of_death(EventFeedback *feedback)
{
    const Session *session = feedback->session;
    const Client *client = session->source.client;
    char text[CAUSE_TEXT_CAPACITY];

    cause_text_describe_death(&session->run->game, session_viewed_player(session)->last_wound,
                              client != NULL ? client->names : NULL, text);
    hud_set_plain_news(feedback->hud, text);
}

static void react(EventFeedback *feedback, const GameEvent *event)
{
    const Session *session = feedback->session;
    const Level *level = &session->run->level;
    const Player *viewer = session_viewed_player(session);
    const char *news = event_news_tell(&feedback->lessons, event, session->run);
    const Micros hit_stop = MILLISECONDS(reactions[event->kind].hit_stop_ms);

    warn_of_event(feedback, event);
    if (news != NULL)
        hud_set_news(feedback->hud, news);
    if (event->kind == GAME_EVENT_SIGNAL)
        tell_of_signal(feedback, event);
    if (event->kind == GAME_EVENT_DEATH && event->seat == session->viewed_seat)
        tell_of_death(feedback);
    if (event->kind == GAME_EVENT_NOTE)
        hud_read_note(feedback->hud, level, event->detail);
    if (reactions[event->kind].interrupts && session->role == ROLE_PLAYER)
        interrupt(feedback, event);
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
        hud_add_cue(feedback->hud, (Cue){.kind = CUE_BUMP, .source = bump_point(viewer, command)},
                    viewer);
}

void event_feedback_after_tick(EventFeedback *feedback, const Command *command)
{
    const Game *game = &feedback->session->run->game;
    const Client *client = feedback->session->source.client;

    if (feedback->keys->route_met_opponent)
        tell_of_met_opponent(feedback, feedback->keys->met_opponent);
    if (tapped_keys_take_cut_walk(&feedback->keys->controls.tapped))
        give_hint(feedback, KEY_HINT_CRUISE);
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
