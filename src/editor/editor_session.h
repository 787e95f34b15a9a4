/* Moves between editing a level and having the author or the bot try it. */
#ifndef DIMHALL_EDITOR_EDITOR_SESSION_H
#define DIMHALL_EDITOR_EDITOR_SESSION_H

#include "editor/editor.h"

/* The run for a session with ROLE_EDITOR, for run_free. NULL if the stock art cannot be read. */
Run *editor_session_backdrop(const Paths *paths, Error *error);

/* Shows the open level in the editor, in place of the session in hand, which is not saved. */
void editor_session_edit(const ScreenContext *context);

/* Plays from the cursor, or from the level's start. */
void editor_session_try(const ScreenContext *context, bool is_from_cursor);

/* For EditorLink.end_trial. */
void editor_session_end_trial(const ScreenContext *context);

/* Goes to the editor's `next_floor`, or with none to wherever the editor was opened from. */
void editor_session_leave(const ScreenContext *context);

/* Lets the bot play the level at speed, and marks its route on the plan. */
void editor_session_let_bot_try(const ScreenContext *context);

#endif
