/* Tells the player of a tick's events: in words, marks, hit-stops, sounds and the bell. */
#ifndef DIMHALL_APP_EVENT_FEEDBACK_H
#define DIMHALL_APP_EVENT_FEEDBACK_H

#include "app/play.h"

/* `was_picking` says whether a shadow lock was already in hand before the tick. */
void tidings_deliver(Play *play, bool was_picking);

/* Shows a level's note, with the keys that are bound in place of the actions in braces. */
void tidings_note(Play *play, const char *text);

/* Says which room this is, so that friends can be told. */
void tidings_welcome(Play *play);

#endif
