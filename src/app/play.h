/* A game being played: what each key and click does, in the view and in the panels over it. */
#ifndef DIMHALL_APP_PLAY_H
#define DIMHALL_APP_PLAY_H

#include "app/controls.h"
#include "app/settings.h"
#include "render/renderer.h"
#include "ui/panel.h"

/* The game runs only in the first. */
typedef enum { MODE_PLAYING, MODE_PAUSED, MODE_HELP, MODE_MENU, MODE_QUITTING } Mode;

/* The one mouse button being followed from press to release. */
typedef struct {
    bool down, moved;
    Button button;
    int col;
} Drag;

typedef struct {
    Game *game; /* borrowed */
    Settings settings;
    Style style;    /* what the settings came to; the loop keeps it current */
    int cols, rows; /* of the window; likewise */

    Controls controls;
    Drag drag;
    Mode mode;
    int chosen; /* in the menu */
    bool shows_map, shows_link;
    bool done;

    /* For the loop, which clears them. */
    bool settings_changed;
    bool text_changed;
} Play;

void play_init(Play *play, Game *game, const Settings *settings);

void play_event(Play *play, const Event *event, Micros now);

void play_set_mode(Play *play, Mode mode);

/* Does what a key that is not held does. */
void play_act(Play *play, Action action);

/* True if ticks are needed: something is held, or something is moving. */
bool play_is_busy(const Play *play);
void play_tick(Play *play);

#endif
