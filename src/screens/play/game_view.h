/* Draws the session as its viewed player sees it, with the HUD. */
#ifndef DIMHALL_SCREENS_PLAY_GAME_VIEW_H
#define DIMHALL_SCREENS_PLAY_GAME_VIEW_H

#include "screens/screen.h"

/* Fills the target's grid. */
void game_view_draw(const ScreenContext *context, const DrawTarget *target);

/* The window's rows above the status bar. */
int game_view_rows(const ScreenContext *context);

/* Draws the status bar, with a hint for hint_text_expand, the messages and the overlays. */
void game_view_draw_hud(const ScreenContext *context, const DrawTarget *target, const char *hint,
                        bool is_over_view);

/* The last signature of the view. Starts zeroed. */
typedef struct {
    Hash inputs; /* all that it was worked out from */
    Hash signature;
} ViewSignatureCache;

/* Differs whenever the picture that game_view_draw would draw does. */
Hash game_view_signature(const ScreenContext *context, Renderer *renderer,
                         ViewSignatureCache *cache);

#endif
