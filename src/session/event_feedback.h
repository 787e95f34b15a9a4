/* Tells the player of a tick's events: by messages, marks, sounds, hit-stops and the bell. */
#ifndef DIMHALL_SESSION_EVENT_FEEDBACK_H
#define DIMHALL_SESSION_EVENT_FEEDBACK_H

#include "audio/audio.h"
#include "session/event_news.h"
#include "session/hud.h"
#include "session/session.h"
#include "session/sources/key_source.h"

typedef enum { KEY_HINT_FACE_THREAT, KEY_HINT_FACE_WOUND, KEY_HINT_CRUISE, KEY_HINT_COUNT } KeyHint;

/* Fill in the pointers, which are borrowed, and zero the rest. */
typedef struct {
    const Session *session;
    Hud *hud;
    Audio *audio;
    KeySource *keys;

    bool was_picking_lock; /* after the tick before */
    Micros hit_stop;
    bool wants_bell;
    bool wants_view;
    LessonsGiven lessons; /* these two last as long as the program */
    bool has_hinted[KEY_HINT_COUNT];
} EventFeedback;

/* Call it after each tick, in which the viewed player gave `command`. It is told as they meet it.
 */
void event_feedback_after_tick(EventFeedback *feedback, const Command *command);

/* For how long the game should all but stop, for the ticks since the last call. */
Micros event_feedback_take_hit_stop(EventFeedback *feedback);

/* True if something since the last call needs the view, so that the map must be put away. */
bool event_feedback_take_wants_view(EventFeedback *feedback);

/* True if there has been danger since the last call. */
bool event_feedback_take_bell(EventFeedback *feedback);

#endif
