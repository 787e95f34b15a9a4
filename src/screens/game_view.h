/* Draws the session as its viewed player sees it, with the HUD. */
#ifndef DIMHALL_SCREENS_GAME_VIEW_H
#define DIMHALL_SCREENS_GAME_VIEW_H

#include "screens/screen.h"
#include "ui/automap.h"

/* Fills the target's grid. */
void game_view_draw(const ScreenContext *context, const DrawTarget *target);

/* The window's rows above the status bar. */
int game_view_rows(const ScreenContext *context);

/* The map as it is shown, for drawing it and for finding what a click is on. */
Automap game_view_automap(const ScreenContext *context);

/* The last signature of the view. Starts zeroed. */
typedef struct {
    Hash inputs; /* all that it was worked out from */
    Hash signature;
} ViewSignatureCache;

/* Differs whenever the picture that game_view_draw would draw does. */
Hash game_view_signature(const ScreenContext *context, Renderer *renderer,
                         ViewSignatureCache *cache);

#endif
