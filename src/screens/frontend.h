/*
 * Holds the parts of an interactive game and joins them up: events go in, and the screens are
 * ready to draw. It has no terminal and no clock, so tests drive it as the loop does.
 */
#ifndef DIMHALL_SCREENS_FRONTEND_H
#define DIMHALL_SCREENS_FRONTEND_H

#include "input/mouse_drag.h"
#include "screens/screen_stack.h"
#include "session/event_feedback.h"
#include "session/flow/game_flow.h"
#include "session/flow/upkeep.h"
#include "term/input/event.h"

typedef struct {
    const Paths *paths;       /* borrowed */
    SaveSlots *slots;         /* borrowed */
    const Settings *settings; /* copied */
    PlayOptions options;
    EditorLink editor;
    GameStart start;
    Run *offered_daily; /* handed over, to be begun if the player agrees; or NULL */
} FrontendSetup;

/* It points into itself, so it must not be moved. */
typedef struct {
    Settings settings;
    Keymap keymap;
    Window window; /* the caller keeps it current */
    GameFlow flow;
    Audio audio;
    EventFeedback feedback;
    ScreenStack stack;
    ScreenContext context;
    Upkeep upkeep;

    MouseDrag drag;
    const ScreenDef *drag_screen; /* on which the drag began */
    ActionSet shown_ongoing;      /* as the status bar was last told */
    Hash shown_spectator_bar;
    bool has_had_input; /* a key or a click, since the program began */
    bool is_unfocused;
} Frontend;

void frontend_init(Frontend *frontend, const FrontendSetup *setup);

/* Saves nothing, but logs the score of a descent. */
void frontend_free(Frontend *frontend);

/* Says whether the terminal reports releases. Hints follow that, and the setting for the mouse. */
void frontend_fit_controls(Frontend *frontend, bool has_releases);

/* Takes a key, text, a mouse event or a change of focus. */
void frontend_event(Frontend *frontend, const Event *event, Micros now);

/*
 * Takes the session on by one tick of the clock, or by one event if it has its own clock, and tells
 * the player of it. False if its source had nothing.
 */
bool frontend_step(Frontend *frontend);

/* Does the upkeep that is due, and each second refreshes a menu of things that others change. */
void frontend_keep_up(Frontend *frontend, Micros now);

/* When frontend_keep_up next has something to do, or NEVER. */
Micros frontend_upkeep_deadline(const Frontend *frontend);

/* True while the game has the player's attention. */
bool frontend_is_running(const Frontend *frontend);

/* True while a solo game's clock runs, or a screen moves by itself. */
bool frontend_wants_ticks(const Frontend *frontend);

MouseMode frontend_mouse_mode(const Frontend *frontend);

/* True if any text on the screen may have changed since the last call. */
bool frontend_take_text_change(Frontend *frontend);

/* For when the player cannot see the game. A room goes on without them. */
void frontend_pause_solo_game(Frontend *frontend);

/* True while there is something to work out for a menu, a little at each tick of the clock. */
bool frontend_has_work(const Frontend *frontend);
void frontend_work(Frontend *frontend);

#endif
