/* What a screen is: an entry on the stack with its own state, input and drawing. */
#ifndef DIMHALL_SCREENS_SCREEN_H
#define DIMHALL_SCREENS_SCREEN_H

#include "audio/audio.h"
#include "campaign/paths.h"
#include "config/settings.h"
#include "input/keymap.h"
#include "screens/window.h"
#include "ui/view_overlays.h"

typedef struct Screen Screen;
typedef struct ScreenDef ScreenDef;
typedef struct ScreenStack ScreenStack;
typedef struct Menu Menu;

typedef struct Editor Editor;
typedef struct ScreenContext ScreenContext;

/* How screens reach the editor, which is in a layer above them. Zeroed if there is none. */
typedef struct {
    Editor *state;
    const ScreenDef *levels_screen; /* which the title opens */
    const ScreenDef *screen;        /* of a session with ROLE_EDITOR */
    void (*end_trial)(const ScreenContext *context);

    /* For Ctrl-C. False if that would lose work, and the author is now being asked. */
    bool (*may_quit)(const ScreenContext *context);

    /* Called as the program ends. False if work is not where the author will look for it. */
    bool (*keep_work)(const ScreenContext *context, Error *error);
} EditorLink;

typedef struct GameFlow GameFlow;

/*
 * What a screen is given, all of it borrowed. The game and the editor are opaque here, so only a
 * screen that includes session/flow/game_flow.h or editor/editor.h can reach into them.
 */
struct ScreenContext {
    ScreenStack *stack;
    const Window *window;
    const Keymap *keymap;
    Settings *settings;
    const Paths *paths;
    Audio *audio;
    GameFlow *flow;
    EditorLink editor;
};

typedef struct {
    KeyEvent event;
    Action action; /* what it is bound to, or ACTION_NONE */
    bool is_chord; /* Ctrl or Alt is changing its meaning, so it is no command */
    bool is_fresh; /* a finger has gone down: it is no release and no auto-repeat */
} ScreenKey;

typedef struct {
    Renderer *renderer;
    DetailCuts cuts;
    TextWriter writer; /* its grid is the whole window */
    const LinkFigures *link;
} DrawTarget;

/* One for each kind of screen. Only `draw` is required. */
struct ScreenDef {
    size_t state_size; /* of what Screen.state points to; it starts zeroed */

    /* Called each time that the screen comes to the top of the stack. */
    void (*enter)(Screen *screen);

    /* Frees what the state owns. */
    void (*free)(Screen *screen);

    /* Only the top screen gets input. False passes the key on to the hotkeys. */
    bool (*key)(Screen *screen, const ScreenKey *key);

    /* `is_of_drag` is true from a press on this screen to its release, for that button alone. */
    void (*mouse)(Screen *screen, const MouseEvent *event, bool is_of_drag);

    /* Only for a screen that moves by itself: called in place of each tick of the game. */
    void (*tick)(Screen *screen);

    /* Called each second while it is on top, as for a menu of things that others change. */
    void (*refresh)(Screen *screen);

    void (*draw)(const Screen *screen, const DrawTarget *target);

    /*
     * Only for a screen that fills the window. The uppermost of those is drawn, and then the top
     * screen over it. This differs whenever the picture would, and is asked very often.
     */
    Hash (*picture_signature)(Screen *screen, Renderer *renderer);

    /* Only for a screen that uses MENU_HANDLERS: adds the title and the lines. */
    void (*build_menu)(const Screen *screen, Menu *menu);

    /* If set, the player cannot close the screen, and Esc opens this one over it. */
    const ScreenDef *opens_on_escape;

    bool runs_game;        /* a solo game's clock runs */
    bool has_controls;     /* keys and the mouse move the player */
    bool needs_mouse;      /* whatever the setting */
    bool allows_game_keys; /* those for the map, chat, pause and the menu */
    bool takes_text; /* keys come changed by accents and AltGr, so they do not show the layout */
    bool plays_title_music;
    bool ignores_space; /* it comes up unasked, perhaps under a finger that is still firing */
};

struct Screen {
    const ScreenDef *def;
    const ScreenContext *context;
    void *state;     /* owned */
    int chosen_line; /* of its menu */
    Screen *below;
};

/* Everything is borrowed. */
static inline DrawTarget screen_draw_target(const ScreenContext *context, Renderer *renderer,
                                            DetailCuts cuts, Grid *grid, const LinkFigures *link)
{
    const RenderStyle *style = &context->window->style;

    return (DrawTarget){
        .renderer = renderer,
        .cuts = cuts,
        .writer = {.grid = grid,
                   .palette = &renderer->palette,
                   .ascii = style->glyphs == GLYPHS_SPACE || style->look == LOOK_ASCII},
        .link = link};
}

#endif
